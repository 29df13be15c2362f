"""Running a student's program as the student would, and asking Kibitz about its outputs."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from solvers.attempts import Attempt
from solvers.bugs import likely_causes, read_outputs, telling_inputs
from solvers.judge_forms import Asked, PuzzleName, judge_input


def outputs(puzzle: PuzzleName, source: str, inputs: Iterable[Asked]) -> Iterator[str]:
    """What the program prints for each. It gets the text that Kibitz shows."""
    program: dict[str, Any] = {}
    for each in inputs:
        try:
            if "solve" not in program:
                exec(source, program)
            yield str(program["solve"](*_arguments(puzzle, judge_input(each))))
        except Exception as error:
            yield type(error).__name__


def try_the_inputs(puzzle: PuzzleName, source: str) -> list[Attempt]:
    return read_outputs(puzzle, "\n".join(outputs(puzzle, source, telling_inputs(puzzle))))


def named_cause(attempts: list[Attempt]) -> str | None:
    causes = likely_causes(attempts)
    return causes[0].cause if len(causes) == 1 else None


def _arguments(puzzle: PuzzleName, text: str) -> list[object]:
    lines = text.splitlines()
    match puzzle:
        case "set":
            return [re.findall("[A-Z]+", line) for line in lines]
        case "flip":
            return [json.loads(line) for line in lines]
        case "maumau":
            return [lines[0], lines[1].split()]
