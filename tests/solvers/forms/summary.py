"""What was read, short enough for a table of cases.

SET cards are number, colour, shading (Full, sTriped, Open) and shape, as in "2RTO 1GFD". A turn is
"9H: 2C TD", and a flip "fronts/backs". Samples are joined by " | ", and end in ✓ or ✗ where the
text gives the output. A "?" marks a doubt, and a "!" a sample that could not be read.
"""

import pytest

from solvers import PuzzleError
from tests.solvers.records import read

LETTERS = {
    "red": "R", "green": "G", "purple": "P",
    "solid": "F", "striped": "T", "open": "O",
    "oval": "O", "squiggle": "S", "diamond": "D",
}  # fmt: skip
AGREEMENT = {None: "", True: " ✓", False: " ✗"}


def summary(text):
    return " | ".join(
        _cards(record)
        + AGREEMENT[record.get("agrees")]
        + " ?" * ("doubts" in record)
        + " !" * ("unread" in record)
        for record in read(text)
    )


def refusal(text):
    with pytest.raises(PuzzleError) as raised:
        read(text)
    return str(raised.value)


def _cards(record):
    if record["puzzle"] == "flip":
        return "/".join(" ".join(map(str, record[side])) for side in ("fronts", "backs"))
    if record["puzzle"] == "maumau":
        return f"{record['table']}: {' '.join(record['hand'])}"
    return " ".join(
        "".join(LETTERS.get(word, word) for word in card.split()) for card in record["cards"]
    )
