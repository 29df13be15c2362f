"""Three card puzzles, solved with the standard library alone.

The names exported here are the whole public Python interface.
"""

from solvers.errors import PuzzleError
from solvers.judges import can_play, find_match, flipgame

__all__ = ["PuzzleError", "can_play", "find_match", "flipgame"]
