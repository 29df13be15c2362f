"""The three problems in the shapes that their online judges use."""

from collections.abc import Sequence

from solvers.flip.solve import Row, solve
from solvers.maumau.notation import read_card, read_hand
from solvers.maumau.rules import Position, check
from solvers.sets.notation import read_pair
from solvers.sets.solve import third_card
from solvers.sets.vocabulary import judge_words


def find_match(first: Sequence[str], second: Sequence[str]) -> list[str]:
    """The card that completes a set, as shape, colour, shading, number (TopCoder "Matching")."""
    board = read_pair(_as_text(first), _as_text(second))
    return judge_words(third_card(*board.cards))


def flipgame(fronts: Sequence[int], backs: Sequence[int]) -> int:
    """The smallest number that flipping can make good, or 0 (LeetCode 822)."""
    return solve(Row(tuple(fronts), tuple(backs))).answer


def can_play(table: str, hand: Sequence[str]) -> bool:
    """Whether a card in the hand shares the table card's rank or suit (Codeforces 1097A)."""
    cards = read_hand(_as_text(hand)) if hand else ()
    return check(Position(read_card(table)), cards).answer


def _as_text(words: Sequence[str]) -> str:
    return words if isinstance(words, str) else ", ".join(map(str, words))
