"""Finds what may be cards: a network marks their centres and says how each one lies."""

import math

import numpy as np

from bot.vision.frames import Array, Frame

STRIDE = 8  # pixels to a cell of the network's output
_USUAL_HALF_SIDE = 24


def encode(frame: Frame) -> Array:
    """Each axis as a doubled angle, since a card is the same upside down, and a length."""
    numbers: list[float] = []
    for x, y in (frame.along, frame.across):
        angle = 2 * math.atan2(y, x)
        length = 2 * math.log(math.hypot(x, y) / _USUAL_HALF_SIDE)
        numbers += math.cos(angle), math.sin(angle), length
    return np.array(numbers)


def _decode(cosine: float, sine: float, length: float) -> Array:
    angle = math.atan2(sine, cosine) / 2
    return np.array([math.cos(angle), math.sin(angle)]) * math.exp(length / 2) * _USUAL_HALF_SIDE


def centred(picture: Array) -> Array:
    return picture / np.float32(64) - 2
