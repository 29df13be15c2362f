"""Inputs and outputs as the three judges write them, and the outputs that they accept."""

import re
from difflib import get_close_matches
from typing import Literal

from solvers.flip.solve import Solution
from solvers.maumau.solve import Check
from solvers.sets.names import JUDGE_WORDS, judge_form, judge_words
from solvers.sets.solve import Completion

PuzzleName = Literal["set", "maumau", "flip"]
Asked = Completion | Solution | Check
"""The result of a question that a judge asks."""

_SET_WORDS = [word for feature in JUDGE_WORDS for word in feature]
_ITEM = r"""(?:\w+|"\w+"|'\w+')"""
_LIST = re.compile(rf"[\[{{(]?\s*{_ITEM}(?:[\s,]+{_ITEM})*[\s,]*[\]}})]?")
"""A list of words, as any language prints it."""
_VERDICTS = re.compile(r"(?:YES|NO)++(?![A-Z])|(?i:\b(?:yes|no)\b)(?=[ .!\r]*$)", re.MULTILINE)
"""In capitals anywhere. In small letters only at the end of a line, so that "no match" is none."""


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
            has_the_words = words_in(printed) == judge_words(result.answer)
            return has_the_words and _LIST.fullmatch(printed.strip()) is not None
        case Solution():
            return printed.strip() == judge_output(result)
        case Check():
            # Codeforces takes YES and NO in small letters too.
            return printed.strip().upper() == judge_output(result)


def words_in(printed: str) -> list[str]:
    return re.findall(r"\w+", printed)


def verdicts_in(printed: str) -> list[bool]:
    """Each YES or NO that a program printed among its prompts and debug lines."""
    found = "".join(_VERDICTS.findall(printed)).upper()
    return [verdict == "YES" for verdict in re.findall("YES|NO", found)]


def misspelt_word(printed: str) -> str | None:
    """The first word in capitals that is nearly one of the judge's words for SET cards."""
    spelt_right = (*_SET_WORDS, "NONE")  # a start value that is left over, and no typo for ONE
    for word in words_in(printed):
        is_unknown = word.isupper() and word not in spelt_right
        if is_unknown and get_close_matches(word, _SET_WORDS, cutoff=0.65):
            return word
    return None


def _list_of(numbers: tuple[int, ...]) -> str:
    return "[" + ",".join(str(number) for number in numbers) + "]"
