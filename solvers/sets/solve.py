"""The rule: in a set, each feature's three values sum to a multiple of 3."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import combinations

from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import DECK, Card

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
    mend: tuple[int, Card] | None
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


def third_card(first: Card, second: Card) -> Card:
    return DECK[_thirds()[first][second]]


def is_set(first: Card, second: Card, third: Card) -> bool:
    return first != second and _thirds()[first][second] == third


def find_sets(cards: Sequence[Card]) -> list[Triple]:
    """The places of every set among distinct cards, sorted."""
    thirds = _thirds()
    codes = bytes(cards)  # plain ints index faster than their subclass
    place_of = [0] * len(DECK)
    for place, code in enumerate(codes):
        place_of[code] = place
    sets = []
    for i, j in _pairs_before_the_last(len(codes)):
        k = place_of[thirds[codes[i]][codes[j]]]
        if k > j:
            sets.append((i, j, k))
    return sets


def patterns(features: Sequence[Sequence[int]]) -> tuple[Pattern, ...]:
    return tuple(Pattern(len(set(values))) for values in zip(*features, strict=True))


def complete(board: Board) -> Completion:
    third = third_card(*board.cards)
    return Completion(board, third, patterns([*board.features, third.features]))


def check(board: Board | CodeBoard) -> Verdict:
    found = patterns(board.features)
    if isinstance(board, Board) and Pattern.TWO_AND_ONE in found:
        return Verdict(board, found, _mend(board.cards))
    return Verdict(board, found, None)


def search(board: Board | CodeBoard) -> Search:
    if isinstance(board, Board):
        return Search(board, find_sets(board.cards))
    features = board.features
    place_of = {card: place for place, card in enumerate(features)}
    sets = [
        (i, j, k)
        for i, j in combinations(range(len(features)), 2)
        if (k := place_of.get(_completing(features[i], features[j]), 0)) > j
    ]
    return Search(board, sets)


def _mend(cards: Sequence[Card]) -> tuple[int, Card]:
    """Replace the card that is most often the odd one out; of equals, the last."""

    def oddness(place: int) -> int:
        rows = (cards[place].features, cards[place - 1].features, cards[place - 2].features)
        return sum(mine != left == right for mine, left, right in zip(*rows, strict=True))

    place = max((2, 1, 0), key=oddness)
    return place, third_card(cards[place - 1], cards[place - 2])


def _completing(first: Sequence[int], second: Sequence[int]) -> tuple[int, ...]:
    return tuple(-(a + b) % 3 for a, b in zip(first, second, strict=True))


@cache
def _thirds() -> list[list[int]]:
    """The third card of every pair, grown one feature at a time."""
    table = [[0]]
    while len(table) < len(DECK):
        table = [
            [third * 3 + -(a + b) % 3 for third in row for b in range(3)]
            for row in table
            for a in range(3)
        ]
    return table


@cache
def _pairs_before_the_last(count: int) -> tuple[tuple[int, int], ...]:
    return tuple(combinations(range(count - 1), 2))
