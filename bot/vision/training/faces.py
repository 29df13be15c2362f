"""SET cards in endless art styles, most of them close to the printed deck."""

import colorsys
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from bot.render.outlines import CIRCLE, DIAMOND, OVAL, SQUIGGLE
from bot.vision.frames import Array
from solvers.sets.cards import Card

Colour = tuple[float, float, float]
LENGTH = 320  # of a face in pixels; symbols are measured in the same unit


@dataclass(frozen=True, eq=False)
class Style:
    is_printed: bool
    width: int
    paper: Colour
    edge: Colour
    inks: list[Array]  # for each colour, the ramp to it from the paper
    symbols: list[list[Array]]  # ink coverage, by shading and shape
    pitch: float
    corner: float


def colour(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value)
    return red * 255, green * 255, blue * 255


def any_colour(rng: Random) -> Colour:
    return colour(rng.uniform(0, 360), rng.random() ** 1.5, rng.uniform(0.05, 1))


def ramp(start: Colour, end: Colour) -> Array:
    return np.linspace(start, end, 256).astype(np.uint8)[:, None]


def random_style(rng: Random) -> Style:
    between = rng.uniform
    is_printed = rng.random() < 0.66
    is_dark = not is_printed and rng.random() < 0.2
    if is_printed:
        width = LENGTH / between(1.42, 1.66)
        size = LENGTH * between(0.18, 0.225), width * between(0.62, 0.78)
        pitch = LENGTH * between(0.255, 0.3)
    else:
        width = LENGTH / between(1.15, 1.85)
        size = LENGTH * between(0.125, 0.27), width * between(0.46, 0.88)
        pitch = min(size[0] * between(1.1, 1.6), (LENGTH * 0.94 - size[0]) / 2)
    lightness = between(0.04, 0.28) if is_dark else between(0.88, 1)
    paper = colour(between(0, 360), between(0, 0.3 if is_dark else 0.08), lightness)
    shade = between(0.65, 1) if is_printed else between(0.3 if is_dark else 0, 0.9)
    pen = _random_pen(rng, is_printed)
    outlines = [_oval(rng, is_printed, size), _squiggle(rng, is_printed), _diamond(rng)]
    drawn = [_symbols(outline * np.array(size) / 2, pen) for outline in outlines]
    return Style(
        is_printed,
        round(width),
        paper,
        colour(0, 0, shade),
        [ramp(paper, ink) for ink in _inks(rng, is_printed, is_dark)],
        [list(shapes) for shapes in zip(*drawn, strict=True)],
        pitch,
        LENGTH * between(0.01, 0.08),
    )


def blank(style: Style) -> Array:
    face = np.empty((style.width, LENGTH, 3), np.uint8)
    cv2.rectangle(face, (0, 0), (LENGTH, style.width), style.paper, -1)
    cv2.rectangle(face, (0, 0), (LENGTH - 1, style.width - 1), style.edge, 4)
    return face


def draw_card(card: Card, style: Style, rng: Random) -> Array:
    number, ink, shading, shape = card.features
    mask = style.symbols[shading][shape]
    symbol = cv2.LUT(cv2.cvtColor(mask, cv2.COLOR_GRAY2RGB), style.inks[ink])
    height, width = mask.shape
    face = blank(style)
    top = int(np.clip((style.width - height) / 2 + rng.gauss(0, 2), 0, style.width - height))
    middle = (LENGTH - width) / 2 + rng.gauss(0, 2)
    for place in range(number + 1):
        left = int(np.clip(middle + (place - number / 2) * style.pitch, 0, LENGTH - width))
        cv2.copyTo(symbol, mask, face[top : top + height, left : left + width])
    return face


def _inks(rng: Random, is_printed: bool, is_dark: bool) -> list[Colour]:
    between = rng.uniform
    if is_printed:
        return [
            colour(between(-20, 16), between(0.68, 0.98), between(0.68, 0.98)),
            colour(between(105, 168), between(0.55, 1), between(0.36, 0.78)),
            colour(between(248, 312), between(0.35, 0.85), between(0.26, 0.66)),
        ]
    dimmest = 0.7 if is_dark else 0.45
    return [
        colour(between(-22, 36), between(0.6, 1), between(0.72, 1)),
        colour(between(85, 168), between(0.5, 1), between(dimmest, 0.9)),
        colour(between(205, 305), between(0.5, 1), between(dimmest, 1)),
    ]


@dataclass(frozen=True)
class _Pen:
    stroke: float
    period: float
    duty: float
    slant: float


def _random_pen(rng: Random, is_printed: bool) -> _Pen:
    between = rng.uniform
    if is_printed:
        return _Pen(between(2, 6), between(4, 7.5), between(0.11, 0.45), 0)
    slant = rng.choice([0, 0, 0, 0, np.pi / 2, np.pi / 4, -np.pi / 4])
    period = (
        0 if rng.random() < 0.15 else rng.choice([between(4, 12), between(4, 24)])
    )  # some apps tint in place of stripes
    return _Pen(between(1.6, 9), period, between(0.18, 0.55), slant)


def _symbols(outline: Array, pen: _Pen) -> list[Array]:
    """One shape solid, striped and open."""
    half = np.abs(outline).max(axis=0) + pen.stroke / 2 + 1
    width, height = (2 * half).astype(int)
    points = [((outline + half) * 3).astype(np.int32)]
    inside, line = np.zeros((2, height * 3, width * 3), np.uint8)
    cv2.fillPoly(inside, points, (255,))
    cv2.polylines(line, points, True, (255,), round(pen.stroke * 3))
    inside, line = (
        cv2.resize(layer, (width, height), interpolation=cv2.INTER_AREA) / np.float32(255)
        for layer in (inside, line)
    )
    stripes: Array = np.array(pen.duty)
    if pen.period:
        y, x = np.mgrid[:height, :width]
        depth = (y * np.cos(pen.slant) + x * np.sin(pen.slant)) % pen.period
        thickness = pen.duty * pen.period
        stripes = np.clip(thickness / 2 + 0.5 - abs(depth - pen.period / 2), 0, min(1, thickness))
    return [(np.maximum(line, inside * fill) * 255).astype(np.uint8) for fill in (1, stripes, 0)]


def _oval(rng: Random, is_printed: bool, size: tuple[float, float]) -> Array:
    if is_printed or rng.random() < 0.5:
        return np.array(OVAL) * rng.uniform(0.94, 1.02)
    circle = np.array(CIRCLE)
    if rng.random() < 0.15:
        return circle * np.array([1, min(1, size[0] / size[1])])
    return np.sign(circle) * abs(circle) ** rng.choice([1, 1, 1, 0.7, 0.35])


def _diamond(rng: Random) -> Array:
    return np.array(DIAMOND) * np.array([rng.uniform(0.95, 1.08), rng.uniform(0.98, 1.08)])


def _squiggle(rng: Random, is_printed: bool) -> Array:
    between = rng.uniform
    if rng.random() < (0.75 if is_printed else 0.45):
        x, y = np.array(SQUIGGLE).T
        x = x + between(-0.15, 0.2) * np.sin(y * np.pi) + between(-0.15, 0.2) * y
        y = y + between(-0.08, 0.1) * x + between(-0.04, 0.04) * np.sin(y * np.pi)
    else:  # a band that waves
        turn = np.linspace(0, 2 * np.pi, 120)
        y = np.cos(turn)
        taper = between(0.25, 0.8) if is_printed else between(0.05, 1.3)
        girth = np.sign(np.sin(turn)) * abs(np.sin(turn)) ** taper
        wave = np.sin(y * np.pi * between(0.9, 1.4))
        if not is_printed and rng.random() < 0.2:
            wave = np.arcsin(wave) / (np.pi / 2)  # a zigzag
        x = girth + between(0.28, 0.6 if is_printed else 1.1) * wave + between(-0.3, 0.2) * y
    outline = np.column_stack([x / abs(x).max(), y / abs(y).max()])
    return outline * np.array([rng.choice([-1, 1]) * between(0.82, 1.02), between(0.9, 1.02)])
