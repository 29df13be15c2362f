"""The asker's own answer, held against the right one."""

from enum import Enum, auto
from typing import NamedTuple

from solvers.errors import UnreadableError
from solvers.judge_forms import Asked, judge_accepts, misspelt_word, verdicts_in
from solvers.maumau.cards import PlayingCard
from solvers.maumau.solve import Check
from solvers.messages import Message, quote
from solvers.reading.expected import Answer, read_answer
from solvers.sets.solve import Completion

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
    """What a person typed. It is refused if it means nothing, and else graded by its meaning.

    A SET card in brackets is meant for the judge, so it is graded as the judge would.
    """
    if written is None:
        return None
    answer = _meaning(result, written)
    if isinstance(result, Completion) and written.lstrip("` ").startswith(("{", "[")):
        return read_output(result, written.strip("` "))
    return attempt(result, answer, written)


def read_output(result: Asked, printed: str, expected: str | None = None) -> Attempt:
    """What a program printed, graded as the judge would.

    A log's `expected` output shows a form that its own judge accepts.
    """
    is_as_expected = expected is not None and printed.split() == expected.split()
    if isinstance(result, Completion) and not is_as_expected and (word := misspelt_word(printed)):
        fault = Message(
            "Your answer has {word}, which is no word of the judge's.", word=quote(word)
        )
        return Attempt(result, printed, None, Grade.WRONG, fault)
    try:
        by_meaning = attempt(result, _meaning_of_output(result, printed), printed)
    except UnreadableError as error:
        return Attempt(result, printed, None, Grade.WRONG, error.message)
    if by_meaning.is_right and not (is_as_expected or judge_accepts(result, printed)):
        return by_meaning._replace(grade=Grade.WRONG_FORM)
    return by_meaning


def _meaning_of_output(result: Asked, printed: str) -> Answer:
    if isinstance(result, Check):
        if printed.strip() in _BOOLEANS_IN_C:
            return _BOOLEANS_IN_C[printed.strip()]
        if len(verdicts := verdicts_in(printed)) == 1:
            return verdicts[0]
    return _meaning(result, printed)


def _meaning(result: Asked, written: str) -> Answer:
    answer = read_answer(result, written)
    if isinstance(result, Check) and isinstance(answer, PlayingCard) and answer not in result.hand:
        raise UnreadableError(
            Message("Your answer, {answer}, is not a card of that hand.", answer=quote(written))
        )
    return answer
