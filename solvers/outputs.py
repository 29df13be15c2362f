"""The inputs that a student runs their program on, and the outputs that they paste for them.

A harness prints each output as `<case 1>YES</case>`, so whatever stands around it does no harm.
"""

import re
from functools import cache

from solvers.attempts import Attempt, Grade, read_output
from solvers.errors import UnreadableError
from solvers.flip import practice as flip
from solvers.flip.solve import solve
from solvers.judge_forms import Asked, PuzzleName, judge_input
from solvers.maumau import practice as maumau
from solvers.maumau.solve import check
from solvers.messages import Message, PluralMessage, quote
from solvers.practice import INPUTS_BY_HAND
from solvers.sets import practice as sets
from solvers.sets.board import Board
from solvers.sets.names import Vocabulary
from solvers.sets.solve import complete

_MARKED = re.compile(r"<case (\d{1,3})>((?:(?!<case \d).)*?)</case>", re.DOTALL)
_CRASHED = "crashed:"
"""A harness prints this and the error in place of an output."""
_NUMBERED = re.compile(r"(?m)^(?:[^\W\d]++ ?){0,2}#?(\d\d?)(?: ?(?::|=>?|->)|[.)](?!\S))")
"""Such as "Case 1:" or "2.", at the start of a line."""
_LABEL = re.compile(r"(?i)^(?:output|result|answer|case|test|ausgabe|ergebnis)[ #\d]*[:=] *")
_ONE_OUTPUT: dict[PuzzleName, str] = {
    "set": r"[{\[](?:\W*+[A-Z]++){4}\W*+",
    "flip": r"-?\d+|inf|None",
    "maumau": r"yes|no|true|false",
}
_FEWEST_OUTPUTS = 3


@cache
def inputs(puzzle: PuzzleName) -> tuple[Asked, ...]:
    """Solved. A function gets its first input again at the end, to show if it keeps any state."""
    match puzzle:
        case "set":
            pairs = (*sets.INPUTS, sets.INPUTS[0])
            return tuple(complete(Board(pair, Vocabulary.JUDGE)) for pair in pairs)
        case "flip":
            return tuple(solve(row) for row in (*flip.INPUTS, flip.INPUTS[0]))
        case "maumau":
            return tuple(check(turn) for turn in maumau.INPUTS)


def read_outputs(puzzle: PuzzleName, text: str) -> list[Attempt]:
    """What a harness printed for all the inputs, or else the outputs for the first few."""
    asked = inputs(puzzle)
    outputs = {int(number): output.strip() for number, output in _MARKED.findall(text)}
    if not outputs:
        asked, outputs = asked[:INPUTS_BY_HAND], _typed_outputs(puzzle, _lines(text))
    if max(outputs) > len(asked):
        raise UnreadableError(
            Message(
                "That has an output for input {number}, but my inputs end at {last}.",
                number=max(outputs),
                last=len(asked),
            )
        )
    return [_attempt(result, number, outputs) for number, result in enumerate(asked, start=1)]


def has_crashed(attempt: Attempt) -> bool:
    return attempt.written.startswith(_CRASHED)


def puzzle_of_outputs(text: str) -> PuzzleName | None:
    """The problem, if the text is nothing but several outputs for it."""
    outputs = [output.strip() for _, output in _MARKED.findall(text)] or _lines(text)
    if len(outputs) < _FEWEST_OUTPUTS:
        return None
    for name, pattern in _ONE_OUTPUT.items():
        if all(re.fullmatch(pattern, output, re.IGNORECASE) for output in outputs):
            return name
    return None


def _typed_outputs(puzzle: PuzzleName, lines: list[str]) -> dict[int, str]:
    """Each after its number, or else one a line."""
    _, *parts = _NUMBERED.split("\n".join(lines))
    numbers = [int(number) for number in parts[::2]]
    if len(set(numbers)) > 1:
        shift = 1 if 0 in numbers else 0
        return {n + shift: text.strip() for n, text in zip(numbers, parts[1::2], strict=True)}
    if len(lines) != INPUTS_BY_HAND:
        raise UnreadableError(
            PluralMessage(
                "I need {count} line, one for each input, and I count {found}.",
                "I need {count} lines, one for each input, and I count {found}.",
                INPUTS_BY_HAND,
                found=len(lines),
            )
        )
    if puzzle != "maumau":  # whose judge reads what is printed, and would reject a label
        lines = [_LABEL.sub("", line) for line in lines]
    return dict(enumerate(lines, start=1))


def _attempt(result: Asked, number: int, outputs: dict[int, str]) -> Attempt:
    if number > max(outputs):
        raise UnreadableError(
            Message(
                "I find no output for input {number}, which is {cards}. If your program hung or "
                "ended there, that is an input that it fails.",
                number=number,
                cards=judge_input(result).replace("\n", " "),
            )
        )
    if number not in outputs:
        raise UnreadableError(Message("The output for input {number} is missing.", number=number))
    printed = outputs[number]
    if printed.startswith(_CRASHED):
        error = quote(printed.removeprefix(_CRASHED))
        fault = Message("Your program crashed: {error}", error=error)
        return Attempt(result, printed, None, Grade.WRONG, fault)
    return read_output(result, printed)


def _lines(text: str) -> list[str]:
    """Without empty ones, and without the fences of a code block."""
    lines = (line.strip() for line in text.splitlines())
    return [line for line in lines if not re.fullmatch(r"`*|```\w+", line)]
