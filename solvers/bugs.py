"""Finding a program's bug from its outputs alone. No code is ever run."""

import re
from collections.abc import Sequence
from typing import Any

from solvers.attempts import Attempt, Grade, read_output
from solvers.errors import UnreadableError
from solvers.flip import mistakes as flip
from solvers.flip.solve import Row, Solution, solve
from solvers.judge_forms import Asked, PuzzleName, judge_output, puzzle_name, words_in
from solvers.maumau import mistakes as maumau
from solvers.maumau.rules import BASIC
from solvers.maumau.solve import Check, Turn, check
from solvers.messages import Message, PluralMessage
from solvers.practice import Mistake
from solvers.sets import mistakes as sets
from solvers.sets.board import Board
from solvers.sets.names import Vocabulary
from solvers.sets.solve import Completion, complete

WRONG_ORDER: Mistake[Any] = Mistake(
    Message("the wrong order of words in the output"),
    Message("The judge wants the shape, the colour, the shading and the number, in that order."),
)
WRONG_WORDS: Mistake[Any] = Mistake(
    Message("the wrong words in the output"),
    Message(
        "Your logic holds here. Give each answer exactly as the judge spells it, and nothing else."
    ),
)

_NAMES_IN_CODE: dict[PuzzleName, str] = {
    "set": r"find_?match|class Matching\b|squiggle",
    "flip": r"flip_?game|\bfronts\b",
    "maumau": r"""can_?play|gennady|1097 ?A|mau.?mau|["']YES(?:\\n)?["']""",
}
_ONE_OUTPUT: dict[PuzzleName, str] = {
    "set": r"[{\[](?:\W*+[A-Z]++){4}\W*+",
    "flip": r"-?\d+|inf|None",
    "maumau": r"yes|no|true|false",
}
_FEWEST_OUTPUTS = 3


def puzzle_of_code(code: str) -> PuzzleName | None:
    """The problem that a solution is for, if its names point to exactly one."""
    named = [name for name, words in _NAMES_IN_CODE.items() if re.search(words, code, re.I)]
    return named[0] if len(named) == 1 else None


def puzzle_of_outputs(text: str) -> PuzzleName | None:
    """The problem, if the text is nothing but several outputs for it, one a line."""
    lines = _lines(text)
    if len(lines) < _FEWEST_OUTPUTS:
        return None
    for name, output in _ONE_OUTPUT.items():
        if all(re.fullmatch(output, line, re.IGNORECASE) for line in lines):
            return name
    return None


def puzzle_to_debug(attempt: Attempt) -> PuzzleName | None:
    """None if the answer is right, or the question is not one that a judge asks."""
    result = attempt.result
    if attempt.is_right or (isinstance(result, Check) and result.position.rules != BASIC):
        return None
    return puzzle_name(result)


def telling_inputs(puzzle: PuzzleName) -> Sequence[Asked]:
    """Solved. Every usual mistake gives its own pattern of outputs for them."""
    match puzzle:
        case "set":
            return [complete(Board(pair, Vocabulary.JUDGE)) for pair in sets.TELLING_INPUTS]
        case "flip":
            return [solve(row) for row in flip.TELLING_INPUTS]
        case "maumau":
            return [check(turn) for turn in maumau.TELLING_INPUTS]


def read_outputs(puzzle: PuzzleName, text: str) -> list[Attempt]:
    """A program's outputs for the telling inputs, one a line."""
    inputs = telling_inputs(puzzle)
    lines = _lines(text)
    if len(lines) != len(inputs):
        raise UnreadableError(
            PluralMessage(
                "I need {count} line, one for each input, and I count {found}.",
                "I need {count} lines, one for each input, and I count {found}.",
                len(inputs),
                found=len(lines),
            )
        )
    outputs = _without_numbering(lines)
    return [read_output(each, output) for each, output in zip(inputs, outputs, strict=True)]


def likely_causes(attempts: Sequence[Attempt]) -> list[Mistake[Any]]:
    """The usual mistakes that explain all of one program's outputs. None if all are right."""
    if any(each.grade is Grade.WRONG for each in attempts):
        return _mistakes_in_logic(attempts)
    misspelt = [each for each in attempts if each.grade is Grade.WRONG_FORM]
    if not misspelt:
        return []
    return [WRONG_ORDER if all(_has_the_right_words(each) for each in misspelt) else WRONG_WORDS]


def _mistakes_in_logic(attempts: Sequence[Attempt]) -> list[Mistake[Any]]:
    pairs: list[tuple[sets.Pair, object]] = []
    rows: list[tuple[Row, object]] = []
    turns: list[tuple[Turn, object]] = []
    for each in attempts:
        match each.result:
            case Completion(board=Board(cards=[first, second])):
                pairs.append(((first, second), _output(each)))
            case Solution(row=row):
                rows.append((row, _output(each)))
            case Check(position=position, hand=hand) if position.rules == BASIC:
                turns.append((Turn(position.top, hand), _output(each)))
    if len(pairs) == len(attempts):
        return sets.mistakes_behind(pairs)
    if len(rows) == len(attempts):
        return flip.mistakes_behind(rows)
    if len(turns) == len(attempts):
        return maumau.mistakes_behind(turns)
    return []  # the puzzles are mixed, or the rules are not the judge's


def _output(attempt: Attempt) -> object:
    """What the program meant, whatever its form. Where it meant nothing, what it printed."""
    if attempt.grade is not Grade.WRONG:
        return attempt.result.answer
    return attempt.written if attempt.answer is None else attempt.answer


def _has_the_right_words(attempt: Attempt) -> bool:
    """Only a SET card has several, so that their order can be wrong."""
    right = words_in(judge_output(attempt.result))
    return len(right) > 1 and sorted(words_in(attempt.written)) == sorted(right)


def _lines(text: str) -> list[str]:
    """Without empty ones, and without the fences of a code block."""
    return [line.strip() for line in text.splitlines() if line.strip("` \t")]


def _without_numbering(lines: list[str]) -> list[str]:
    """The inputs are numbered, so someone may write "1. YES", "2. NO" and so on."""
    outputs = []
    for number, line in enumerate(lines, start=1):
        numbered = re.fullmatch(rf"(?:input |eingabe )?{number}[.):] +(.+)", line, re.IGNORECASE)
        if numbered is None:
            return lines
        outputs.append(numbered[1])
    return outputs
