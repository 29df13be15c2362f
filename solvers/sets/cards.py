"""The 81 cards."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import product

from solvers.messages import Term


class Feature(IntEnum):
    NUMBER = 0
    COLOUR = 1
    SHADING = 2
    SHAPE = 3

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = (
    Term("SET", "number"),
    Term("SET", "colour"),
    Term("SET", "shading"),
    Term("SET", "shape"),
)
_FEATURES = tuple(product(range(3), repeat=len(Feature)))


class Card(int):
    """Four base-3 digits, one a feature, so that a card is also its own index in the deck."""

    __slots__ = ()

    @classmethod
    def of(cls, features: Iterable[int]) -> "Card":
        number, colour, shading, shape = features
        return cls(number * 27 + colour * 9 + shading * 3 + shape)

    @property
    def features(self) -> tuple[int, ...]:
        return _FEATURES[self]


DECK = tuple(map(Card, range(81)))


def differences(one: Card, other: Card) -> tuple[Feature, ...]:
    return tuple(feature for feature in Feature if one.features[feature] != other.features[feature])
