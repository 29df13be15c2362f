"""What goes into a puzzle's grammar, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from solvers.errors import PuzzleError, UnreadableError, quote
from solvers.flip.solve import Row
from solvers.maumau.solve import Turn
from solvers.sets.board import Board, CodeBoard

MAX_SAMPLES = 50

Puzzle = Board | CodeBoard | Row | Turn
P_co = TypeVar("P_co", bound=Puzzle, covariant=True)

Fields = Mapping[str, Sequence[str]]
"""The cells under each label: a command's options, a JSON object's values, a table's columns."""


class Sample(NamedTuple):
    """One question of a paste, as running text or as labelled fields."""

    content: str | Fields
    expected: str | None = None
    own_output: str | None = None
    """What the asker's program printed, in a judge's log."""
    is_on_a_page: bool = False


class Reading(NamedTuple, Generic[P_co]):
    puzzle: P_co
    doubts: Sequence[str] = ()
    """A sentence for each thing left out or guessed that could change the answer."""
    expected: str | None = None
    """The output that the paste gives, as written."""
    skipped: Sequence[str] = ()
    """Of fields, the words that are in no card, however harmless."""
    own_output: str | None = None

    def exactly(self) -> P_co:
        """For a program, which has no use for a doubt and no reason to add words."""
        if self.skipped:
            raise UnreadableError(f"{quote(self.skipped[0])} is not part of a card.")
        if self.doubts:
            raise UnreadableError(f"That is not certain enough to answer. {self.doubts[0]}")
        return self.puzzle


class Refusal(NamedTuple):
    """A sample that could not be read, among others that could."""

    error: PuzzleError


class Claim(NamedTuple):
    """How many words of a text a puzzle can explain, and the means to read it as that puzzle."""

    weight: float
    read: Callable[[], Sequence[Reading[Puzzle]]]


def left_out(what: str, why: str) -> str:
    return f"I left out {what}: {why}."


def maybe_chat(cards: str) -> str:
    return f"I took {cards} for cards, but nothing around them says that they are."
