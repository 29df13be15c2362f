"""Finds what may be cards: a network marks their centres and says how each one lies."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from bot.vision import models
from bot.vision.frames import Array, Frame, Pyramid

STRIDE = 8  # pixels to a cell of the network's output
_USUAL_HALF_SIDE = 24
_FIRST_LOOKS = (128, 256, 512)  # long sides, which between them suit cards of most sizes
_LARGEST_LOOK = 960
_BEST_SIZES = (42, 54)  # of a card, as the network likes it
_FAINTEST = 0.2
_MOST = 120


class Candidate(NamedTuple):
    frame: Frame
    score: float


def find(pyramid: Pyramid) -> list[Candidate]:
    """Look at several scales to learn how large the cards are, and then closely at that scale."""
    long_side = max(pyramid.picture.shape[:2])
    looks = [_look(pyramid, side) for side in _FIRST_LOOKS]
    if not any(each.score > 0.6 for look in looks for each in look):
        looks.append(_look(pyramid, _LARGEST_LOOK))
    best = max(looks, key=lambda look: sum(each.score**4 for each in look))
    if not best:
        return []
    size = np.median([each.frame.size for each in best if each.score > best[0].score * 0.7])
    small, large = (min(_LARGEST_LOOK, round(long_side * wanted / size)) for wanted in _BEST_SIZES)
    close = [_look(pyramid, small), _look(pyramid, large, mirrored=True)]
    return _merged([best, *close])[:_MOST]


def _look(pyramid: Pyramid, long_side: int, *, mirrored: bool = False) -> list[Candidate]:
    """What the network finds in the picture at this size, the most likely first."""
    shape = pyramid.picture.shape[:2]
    scale = long_side / max(shape)
    if min(shape) * scale < STRIDE:
        return []
    small = pyramid.resized(scale)
    small = cv2.convertScaleAbs(
        small, alpha=min(3, 220 / (float(np.percentile(small[::4, ::4], 98)) + 1))
    )
    if mirrored:
        small = np.fliplr(small)
    (output,) = models.run("finder", centred(small[None]))
    scores = models.sigmoid(output[..., 0])
    is_peak = (scores == cv2.dilate(scores, np.ones((3, 3)))) & (scores > _FAINTEST)
    found = []
    for row, column in np.argwhere(is_peak):
        cell = output[row, column]
        vectors = np.array(
            [
                (cell[1:3] + np.array([column, row])) * STRIDE,
                _decode(*cell[3:6]),
                _decode(*cell[6:]),
            ]
        )
        if mirrored:
            vectors[:, 0] = (small.shape[1] - 1, 0, 0) - vectors[:, 0]
        vectors[0] += 0.5
        found.append(Candidate(Frame(*vectors / scale), float(scores[row, column])))
    return sorted(found, key=lambda each: -each.score)[:_MOST]


def _merged(looks: list[list[Candidate]]) -> list[Candidate]:
    """One candidate for each card: the average of what the looks made of it."""
    groups: list[list[Candidate]] = []
    for each in sorted((each for look in looks for each in look), key=lambda each: -each.score):
        for group in groups:
            if math.dist(each.frame.centre, group[0].frame.centre) < 0.3 * group[0].frame.size:
                group.append(each)
                break
        else:
            groups.append([each])
    merged = (
        Candidate(_average(group), sum(each.score for each in group[: len(looks)]) / len(looks))
        for group in groups
    )
    return sorted(merged, key=lambda each: -each.score)


def _average(group: list[Candidate]) -> Frame:
    weights = [each.score**4 for each in group]
    centre = np.average([each.frame.centre for each in group], axis=0, weights=weights)
    axes = np.average([encode(each.frame) for each in group], axis=0, weights=weights)
    return Frame(centre, _decode(*axes[:3]), _decode(*axes[3:]))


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
