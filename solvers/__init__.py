"""Three card puzzles, solved with the standard library alone.

The names exported here are the whole public Python interface.
"""

from solvers.errors import PuzzleError
from solvers.functions import can_play, find_match, find_sets, flipgame, is_set, solve_text
from solvers.results import FlipResult, MauMauResult, Result, SetsResult, ThirdCardResult

__all__ = [
    "FlipResult",
    "MauMauResult",
    "PuzzleError",
    "Result",
    "SetsResult",
    "ThirdCardResult",
    "can_play",
    "find_match",
    "find_sets",
    "flipgame",
    "is_set",
    "solve_text",
]
