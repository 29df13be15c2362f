"""The outlines of symbols, each in many variants and about as large as the square from -1 to 1."""

from random import Random

import numpy as np

from bot.render.outlines import CIRCLE, DIAMOND, OVAL, SQUIGGLE
from bot.vision.frames import Array

_TURN = np.linspace(0, 2 * np.pi, 120)
_SQUARE = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]


def oval(rng: Random, is_printed: bool, aspect: float) -> Array:
    if is_printed or rng.random() < 0.5:
        return np.array(OVAL) * rng.uniform(0.94, 1.02)
    if rng.random() < 0.15:
        return np.array(CIRCLE) * (1, min(1, aspect))
    return _bulging(np.array(CIRCLE), rng.choice([1, 1, 1, 0.7, 0.45]))


def pointed_oval(rng: Random) -> Array:
    x, y = np.array(CIRCLE).T
    return np.column_stack([_bulging(x, rng.choice([1, rng.uniform(0.9, 1.4)])), y])


def diamond(rng: Random) -> Array:
    return np.array(DIAMOND) * (rng.uniform(0.95, 1.08), rng.uniform(0.98, 1.08))


def rectangle(rng: Random, aspect: float) -> Array:
    width = rng.uniform(0.74, 1)
    height = min(1, width * aspect) if rng.random() < 0.05 else rng.uniform(0.92, 1.02)
    return np.array(_SQUARE) * (width, height)


def squiggle(rng: Random, is_printed: bool, hooked: float) -> Array:
    """`hooked` is the chance that it is a variant of the retail deck's."""
    between = rng.uniform
    if rng.random() < hooked:
        x, y = np.array(SQUIGGLE).T
        x = x + between(-0.15, 0.2) * np.sin(y * np.pi) + between(-0.15, 0.2) * y
        y = y + between(-0.08, 0.1) * x + between(-0.04, 0.04) * np.sin(y * np.pi)
    else:  # a band that waves
        y = np.cos(_TURN)
        girth = _bulging(np.sin(_TURN), between(0.2, 0.8) if is_printed else between(0.05, 1.3))
        wave = np.sin(y * np.pi * between(0.9, 1.4))
        if not is_printed and rng.random() < 0.2:
            wave = np.arcsin(wave) / (np.pi / 2)  # a zigzag
        x = girth + between(0.28, 0.6 if is_printed else 1.1) * wave + between(-0.3, 0.2) * y
        if rng.random() < 0.5:  # its ends curl into tips
            x -= between(0.15, 0.65) * y**5
            y = y - between(0, 0.1) * girth
    return _fitted(x, y) * (rng.choice([-1, 1]) * between(0.82, 1.02), between(0.9, 1.02))


def foreign(rng: Random, aspect: float) -> Array:
    """A shape of neither deck. Hearts, moons and arrows are left for the tests."""
    between = rng.uniform
    match rng.randrange(10):
        case 0 | 1:
            points = _around(np.ones(rng.choice([3, 3, 3, 5, 6])))
        case 2:
            points = _around(np.tile([1, between(0.3, 0.6)], rng.randint(5, 8)))
        case 3:
            arm = between(0.2, 0.5)
            points = np.outer(1j ** np.arange(4), [arm - arm * 1j, 1 - arm * 1j, 1 + arm * 1j])
        case 4:
            points = _around(np.tile([1, between(0.2, 0.4)], rng.randint(3, 5)))
        case 5:  # with lobes
            points = _around(1 + between(0.25, 0.5) * np.cos(_TURN * rng.randint(3, 6)))
        case 6:  # with a notch or two
            radii = np.ones(rng.choice([6, 8, 12, 24]))
            radii[[0, rng.choice([0, len(radii) // 2])]] = between(0, 0.35)
            points = _around(radii)
        case 7:  # a drop, a bell or a trapezium
            x, y = np.array(rng.choice([CIRCLE, OVAL, _SQUARE])).T
            points = x * (1 + between(0.45, 0.9) * y) + 1j * y
        case 8:  # half a disc
            points = np.exp(0.5j * _TURN)
        case _:
            points = _around(
                np.array([between(*rng.choice([(0.2, 0.5), (0.8, 1)])) for _ in range(9)])
            )
    points = points.ravel() * 1j ** rng.choice([0, 1, 1, 1, 2, 3, 3, 0.5, between(0, 4)])
    height = rng.choice([1, min(1, aspect), between(min(1, aspect), 1)])
    return _fitted(points.real, points.imag) * (between(0.95, 1.1), height)


def _around(radii: Array) -> Array:
    """Points at even angles, as complex numbers."""
    return radii * np.exp(2j * np.pi * np.arange(len(radii)) / len(radii))


def _bulging(values: Array, power: float) -> Array:
    return np.sign(values) * abs(values) ** power


def _fitted(x: Array, y: Array) -> Array:
    points = np.column_stack([x, y])
    return (points - points.min(axis=0)) / np.ptp(points, axis=0) * 2 - 1
