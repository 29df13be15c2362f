"""Running a student's program as the student would, and asking Kibitz about its outputs."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from solvers.attempts import Attempt
from solvers.judge_forms import Asked, PuzzleName, judge_input
from solvers.outputs import inputs, read_outputs
from solvers.practice import INPUTS_BY_HAND


def outputs(puzzle: PuzzleName, source: str, asked: Iterable[Asked]) -> Iterator[str]:
    """What the program prints for each. It gets the text that Kibitz shows."""
    program: dict[str, Any] = {}
    for each in asked:
        try:
            if "solve" not in program:
                exec(source, program)
            yield str(program["solve"](*_arguments(puzzle, judge_input(each))))
        except Exception as error:
            yield f"crashed: {type(error).__name__}"


def in_one_run(puzzle: PuzzleName, source: str) -> list[Attempt]:
    printed = enumerate(outputs(puzzle, source, inputs(puzzle)), start=1)
    return read_outputs(puzzle, "".join(f"<case {n}>{output}</case>" for n, output in printed))


def by_hand(puzzle: PuzzleName, source: str) -> list[Attempt]:
    printed = enumerate(outputs(puzzle, source, inputs(puzzle)[:INPUTS_BY_HAND]), start=1)
    return read_outputs(puzzle, "".join(f"Case {n}: {output}\n" for n, output in printed))


def _arguments(puzzle: PuzzleName, text: str) -> list[object]:
    lines = text.splitlines()
    match puzzle:
        case "set":
            return [re.findall("[A-Z]+", line) for line in lines]
        case "flip":
            return [json.loads(line) for line in lines]
        case "maumau":
            return [lines[0], lines[1].split()]
