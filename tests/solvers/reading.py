"""What the reader makes of a text, as `kibitz solve --json` prints it."""

import json

from bot.replies.records import record
from solvers.detect import solve_text


def read(text):
    return json.loads(json.dumps([record(solved) for solved in solve_text(text)]))


def assert_reads(text, expected):
    """Only the keys that are expected are compared."""
    found = read(text)
    assert len(found) == len(expected)
    assert [
        {key: got.get(key) for key in want} for got, want in zip(found, expected, strict=True)
    ] == expected
