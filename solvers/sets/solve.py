"""The rule: in a set, each feature's three values sum to a multiple of 3."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import combinations
from typing import TypeVar

from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import DECK, Card

T = TypeVar("T")
Triple = tuple[int, int, int]


class Pattern(Enum):
    """How one feature runs across three cards. The value is the number of distinct values."""

    ALL_SAME = 1
    TWO_AND_ONE = 2
    ALL_DIFFERENT = 3


@dataclass(frozen=True, slots=True)
class Completion:
    board: Board
    answer: Card
    patterns: tuple[Pattern, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    board: Board | CodeBoard
    patterns: tuple[Pattern, ...]
    replacement: tuple[int, Card] | None
    """For named cards that are no set: the place of the odd one out, and what should lie there."""

    @property
    def answer(self) -> bool:
        return Pattern.TWO_AND_ONE not in self.patterns


@dataclass(frozen=True, slots=True)
class Search:
    board: Board | CodeBoard
    sets: list[Triple]

    @property
    def answer(self) -> int:
        return len(self.sets)


@cache
def third_card(first: Card, second: Card) -> Card:
    return DECK[Card.of(_completing(first.features, second.features))]


def is_set(first: Card, second: Card, third: Card) -> bool:
    return first != second and third_card(first, second) == third


def find_sets(cards: Sequence[Card]) -> list[Triple]:
    """The places of every set among distinct cards, sorted."""
    return _sets_among(cards, third_card)


def patterns(features: Sequence[Sequence[int]]) -> tuple[Pattern, ...]:
    return tuple(Pattern(len(set(values))) for values in zip(*features, strict=True))


def complete(board: Board) -> Completion:
    third = third_card(*board.cards)
    return Completion(board, third, patterns([*board.features, third.features]))


def check(board: Board | CodeBoard) -> Verdict:
    found = patterns(board.features)
    if isinstance(board, Board) and Pattern.TWO_AND_ONE in found:
        return Verdict(board, found, _replacement(board.cards))
    return Verdict(board, found, None)


def search(board: Board | CodeBoard) -> Search:
    if isinstance(board, Board):
        return Search(board, find_sets(board.cards))
    return Search(board, _sets_among(board.features, _completing))


def _sets_among(cards: Sequence[T], third_of: Callable[[T, T], T]) -> list[Triple]:
    """Two cards fix the third, so it is enough to look that one up for each pair."""
    place_of = {card: place for place, card in enumerate(cards)}
    sets = []
    for (i, first), (j, second) in combinations(enumerate(cards), 2):
        k = place_of.get(third_of(first, second))
        if k is not None and k > j:  # or else each set would be found three times
            sets.append((i, j, k))
    return sets


def _replacement(cards: Sequence[Card]) -> tuple[int, Card]:
    """Replace the card that is most often the odd one out; of equals, the last."""

    def others(place: int) -> list[Card]:
        return [card for other, card in enumerate(cards) if other != place]

    def oddness(place: int) -> int:
        left, right = others(place)
        values = zip(cards[place].features, left.features, right.features, strict=True)
        return sum(one == other and own != one for own, one, other in values)

    place = max((2, 1, 0), key=oddness)
    return place, third_card(*others(place))


def _completing(first: Sequence[int], second: Sequence[int]) -> tuple[int, ...]:
    return tuple(-(a + b) % 3 for a, b in zip(first, second, strict=True))
