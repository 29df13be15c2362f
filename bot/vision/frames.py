"""Where a card lies in a picture, and how to cut it out."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

CUT_WIDTH, CUT_HEIGHT = 112, 72
_MARGIN = 1.08


@dataclass(frozen=True, eq=False)
class Frame:
    """A parallelogram: a card is small enough for perspective to leave its sides parallel."""

    centre: Array
    along: Array  # from the centre to the edge, along the row of symbols
    across: Array  # and along one symbol

    @cached_property
    def size(self) -> float:
        """The side of a square of the same area."""
        (a, b), (c, d) = self.along, self.across
        return 2 * math.sqrt(abs(a * d - b * c))

    def corners(self, length: float = 1, width: float = 1) -> Array:
        signs = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (length, width)
        corners = self.centre + signs @ np.array([self.along, self.across])
        return corners.astype(np.float32)

    @cached_property
    def _outline(self) -> Array:
        return self.corners()

    def grown(self, factor: float) -> "Frame":
        return Frame(self.centre, self.along * factor, self.across * factor)

    def overlap(self, other: "Frame") -> float:
        """How much of the smaller frame the other covers."""
        if math.dist(self.centre, other.centre) > self.size + other.size:
            return 0
        shared, _ = cv2.intersectConvexConvex(self._outline, other._outline)
        return shared / max(min(self.size, other.size) ** 2, 1)


def cut(picture: Array, frame: Frame) -> Array:
    """The card, lying on its long side. Sampled finely and shrunk, or stripes turn into moiré."""
    fineness = min(4, math.ceil(2 * math.hypot(*frame.along) / CUT_WIDTH))
    width, height = CUT_WIDTH * fineness, CUT_HEIGHT * fineness
    right, down = frame.along * 2 * _MARGIN / width, frame.across * 2 * _MARGIN / height
    origin = frame.centre - right * (width - 1) / 2 - down * (height - 1) / 2
    fine = cv2.warpAffine(
        picture,
        np.column_stack([right, down, origin]),
        (width, height),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return cv2.resize(fine, (CUT_WIDTH, CUT_HEIGHT), interpolation=cv2.INTER_AREA)


class Pyramid:
    """A picture and its halvings. Shrinking is much faster from the one of the nearest size."""

    def __init__(self, picture: Array) -> None:
        self.picture = picture
        self._levels = [picture]
        while min(picture.shape[:2]) >= 16:
            picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            self._levels.append(picture)

    def resized(self, scale: float) -> Array:
        size = round(self.picture.shape[1] * scale), round(self.picture.shape[0] * scale)
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        return cv2.resize(self._levels[self._depth(scale)], size, interpolation=method)

    def cut(self, frame: Frame) -> Array:
        depth = self._depth(CUT_WIDTH / (2 * math.hypot(*frame.along)))
        axes = np.array([frame.centre + 0.5, frame.along, frame.across]) / 2**depth
        return cut(self._levels[depth], Frame(axes[0] - 0.5, *axes[1:]))

    def _depth(self, scale: float) -> int:
        """The index of the smallest level that is at least this large."""
        return min(max(0, math.floor(-math.log2(scale))), len(self._levels) - 1)


_LOGARITHMS = np.log(np.arange(256, dtype=np.float32) + 12)
_PAPER = np.zeros((CUT_HEIGHT, CUT_WIDTH), bool)
_PAPER[7:-7:2, 10:-10:2] = True
_PAPER[14:-14, 18:-18] = False


def paper(card: Array) -> Array:
    """A cut-out's colour around its symbols."""
    return np.median(card[_PAPER], axis=0)


def balanced(card: Array) -> Array:
    """A cut-out as ink relative to its own paper, which cancels the light's colour and strength."""
    ink = cv2.LUT(card, _LOGARITHMS) - _LOGARITHMS[paper(card).astype(int)]
    strength = np.sqrt(np.square(ink[12:-12, 14:-14]).mean())
    return ink / (0.1 + strength)
