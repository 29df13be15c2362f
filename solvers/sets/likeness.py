"""Whether one board is another, give or take a few cards."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import comb, factorial

from solvers.sets.board import Board, CodeBoard
from solvers.sets.cards import DECK, Card, Feature

RARITY = 10_000
"""Fewer than one in so many random boards resemble a given one."""

_RENAMINGS = list(permutations(range(3)))
_READINGS = factorial(len(Feature)) * len(_RENAMINGS) ** len(Feature)
"""Each column of a code may be any feature, and each of its symbols any value."""


def resembles(board: Board | CodeBoard, cards: Sequence[Card]) -> bool:
    """Whether the board holds more of the cards than chance explains."""
    readings = 1 if isinstance(board, Board) else _READINGS
    needed = telling_overlap(len(board.features), len(cards), readings)
    return needed is not None and _shares(board, cards, needed)


def is_exactly(board: Board | CodeBoard, cards: Sequence[Card]) -> bool:
    return len(board.features) == len(cards) and _shares(board, cards, len(cards))


@cache
def telling_overlap(size: int, other_size: int, readings: int = 1) -> int | None:
    """The fewest cards that two boards share too rarely for chance. None if no number is that rare.

    Three cards are too few to tell, and most of a deck holds any board.
    """
    boards, sharing, fewest = comb(len(DECK), size), 0, None
    for shared in range(min(size, other_size), 0, -1):
        sharing += comb(other_size, shared) * comb(len(DECK) - other_size, size - shared)
        if sharing * readings * RARITY >= boards:
            break
        fewest = shared
    return fewest


def _shares(board: Board | CodeBoard, cards: Sequence[Card], needed: int) -> bool:
    if isinstance(board, Board):
        return len(set(board.cards).intersection(cards)) >= needed
    columns = list(zip(*board.features, strict=True))
    return len(columns) == len(Feature) and _can_be_read_as(columns, cards, needed)


def _can_be_read_as(columns: Sequence[Sequence[int]], cards: Sequence[Card], needed: int) -> bool:
    """Give one column after another a meaning, for as long as enough codes may still be cards.

    A number stands for some pairs of a code and a card, with one bit for each pair.
    """
    meanings = [{each: _agreeing(column, cards, each) for each in Feature} for column in columns]

    def go_on(pairs: int, features: frozenset[Feature]) -> bool:
        if not features:
            return True
        for feature in features:
            for agreeing in meanings[-len(features)][feature]:
                left = pairs & agreeing
                if left.bit_count() >= needed and go_on(left, features - {feature}):
                    return True
        return False

    every_pair = (1 << len(columns[0]) * len(cards)) - 1
    return go_on(every_pair, frozenset(Feature))


def _agreeing(column: Sequence[int], cards: Sequence[Card], feature: Feature) -> list[int]:
    """For each way to read the column as this feature, the pairs that agree in it."""
    codes_with, cards_with = [0, 0, 0], [0, 0, 0]
    for place, symbol in enumerate(column):
        codes_with[symbol] |= 1 << place * len(cards)
    for place, card in enumerate(cards):
        cards_with[card.features[feature]] |= 1 << place
    # The product has a copy of the cards' bits at the place of each code.
    return [
        sum(codes_with[symbol] * cards_with[value] for symbol, value in enumerate(renaming))
        for renaming in _RENAMINGS
    ]
