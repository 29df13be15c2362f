"""The asker's own answer, held against the right one."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.errors import UnreadableError, quote
from solvers.flip import practice as flip
from solvers.flip.solve import Solution
from solvers.maumau import practice as maumau
from solvers.maumau.cards import Card as PlayingCard
from solvers.maumau.solve import Check
from solvers.reading.expected import Answer, read_answer
from solvers.sets import practice as sets
from solvers.sets.cards import Card
from solvers.sets.solve import Completion

Asked = Completion | Solution | Check


class Attempt(NamedTuple):
    result: Asked
    answer: Answer
    is_right: bool
    mistakes: Sequence[str] = ()
    """The usual mistakes that give this answer."""


def read_attempt(result: Asked, written: str | None) -> Attempt | None:
    if written is None:
        return None
    answer = read_answer(result, written)
    if isinstance(result, Check) and isinstance(answer, PlayingCard) and answer not in result.hand:
        raise UnreadableError(f"Your answer, {quote(written)}, is not a card of that hand.")
    return attempt(result, answer)


def attempt(result: Asked, answer: Answer) -> Attempt:
    match result, answer:
        case Check() as check, PlayingCard() as card:
            return Attempt(result, card, card in check.playable)
        case _ if answer == result.answer:
            return Attempt(result, answer, is_right=True)
        case Check() as check, bool() as says_yes:
            mistakes = maumau.mistakes_behind(check.position, check.hand, says_yes)
        case Completion() as completion, Card() as third:
            first, second = completion.board.cards
            mistakes = sets.mistakes_behind((first, second), third)
        case Solution() as solution, int() as number:
            mistakes = flip.mistakes_behind(solution.row, number)
    return Attempt(result, answer, is_right=False, mistakes=mistakes)
