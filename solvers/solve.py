"""Read a text, and solve whichever of the three puzzles it holds."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.attempts import Attempt, read_output
from solvers.flip import solve as flip
from solvers.judge_forms import Asked
from solvers.maumau import solve as maumau
from solvers.maumau.questions import TableQuestion
from solvers.maumau.rules import BASIC, Rules
from solvers.reading import Reading, read
from solvers.reading.expected import Result, agrees
from solvers.reading.outcome import Puzzle, Refusal, in_sample, not_compared
from solvers.sets import solve as sets
from solvers.sets.board import Board


class Solved(NamedTuple):
    result: Result
    doubts: Sequence[str] = ()
    expected: str | None = None
    """The output that the paste gives for this sample, as written."""
    agrees: bool | None = None
    """None where there was no output to compare with."""
    attempt: Attempt | None = None
    """What the asker's own program printed, in a judge's log."""
    is_an_excerpt: bool = False
    """Whether prose or code around the sample was skipped."""
    table_question: TableQuestion | None = None
    """If the asker should say which card is on the table. `result` then rests on a guess."""


def solve_samples(text: str, usual: Rules = BASIC) -> list[Solved | Refusal]:
    """One outcome a sample. Raises if none can be read."""
    readings = read(text, usual=usual)
    return [_solved(each) if isinstance(each, Reading) else each for each in readings]


def solve(puzzle: Puzzle) -> Result:
    match puzzle:
        case flip.Row():
            return flip.solve(puzzle)
        case maumau.Turn():
            return maumau.check(puzzle)
        case Board(cards=[_, _]):
            return sets.complete(puzzle)
        case _ if len(puzzle.names) == 3:
            return sets.check(puzzle)
        case _:
            return sets.search(puzzle)


def doubts_of(samples: Sequence[Solved | Refusal]) -> list[str]:
    """What the asker should confirm. A doubt about only some samples has the sample's number."""
    solved = {n: sample for n, sample in enumerate(samples, 1) if isinstance(sample, Solved)}
    shared_by_all = set.intersection(*(set(sample.doubts) for sample in solved.values()))
    doubts = (
        doubt if doubt in shared_by_all else in_sample(number, doubt)
        for number, sample in solved.items()
        for doubt in sample.doubts
    )
    return list(dict.fromkeys(doubts))  # each only once, in order


def attempts_of(samples: Sequence[Solved | Refusal]) -> list[Attempt]:
    return [sample.attempt for sample in samples if isinstance(sample, Solved) and sample.attempt]


def is_an_excerpt(samples: Sequence[Solved | Refusal]) -> bool:
    return any(isinstance(sample, Solved) and sample.is_an_excerpt for sample in samples)


def unread(samples: Sequence[Solved | Refusal]) -> list[str]:
    """Why each refused sample could not be read."""
    return [
        in_sample(number, sample.error.message)
        for number, sample in enumerate(samples, start=1)
        if isinstance(sample, Refusal)
    ]


def _solved(reading: Reading[Puzzle]) -> Solved:
    result = solve(reading.puzzle)
    agreement = agrees(result, reading.expected) if reading.expected else None
    if reading.expected and agreement is None:
        reading = reading.with_doubts([not_compared(reading.expected)])
    attempt = None
    if reading.own_output is not None and isinstance(result, Asked):
        attempt = read_output(result, reading.own_output, reading.expected)
    return Solved(
        result,
        reading.doubts,
        reading.expected,
        agreement,
        attempt,
        reading.is_an_excerpt,
        reading.table_question,
    )
