"""The three problems in the shapes that their online judges use."""

from collections.abc import Sequence

from solvers.flip.solve import Row, solve
from solvers.maumau.solve import check
from solvers.reading import read_pair, read_turn
from solvers.sets.names import judge_words
from solvers.sets.solve import third_card


def find_match(first: Sequence[str], second: Sequence[str]) -> list[str]:
    """The card that completes a set, as shape, colour, shading, number (TopCoder "Matching")."""
    board = read_pair(first, second).exactly()
    return judge_words(third_card(*board.cards))


def flipgame(fronts: Sequence[int], backs: Sequence[int]) -> int:
    """The smallest number that flipping can make good, or 0 (LeetCode 822)."""
    return solve(Row(tuple(fronts), tuple(backs))).answer


def can_play(table: str, hand: Sequence[str]) -> bool:
    """Whether a card in the hand shares the table card's rank or suit (Codeforces 1097A)."""
    return check(read_turn(table, hand or []).exactly()).answer
