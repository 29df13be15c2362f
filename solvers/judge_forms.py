"""Inputs and outputs as the three judges write them, and the outputs that they accept."""

import re
from typing import Literal

from solvers.flip.solve import Solution
from solvers.maumau.solve import Check
from solvers.sets.names import judge_form, judge_words
from solvers.sets.solve import Completion

PuzzleName = Literal["set", "maumau", "flip"]
Asked = Completion | Solution | Check
"""The result of a question that a judge asks."""


def puzzle_name(result: Asked) -> PuzzleName:
    match result:
        case Completion():
            return "set"
        case Solution():
            return "flip"
        case Check():
            return "maumau"


def judge_input(result: Asked) -> str:
    """The two lines that the judge's own test box takes."""
    match result:
        case Completion():
            first, second = (judge_form(card) for card in result.board.cards)
        case Solution():
            first, second = _list_of(result.row.fronts), _list_of(result.row.backs)
        case Check():
            first, second = result.position.top.code, " ".join(card.code for card in result.hand)
    return f"{first}\n{second}"


def judge_output(result: Asked) -> str:
    match result:
        case Completion():
            return judge_form(result.answer)
        case Solution():
            return str(result.answer)
        case Check():
            return "YES" if result.answer else "NO"


def judge_accepts(result: Asked, printed: str) -> bool:
    match result:
        case Completion():
            # The card is returned as a list, which each language prints with its own punctuation.
            return words_in(printed) == judge_words(result.answer)
        case Solution():
            return printed.strip() == judge_output(result)
        case Check():
            # Codeforces takes YES and NO in small letters too.
            return printed.strip().upper() == judge_output(result)


def words_in(printed: str) -> list[str]:
    return re.findall(r"\w+", printed)


def _list_of(numbers: tuple[int, ...]) -> str:
    return "[" + ",".join(str(number) for number in numbers) + "]"
