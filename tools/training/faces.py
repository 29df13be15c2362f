"""SET cards in endless art styles, most of them close to one of the two printed decks."""

import colorsys
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from bot.vision.frames import Array
from bot.vision.namer import DIAMOND, FOREIGN, RECTANGLE, SPECKLED, STRIPED
from solvers.sets.cards import Card
from tools.training import shapes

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
    shadings: tuple[int, ...]  # what the namer is to call each
    shapes: tuple[int, ...]

    def answers(self, card: Card) -> Array:
        number, ink, shading, shape = card.features
        return np.array([number, ink, self.shadings[shading], self.shapes[shape]])


def colour(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value)
    return red * 255, green * 255, blue * 255


def any_colour(rng: Random) -> Colour:
    return colour(rng.uniform(0, 360), rng.random() ** 1.5, rng.uniform(0.05, 1))


def ramp(start: Colour, end: Colour) -> Array:
    return np.linspace(start, end, 256).astype(np.uint8)[:, None]


def random_style(rng: Random) -> Style:
    between = rng.uniform
    is_printed = rng.random() < 0.72
    is_dark = not is_printed and rng.random() < 0.2
    has_rectangles = rng.random() < (0.38 if is_printed else 0.14)
    if is_printed and has_rectangles:
        width = LENGTH / between(1.42, 1.7)
        size = LENGTH * between(0.155, 0.215), width * between(0.54, 0.74)
        pitch = max(size[0] * 1.15, LENGTH * between(0.215, 0.28))
    elif is_printed:
        width = LENGTH / between(1.42, 1.66)
        size = LENGTH * between(0.18, 0.225), width * between(0.62, 0.78)
        pitch = LENGTH * between(0.255, 0.3)
    else:
        width = LENGTH / between(1.15, 1.85)
        size = LENGTH * between(0.125, 0.27), width * between(0.46, 0.86)
        pitch = min(size[0] * between(1.1, 1.6), (LENGTH * 0.94 - size[0]) / 2)
    lightness = between(0.04, 0.28) if is_dark else between(0.88, 1)
    paper = colour(between(0, 360), between(0, 0.3 if is_dark else 0.08), lightness)
    darkest_edge = 0.3 if is_dark else 0
    shade = between(0.65, 1) if is_printed else between(darkest_edge, 0.9)
    is_speckled = has_rectangles and rng.random() < (0.93 if is_printed else 0.7)
    pen = _random_pen(rng, is_printed, is_speckled)
    kinds, outlines = zip(
        *_outlines(rng, is_printed, has_rectangles, size[0] / size[1]), strict=True
    )
    drawn = [_symbols(outline * np.array(size) / 2, pen, rng) for outline in outlines]
    return Style(
        is_printed,
        round(width),
        paper,
        colour(0, 0, shade),
        [ramp(paper, ink) for ink in _inks(rng, is_printed, is_dark, has_rectangles)],
        [list(shaded) for shaded in zip(*drawn, strict=True)],
        pitch,
        LENGTH * between(0.01, 0.08),
        (0, SPECKLED if is_speckled else STRIPED, 2),
        kinds,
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


def _outlines(
    rng: Random, is_printed: bool, has_rectangles: bool, aspect: float
) -> list[tuple[int, Array]]:
    """The deck's three shapes, each with what the namer is to call it."""
    is_pointed = has_rectangles and rng.random() < 0.85
    oval = shapes.pointed_oval(rng) if is_pointed else shapes.oval(rng, is_printed, aspect)
    squiggle = shapes.squiggle(rng, is_printed, 0.75 if is_printed and not has_rectangles else 0.45)
    third = (
        (RECTANGLE, shapes.rectangle(rng, aspect))
        if has_rectangles
        else (DIAMOND, shapes.diamond(rng))
    )
    strangeness = 0.6 if rng.random() < (0.11 if is_printed else 0.3) else 0
    return [
        (FOREIGN, shapes.foreign(rng, aspect)) if rng.random() < strangeness else known
        for known in ((0, oval), (1, squiggle), third)
    ]


def _inks(rng: Random, is_printed: bool, is_dark: bool, has_rectangles: bool) -> list[Colour]:
    between = rng.uniform
    if is_printed and has_rectangles:
        return [
            colour(between(-14, 18), between(0.68, 0.98), between(0.62, 1)),
            colour(between(105, 165), between(0.45, 1), between(0.3, 0.72)),
            colour(between(238, 295), between(0.3, 0.85), between(0.2, 0.62)),
        ]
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
    is_speckled: bool = False


def _random_pen(rng: Random, is_printed: bool, is_speckled: bool) -> _Pen:
    between = rng.uniform
    if is_speckled:
        period = between(2.5, 6.5 if is_printed else 14)
        return _Pen(between(1.6, 4.5 if is_printed else 8), period, between(0.18, 0.55), 0, True)
    if is_printed:
        return _Pen(between(2, 6), between(4, 7.5), between(0.11, 0.45), 0)
    slant = rng.choice([0, 0, 0, 0, np.pi / 2, np.pi / 4, -np.pi / 4])
    is_tinted = rng.random() < 0.15  # as some apps do in place of stripes
    period = 0 if is_tinted else rng.choice([between(4, 12), between(4, 24)])
    return _Pen(between(1.6, 9), period, between(0.18, 0.55), slant)


def _symbols(outline: Array, pen: _Pen, rng: Random) -> list[Array]:
    """One shape solid, shaded and open."""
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
    shading = (
        _speckles(width, height, pen, rng) if pen.is_speckled else _stripes(width, height, pen)
    )
    return [(np.maximum(line, inside * fill) * 255).astype(np.uint8) for fill in (1, shading, 0)]


def _stripes(width: int, height: int, pen: _Pen) -> Array:
    if not pen.period:
        return np.array(pen.duty)
    y, x = np.ogrid[:height, :width]
    depth = (y * np.cos(pen.slant) + x * np.sin(pen.slant)) % pen.period
    thickness = pen.duty * pen.period
    return np.clip(thickness / 2 + 0.5 - abs(depth - pen.period / 2), 0, min(1, thickness))


def _speckles(width: int, height: int, pen: _Pen, rng: Random) -> Array:
    """Grains that run into each other, or dots in more or less even rows."""
    noise = np.random.default_rng(rng.getrandbits(32)).standard_normal((height, width), np.float32)
    field = cv2.GaussianBlur(noise, (0, 0), pen.period / 5)
    field = field / field.std()
    if rng.random() < 0.3:
        y, x = (axis * 2 * np.pi / pen.period for axis in np.ogrid[:height, :width])
        dots = rng.choice([np.cos(x) + np.cos(y), 2 * np.cos(x * 0.7) * np.cos(y * 0.7)])
        field = dots + field * rng.uniform(0, 0.5)
    return np.clip((field - np.quantile(field, 1 - pen.duty)) * 3 + 0.5, 0, 1)
