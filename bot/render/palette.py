"""One palette for every picture. A pixel is an index into it, so a PNG is small and quick to make.

Smooth edges come from short ramps between the pairs of inks that meet.
"""

import struct
from enum import IntEnum
from functools import cache
from io import BytesIO

from PIL import ImageColor
from PIL.Image import Image
from PIL.PngImagePlugin import putchunk

try:
    from isal.isal_zlib import compress
except ModuleNotFoundError:  # it has no wheel for Windows on Arm
    from zlib import compress


class Ink(IntEnum):
    FELT = 0
    SHADOW = 1
    PAPER = 2
    DULL = 3
    BLACK = 4
    GREY = 5
    GOLD = 6
    CHALK = 7
    CRIMSON = 8
    RED = 9
    GREEN = 10
    PURPLE = 11
    BLUE = 12


COLOURS = {
    Ink.FELT: "#1b4640",
    Ink.SHADOW: "#10302c",
    Ink.PAPER: "#fffefa",
    Ink.DULL: "#b9c7c3",
    Ink.BLACK: "#1d2228",
    Ink.GREY: "#5d6970",
    Ink.GOLD: "#ffc73b",
    Ink.CHALK: "#b5d6ce",
    Ink.CRIMSON: "#cc1f31",
    Ink.RED: "#e3201b",
    Ink.GREEN: "#00a566",
    Ink.PURPLE: "#62288f",
    Ink.BLUE: "#1a4fd6",
}
COLOUR_BLIND = COLOURS | {
    Ink.RED: "#e85d00",
    Ink.GREEN: "#00a08f",
    Ink.PURPLE: "#40109a",
    Ink.BLUE: "#1230c8",
}
"""Still red, green and purple by name, but far apart for eyes that lack red or green cones."""

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_INDICES = bytes([8, 3, 0, 0, 0])

_STEPS = 5
_MEETINGS = {
    Ink.FELT: (Ink.SHADOW, Ink.PAPER, Ink.DULL, Ink.GOLD, Ink.CHALK, Ink.CRIMSON),
    Ink.SHADOW: (Ink.PAPER, Ink.DULL, Ink.GOLD, Ink.CHALK),
    Ink.PAPER: (
        Ink.BLACK,
        Ink.GREY,
        Ink.GOLD,
        Ink.CRIMSON,
        Ink.RED,
        Ink.GREEN,
        Ink.PURPLE,
        Ink.BLUE,
    ),
    Ink.DULL: (Ink.BLACK, Ink.GREY, Ink.CRIMSON, Ink.GREEN),
    Ink.GOLD: (Ink.BLACK, Ink.PAPER),
    Ink.CRIMSON: (Ink.PAPER,),
}
_RAMPS = [(under, over) for under, overs in _MEETINGS.items() for over in overs]


@cache
def ramp(under: Ink, over: Ink) -> list[int]:
    """For each coverage from 0 to 255, the index that shows so much of `over` on `under`."""
    first = len(Ink) + _RAMPS.index((under, over)) * _STEPS
    indices = [under, *range(first, first + _STEPS), over]
    return [indices[round(coverage / 255 * (_STEPS + 1))] for coverage in range(256)]


def encode(indices: Image, *, colour_blind: bool = False) -> bytes:
    """As a PNG file. Pillow's own writer uses zlib, which would take a quarter of a command."""
    width, height = indices.size
    rows = indices.crop((-1, 0, width, height))  # each starts with a 0, which means "no filter"
    file = BytesIO()
    file.write(_PNG_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">2I", width, height), _EIGHT_BIT_INDICES)
    putchunk(file, b"PLTE", _palette(colour_blind))
    putchunk(file, b"IDAT", compress(rows.tobytes(), 1))
    putchunk(file, b"IEND")
    return file.getvalue()


@cache
def _palette(colour_blind: bool) -> bytes:
    colours = COLOUR_BLIND if colour_blind else COLOURS
    rgb = [ImageColor.getrgb(colours[ink]) for ink in Ink]
    blends = [
        round(low + (high - low) * step / (_STEPS + 1))
        for under, over in _RAMPS
        for step in range(1, _STEPS + 1)
        for low, high in zip(rgb[under], rgb[over], strict=True)
    ]
    return bytes([*(channel for colour in rgb for channel in colour), *blends])
