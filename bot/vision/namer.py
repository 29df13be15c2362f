"""Names the card in a frame: a network rates each feature's values, and whether it is a card."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.vision import models
from bot.vision.frames import Array, Frame, Pyramid, balanced

VALUES = (3, 3, 4, 5)
"""How many numbers, colours, shadings and shapes the network tells apart."""
STRIPED, SPECKLED = 1, 3
DIAMOND, RECTANGLE, FOREIGN = 2, 3, 4

_STARTS = np.cumsum(VALUES[:-1])
_VIEWS = ((1.0, 1, 1), (0.95, -1, -1), (1.05, -1, 1), (1.0, 1, -1))
"""How much larger the frame is, and which ways the cut-out is mirrored."""
_PLAIN = 0.97


class Naming(NamedTuple):
    is_card: float
    rating: Array
    """The chance of each value, feature after feature."""

    @property
    def sureness(self) -> float:
        """The chance that this is a card, and that each feature has its likeliest value."""
        numbers, colours, shadings, shapes = by_feature(self.rating)
        shading = max(shadings.max(), shadings[STRIPED] + shadings[SPECKLED])
        return self.is_card * numbers.max() * colours.max() * shading * shapes.max()


def by_feature(ratings: Array) -> list[Array]:
    return np.split(ratings, _STARTS, axis=-1)


def name(pyramid: Pyramid, frame: Frame) -> Naming:
    """Rate two views of the card, and two more if those leave a doubt."""
    outputs = _outputs(pyramid, frame, _VIEWS[:2])
    naming = _combined(outputs)
    if naming.is_card > 1 - _PLAIN and naming.sureness < _PLAIN:
        return _combined(np.concatenate([outputs, _outputs(pyramid, frame, _VIEWS[2:])]))
    return naming


def name_cut(card: Array) -> Naming:
    return _combined(models.run("namer", balanced(card)[None])[:, 0, 0])


def _outputs(pyramid: Pyramid, frame: Frame, views: Sequence[tuple[float, int, int]]) -> Array:
    cuts = [
        balanced(pyramid.cut(frame.grown(zoom)))[::down, ::right] for zoom, down, right in views
    ]
    return models.run("namer", np.stack(cuts))[:, 0, 0]


def _combined(outputs: Array) -> Naming:
    odds = (np.exp(each - each.max(axis=1, keepdims=True)) for each in by_feature(outputs[:, 1:]))
    rating = np.hstack([each / each.sum(axis=1, keepdims=True) for each in odds]).mean(axis=0)
    return Naming(float(models.sigmoid(outputs[:, 0]).mean()), rating)
