"""What goes into a puzzle's grammar, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from solvers.errors import PuzzleError, UnreadableError
from solvers.flip.solve import Row
from solvers.maumau.questions import TableQuestion
from solvers.maumau.solve import Turn
from solvers.messages import Message, quote, sentences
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
    is_code: bool = False


class Page(NamedTuple):
    """A text cut into its samples."""

    samples: list[Sample]
    left_out: Sequence[str] = ()
    """What has the shape of a puzzle, but is not clearly meant as a sample."""
    skipped: str = ""
    """The prose and the code around the samples."""
    doubts: Sequence[str] = ()


class Reading(NamedTuple, Generic[P_co]):
    puzzle: P_co
    doubts: Sequence[str] = ()
    """Sentences on the unknown words, and on each thing that was left out or guessed."""
    expected: str | None = None
    """The output that the paste gives, as written."""
    skipped: Sequence[str] = ()
    """The words that are part of no card, including fillers. `exactly` refuses them."""
    own_output: str | None = None
    is_an_excerpt: bool = False
    """Whether prose or code around it was skipped."""
    table_question: TableQuestion | None = None
    """For playing cards that are not surely in a known layout. `puzzle` is then a guess."""

    def with_doubts(self, more: Sequence[str]) -> "Reading[P_co]":
        question = self.table_question
        if question:
            question = question._replace(doubts=(*question.doubts, *more))
        return self._replace(doubts=[*self.doubts, *more], table_question=question)

    def exactly(self) -> P_co:
        """The puzzle for a calling program. Raises if there is any doubt or any extra word."""
        if self.skipped:
            raise UnreadableError(
                Message("{word} is not part of a card.", word=quote(self.skipped[0]))
            )
        if self.doubts:
            raise UnreadableError(
                sentences(Message("That is not certain enough to answer."), self.doubts[0])
            )
        return self.puzzle


class Refusal(NamedTuple):
    """A sample that could not be read, among others that could."""

    error: PuzzleError


class Score(NamedTuple):
    """How many words of a text one kind of puzzle explains. The highest score reads it."""

    words: float
    in_whole_cards: float = 0

    @classmethod
    def last_resort(cls) -> "Score":
        """Better than nothing, and worse than any one card."""
        return cls(0.5)


class Candidate(NamedTuple):
    """One kind of puzzle's score for a text, and the function that reads the text as it."""

    score: Score
    read: Callable[[], Sequence[Reading[Puzzle]]]


def not_compared(text: str) -> Message:
    return Message(
        "{text} looks like an expected output, but I did not compare it with the answer.",
        text=quote(text),
    )


def in_sample(number: int, text: str) -> str:
    # Translators: {text} is one or more whole sentences, or an answer.
    return Message("Sample {number}: {text}", number=number, text=text)
