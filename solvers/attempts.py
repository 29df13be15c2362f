"""The asker's own answer, held against the right one."""

from enum import Enum, auto
from typing import NamedTuple

from solvers.errors import UnreadableError
from solvers.judge_forms import Asked, judge_accepts
from solvers.maumau.cards import PlayingCard
from solvers.maumau.solve import Check
from solvers.messages import Message, quote
from solvers.reading.expected import Answer, read_answer

_BOOLEANS_IN_C = {"1": True, "0": False}


class Grade(Enum):
    RIGHT = auto()
    WRONG_FORM = auto()
    """It means the right answer, but the judge would reject it."""
    WRONG = auto()


class Attempt(NamedTuple):
    result: Asked
    written: str
    answer: Answer | None
    """What that means. None if a program printed something that is no answer at all."""
    grade: Grade
    fault: str | None = None
    """Why it is no answer."""

    @property
    def is_right(self) -> bool:
        return self.grade is Grade.RIGHT


def attempt(result: Asked, answer: Answer, written: str = "") -> Attempt:
    """Graded by its meaning. Naming a card that may be played is as good as YES."""
    if isinstance(result, Check) and isinstance(answer, PlayingCard):
        is_right = answer in result.playable
    else:
        is_right = answer == result.answer
    return Attempt(result, written, answer, Grade.RIGHT if is_right else Grade.WRONG)


def read_attempt(result: Asked, written: str | None) -> Attempt | None:
    """What a person typed. It is graded by its meaning, and refused if it has none."""
    if written is None:
        return None
    return attempt(result, _meaning(result, written), written)


def read_output(result: Asked, printed: str, expected: str | None = None) -> Attempt:
    """What a program printed, graded as the judge would.

    A log's `expected` output shows a form that its own judge accepts.
    """
    answer: Answer
    if isinstance(result, Check) and printed.strip() in _BOOLEANS_IN_C:
        answer = _BOOLEANS_IN_C[printed.strip()]
    else:
        try:
            answer = _meaning(result, printed)
        except UnreadableError as error:
            return Attempt(result, printed, None, Grade.WRONG, error.message)
    by_meaning = attempt(result, answer, printed)
    is_as_expected = expected is not None and printed.split() == expected.split()
    if by_meaning.is_right and not (is_as_expected or judge_accepts(result, printed)):
        return by_meaning._replace(grade=Grade.WRONG_FORM)
    return by_meaning


def _meaning(result: Asked, written: str) -> Answer:
    answer = read_answer(result, written)
    if isinstance(result, Check) and isinstance(answer, PlayingCard) and answer not in result.hand:
        raise UnreadableError(
            Message("Your answer, {answer}, is not a card of that hand.", answer=quote(written))
        )
    return answer
