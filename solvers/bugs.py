"""Finding a program's bug from its outputs alone. No code is ever run.

An observation only says what the outputs show, so it is always true. A mistake is a guess.
"""

import re
from collections.abc import Sequence
from typing import Any

from solvers.attempts import Attempt, Grade
from solvers.flip import mistakes as flip
from solvers.flip.solve import Row, Solution
from solvers.judge_forms import (
    Asked,
    PuzzleName,
    judge_input,
    judge_output,
    misspelt_word,
    puzzle_name,
    verdicts_in,
    words_in,
)
from solvers.maumau import mistakes as maumau
from solvers.maumau.rules import BASIC
from solvers.maumau.solve import Check, Turn
from solvers.messages import Message, quote
from solvers.outputs import has_crashed, inputs
from solvers.practice import INPUTS_BY_HAND, Condition, Mistake, explaining
from solvers.sets import mistakes as sets
from solvers.sets.cards import Card
from solvers.sets.solve import Completion

MISSPELLING: Mistake[Any] = Mistake(
    Message("misspelling a word"),
    Message("Compare each word in your code with the problem's page, letter by letter."),
)
WRONG_ORDER: Mistake[Any] = Mistake(
    Message("the wrong order of words in the output"),
    Message("The judge wants the shape, the colour, the shading and the number, in that order."),
)
EXTRA_TEXT: Mistake[Any] = Mistake(
    Message("printing more than the answer"),
    Message("The judge reads all that a program prints, so take out prompts and debug lines."),
)
WRONG_WORDS: Mistake[Any] = Mistake(
    Message("writing the answer in another form"),
    Message("Give each answer exactly as the judge writes it, and nothing else."),
)

_CONDITIONS: dict[PuzzleName, Sequence[Condition[Any]]] = {
    "set": sets.CONDITIONS,
    "flip": flip.CONDITIONS,
    "maumau": maumau.CONDITIONS,
}
_SIGN_OF_A_SOLUTION = re.compile(
    r"\b(?:def|fn|func?|function) \w*+\(|\w\([\w\s,&*<>\[\]]{0,100}+\)\s*+\{\s"
    r"|\b(?:input|print|scanf)\(|\bsys\.stdin|\bcin ?>>|\bgets\.|\) => \{"
)
_NAMES_IN_CODE: dict[PuzzleName, str] = {
    "set": r"find_?match|class Matching\b|squiggle",
    "flip": r"flip_?game|\bfronts\b",
    "maumau": r"""can_?play|gennady|1097 ?A|mau.?mau|["']YES(?:\\n)?["']""",
}


def has_a_solution(text: str) -> bool:
    """Whether it defines a function, reads input or prints. Formulas and lists do none of that."""
    return _SIGN_OF_A_SOLUTION.search(text) is not None


def puzzle_of_code(code: str) -> PuzzleName | None:
    """The problem that a solution is for, if its names point to exactly one."""
    named = [name for name, words in _NAMES_IN_CODE.items() if re.search(words, code, re.I)]
    return named[0] if len(named) == 1 else None


def puzzle_to_debug(attempt: Attempt) -> PuzzleName | None:
    """None if the answer is right, or the question is not one that a judge asks."""
    if attempt.is_right or _has_other_rules(attempt.result):
        return None
    return puzzle_name(attempt.result)


def shortest_failure(attempts: Sequence[Attempt]) -> Attempt:
    """A wrong answer comes before one that only has the wrong form."""
    return min(_worst(attempts), key=lambda each: len(judge_input(each.result)))


def observation(attempts: Sequence[Attempt]) -> str | None:
    """The most striking thing about the outputs of a program that fails."""
    failed = _worst(attempts)
    if all(has_crashed(each) for each in attempts):
        return Message(
            "It crashes on every input. Perhaps a name in it is not the judge's, or the command "
            "that runs it is wrong."
        )
    if not any(each.written for each in attempts):
        return Message("It prints nothing for any input.")
    if len({each.written for each in attempts}) == 1:
        return Message("It answers {output} to everything.", output=_named(attempts[0]))
    if _contradicts_itself(attempts):
        return Message(
            "It gives two different outputs for the same input. Perhaps a global or static "
            "variable keeps its value from one call to the next."
        )
    if failed[0].grade is Grade.WRONG_FORM:
        return Message("It always means the right answer, but the judge would reject its form.")
    return _narrowest_condition(attempts, failed)


def suspects(attempts: Sequence[Attempt]) -> list[Mistake[Any]]:
    """The usual mistakes that explain all of one program's outputs. None if all are right."""
    failed = _worst(attempts)
    puzzles = {puzzle_name(each.result) for each in attempts}
    if not failed or len(puzzles) > 1 or any(_has_other_rules(each.result) for each in attempts):
        return []
    if failed[0].grade is Grade.WRONG_FORM:
        return [mistake_in_form(failed)]
    outputs: list[tuple[Any, object]] = [(_input(each.result), _output(each)) for each in attempts]
    match puzzles.pop():
        case "set" if any(misspelt_word(each.written) for each in failed if not has_crashed(each)):
            return [MISSPELLING]
        case "set":
            return explaining(sets.MISTAKES, outputs, sets.gist)
        case "flip":
            return explaining(flip.MISTAKES, outputs, flip.gist)
        case "maumau":
            return explaining(maumau.MISTAKES, outputs, lambda _, output: output)


def likely_cause(attempts: Sequence[Attempt]) -> Mistake[Any] | None:
    """The only suspect, if an output shows it directly or the pattern of outputs is telling."""
    match suspects(attempts):
        case [mistake] if not mistake.solvers or _is_telling(attempts):
            return mistake
    return None


def mistake_in_form(attempts: Sequence[Attempt]) -> Mistake[Any]:
    """Of outputs that mean the right answer, why the judge would reject them."""
    both = [(words_in(each.written), words_in(judge_output(each.result))) for each in attempts]
    if all(words != right and sorted(words) == sorted(right) for words, right in both):
        return WRONG_ORDER
    if all(isinstance(each.result, Check) and len(each.written.split()) > 1 for each in attempts):
        return EXTRA_TEXT
    return WRONG_WORDS


def _worst(attempts: Sequence[Attempt]) -> list[Attempt]:
    """The wrong answers, or if there are none, those in the wrong form."""
    wrong = [each for each in attempts if each.grade is Grade.WRONG]
    return wrong or [each for each in attempts if each.grade is Grade.WRONG_FORM]


def _is_telling(attempts: Sequence[Attempt]) -> bool:
    """On inputs other than ours, a bug often looks like a usual mistake by chance.

    And very different bugs make a program give the same output for everything.
    """
    ours = inputs(puzzle_name(attempts[0].result))[:INPUTS_BY_HAND]
    has_our_inputs = set(ours) <= {each.result for each in attempts}
    return has_our_inputs and any(_output(each) != _output(attempts[0]) for each in attempts)


def _contradicts_itself(attempts: Sequence[Attempt]) -> bool:
    different_inputs = {each.result for each in attempts}
    return len({(each.result, each.answer) for each in attempts}) > len(different_inputs)


def _narrowest_condition(attempts: Sequence[Attempt], failed: Sequence[Attempt]) -> str | None:
    """It holds for every failure. Unless a quarter of its inputs fail, that may be chance."""
    meeting = {
        sentence: sum(holds(_input(each.result)) for each in attempts)
        for sentence, holds in _CONDITIONS[puzzle_name(failed[0].result)]
        if all(holds(_input(each.result)) for each in failed)
    }
    narrow = [sentence for sentence, count in meeting.items() if count <= 4 * len(failed)]
    return min(narrow, key=lambda sentence: meeting[sentence], default=None)


def _has_other_rules(result: Asked) -> bool:
    return isinstance(result, Check) and result.position.rules != BASIC


def _input(result: Asked) -> tuple[Card, ...] | Row | Turn:
    """As the puzzle's own wrong solvers take it."""
    match result:
        case Completion():
            return result.board.cards
        case Solution():
            return result.row
        case Check():
            return Turn(result.position.top, result.hand)


def _output(attempt: Attempt) -> object:
    """What the program meant, whatever its form. Where it meant no answer, the parts of one."""
    if attempt.grade is not Grade.WRONG:
        return attempt.result.answer
    if attempt.answer is not None or has_crashed(attempt):
        return attempt.answer
    if isinstance(attempt.result, Check):
        return verdicts_in(attempt.written)
    return words_in(attempt.written)


def _named(attempt: Attempt) -> str:
    """YES, NO or a number stands as it is, and anything else is quoted."""
    is_bare = attempt.answer is not None and attempt.written.isalnum()
    return attempt.written if is_bare else quote(attempt.written)
