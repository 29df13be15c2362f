"""What the reader makes of a text, as `kibitz solve --json` prints it."""

import json

from solvers import PuzzleError
from solvers.records import records
from solvers.solve import solve_samples


def read(text):
    return json.loads(json.dumps(records(solve_samples(text))))


def doubts(text):
    return [doubt for record in read(text) for doubt in record.get("doubts", ())]


def sure_records(text):
    """Empty if the text is refused, or answered with a doubt."""
    try:
        return [] if doubts(text) else read(text)
    except PuzzleError:
        return []


def assert_reads(text, expected):
    """Only the keys that are expected are compared."""
    found = read(text)
    assert len(found) == len(expected)
    assert [
        {key: got.get(key) for key in want} for got, want in zip(found, expected, strict=True)
    ] == expected
