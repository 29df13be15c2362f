"""Card text to puzzles. `docs/architecture.md` describes the steps.

Each function gives a sure `Reading`, one with doubts, or raises an error that names the piece.
"""

from collections.abc import Sequence

from solvers.errors import UnreadableError
from solvers.flip.solve import Row
from solvers.maumau.cards import Suit
from solvers.maumau.solve import Turn
from solvers.messages import Message
from solvers.reading.clean import clean_fields
from solvers.reading.flip import grammar as flip
from solvers.reading.maumau import fields as maumau
from solvers.reading.outcome import Reading
from solvers.reading.pipeline import read
from solvers.reading.requests import HelpRequest, RuleQuestion, read_request
from solvers.reading.sets import grammar as sets
from solvers.reading.table_question import TableQuestion
from solvers.sets.board import Board, CodeBoard

__all__ = [
    "HelpRequest",
    "Reading",
    "RuleQuestion",
    "TableQuestion",
    "read",
    "read_board",
    "read_pair",
    "read_request",
    "read_sides",
    "read_three",
    "read_turn",
]

Cells = str | Sequence[str]
"""Text as it was typed, or a list with nothing but cards in each item."""


def read_board(text: str) -> Reading[Board | CodeBoard]:
    """A board that is large enough to hold a set."""
    reading = _one_board(text)
    if (count := len(reading.puzzle.names)) < 3:
        raise UnreadableError(
            Message("A board needs at least three cards, and I read {count}.", count=count)
        )
    return reading


def read_three(text: str) -> Reading[Board | CodeBoard]:
    reading = _one_board(text)
    if (count := len(reading.puzzle.names)) != 3:
        raise UnreadableError(Message("A set is three cards, and I read {count}.", count=count))
    return reading


def read_pair(first: Cells, second: Cells) -> Reading[Board]:
    return sets.read_pair(clean_fields({"first": first, "second": second}))


def read_sides(fronts: Cells, backs: Cells) -> Reading[Row]:
    return flip.read_fields(clean_fields({"fronts": fronts, "backs": backs}))


def read_turn(table: Cells, hand: Cells, wish: Suit | None = None) -> Reading[Turn]:
    """With a `wish`, a wild card on the table needs no suit."""
    return maumau.read_fields(clean_fields({"table": table, "hand": hand}), wish)


def _one_board(text: str) -> Reading[Board | CodeBoard]:
    first, *others = read(text, only_set_cards=True)
    if others or not (isinstance(first, Reading) and isinstance(first.puzzle, Board | CodeBoard)):
        raise UnreadableError(
            Message("That is not one board of SET cards. /solve takes any other paste.")
        )
    return Reading(first.puzzle, first.doubts)
