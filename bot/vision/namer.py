"""Names the card in a frame: a network rates each feature's values, and whether it is a card."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.vision import network
from bot.vision.frames import Array, Frame, balanced, cut
from solvers.sets.cards import DECK

_FEATURES = np.array([card.features for card in DECK])
_VIEWS = ((1.0, 1, 1), (0.95, -1, -1), (1.05, -1, 1), (1.0, 1, -1))
"""How much larger the frame is, and which ways the cut-out is mirrored."""
_PLAIN = 0.97


class Naming(NamedTuple):
    is_card: float
    chances: Array
    """For each card of the deck."""


def name(picture: Array, frame: Frame) -> Naming:
    """Two views, and two more unless those make it plain."""
    outputs = _outputs(picture, frame, _VIEWS[:2])
    naming = _combined(outputs)
    if naming.is_card > 1 - _PLAIN and naming.is_card * naming.chances.max() < _PLAIN:
        return _combined(np.concatenate([outputs, _outputs(picture, frame, _VIEWS[2:])]))
    return naming


def name_cut(card: Array) -> Naming:
    return _combined(network.run("namer", balanced(card)[None])[:, 0, 0])


def _outputs(picture: Array, frame: Frame, views: Sequence[tuple[float, int, int]]) -> Array:
    cuts = [
        balanced(cut(picture, frame.grown(zoom)))[::down, ::right] for zoom, down, right in views
    ]
    return network.run("namer", np.stack(cuts))[:, 0, 0]


def _combined(outputs: Array) -> Naming:
    logits = outputs[:, 1:].reshape(-1, 4, 3)
    odds = np.exp(logits - logits.max(axis=2, keepdims=True))
    values = (odds / odds.sum(axis=2, keepdims=True)).mean(axis=0)
    chances = values[np.arange(4), _FEATURES].prod(axis=1)
    return Naming(float(network.sigmoid(outputs[:, 0]).mean()), chances)
