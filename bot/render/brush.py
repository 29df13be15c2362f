"""Drawing in palette indices. A shape is first a smooth mask, then painted with a ramp."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image as Images
from PIL import ImageDraw, ImageFont
from PIL.Image import Image

from bot.render.outlines import Outline
from bot.render.palette import Ink, ramp

Size = tuple[int, int]

WIDTH = 704
"""Twice a phone's chat column, so that a picture stays sharp there."""
FRAME = 7
"""The room around a card for its shadow or its frame."""

_SUPERSAMPLE = 4
_VISIBLE = [0] * 16 + [255] * 240
"""For each coverage of a mask, whether it is painted at all."""


def blank(size: Size, ink: Ink = Ink.FELT) -> Image:
    return Images.new("L", size, ink)


def paint(image: Image, mask: Image, corner: Size, ink: Ink, *, on: Ink) -> None:
    image.paste(mask.point(ramp(on, ink)), corner, mask.point(_VISIBLE))


def sprite(mask: Image, ink: Ink, *, on: Ink) -> Image:
    """The mask as an opaque tile, which is the cheapest thing to paste."""
    return mask.point(ramp(on, ink))


def centre(image: Image, tile: Image, x: int, y: int) -> None:
    image.paste(tile, (x - tile.width // 2, y - tile.height // 2))


def rounded(size: Size, radius: int) -> Image:
    mask = Images.new("L", (size[0] * _SUPERSAMPLE, size[1] * _SUPERSAMPLE))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * _SUPERSAMPLE, fill=255)
    return mask.reduce(_SUPERSAMPLE)


def shape(
    outlines: Iterable[Outline], size: Size, *, stroke: float = 0, filled: bool = True
) -> Image:
    mask = Images.new("L", (size[0] * _SUPERSAMPLE, size[1] * _SUPERSAMPLE))
    pen, width = ImageDraw.Draw(mask), stroke * _SUPERSAMPLE
    reach_x, reach_y = (mask.width - width) / 2 - 1, (mask.height - width) / 2 - 1
    for outline in outlines:
        points = [(mask.width / 2 + x * reach_x, mask.height / 2 + y * reach_y) for x, y in outline]
        if filled:
            pen.polygon(points, fill=255)
        if stroke:
            pen.line([*points, points[0]], fill=255, width=round(width))
            for point in points:
                pen.circle(point, width / 2 - 0.5, fill=255)
    return mask.reduce(_SUPERSAMPLE)


@lru_cache(maxsize=32)
def card(size: Size, *, framed: bool = False, paper: Ink = Ink.PAPER) -> Image:
    """A blank card with `FRAME` pixels of felt around it."""
    radius = min(size) // 10
    tile = blank((size[0] + 2 * FRAME, size[1] + 2 * FRAME))
    if framed:
        frame = rounded((tile.width - 4, tile.height - 4), radius + FRAME - 2)
        paint(tile, frame, (2, 2), Ink.GOLD, on=Ink.FELT)
    else:
        paint(tile, rounded(size, radius), (FRAME, FRAME + 3), Ink.SHADOW, on=Ink.FELT)
    paint(tile, rounded(size, radius), (FRAME, FRAME), paper, on=Ink.GOLD if framed else Ink.FELT)
    return tile


@lru_cache(maxsize=8)
def gap(size: Size) -> Image:
    """The place where a card could lie."""
    tile = blank((size[0] + 2 * FRAME, size[1] + 2 * FRAME))
    paint(tile, rounded(size, min(size) // 10), (FRAME, FRAME), Ink.SHADOW, on=Ink.FELT)
    return tile


@lru_cache(maxsize=1024)
def label(text: str, size: int, ink: Ink, on: Ink) -> Image:
    """Bold text, cropped to its width and to the height of a capital and what hangs below."""
    font, weight = _font(size * _SUPERSAMPLE), size * _SUPERSAMPLE // 36
    left, _, right, bottom = font.getbbox(text, anchor="ls", stroke_width=weight)
    ascent = size * _SUPERSAMPLE * 0.8
    mask = Images.new(
        "L", (int(right - left), int(ascent + max(bottom, size * _SUPERSAMPLE * 0.08)))
    )
    ImageDraw.Draw(mask).text((-left, ascent), text, 255, font, "ls", stroke_width=weight)
    return sprite(mask.reduce(_SUPERSAMPLE), ink, on=on)


def number(value: int, size: int, ink: Ink, on: Ink) -> Image:
    """Any number from the sprites of its digits, since there are too many to cache whole."""
    digits = [label(digit, size, ink, on) for digit in str(value)]
    if len(digits) == 1:
        return digits[0]
    tile = blank((sum(digit.width for digit in digits), max(digit.height for digit in digits)), on)
    x = 0
    for digit in digits:
        tile.paste(digit, (x, 0))
        x += digit.width
    return tile


@lru_cache(maxsize=256)
def chip(text: str, height: int, fill: Ink = Ink.GOLD) -> Image:
    """A short text in a round-ended badge on the felt."""
    words = label(text, height * 7 // 10, Ink.BLACK if fill is Ink.GOLD else Ink.PAPER, fill)
    width = height if len(text) == 1 else words.width + height * 6 // 10
    tile = sprite(rounded((width, height), height // 2), fill, on=Ink.FELT)
    centre(tile, words, width // 2, height // 2)
    return tile


@lru_cache(maxsize=4)
def _font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont), "Pillow was built without FreeType"
    return font
