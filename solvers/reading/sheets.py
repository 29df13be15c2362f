"""Tables under a header row, as spreadsheets save them and as people type them."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from solvers.errors import UnreadableError
from solvers.messages import Message, quote
from solvers.reading.fillers import CONJUNCTIONS, word_set
from solvers.reading.words import fold

Columns = Mapping[str, frozenset[str]]
"""The wanted columns by label, each with the words that may head it."""

_HEADER_SEARCH_LINES = 40
_LONGEST_HEADER = 400
_DELIMITERS = "\t;,| "
_WORD = re.compile(r"[^\W\d_]+")
_CONTENT = re.compile(r"[^\W_]|[♠♣♥♦\U0001f0a0-\U0001f0ff]")
_VALUE = re.compile(r"[=:\[{♠♣♥♦]|\b\d\w|(?<![a-z] )\b\d|\d [^\d\s|]")
_REMARK = re.compile(r"\([^()]*+\)")
_ZERO_DECIMALS = re.compile(r"(\d+)[.,]00?")
_IN_ANY_HEADING = word_set("""
    card cards side sides value values number numbers nums of the my your on in up down face symbols
    shapes player pile type sample karte karten der
""")


class Sheet(NamedTuple):
    above: str
    header: list[str]
    rows: list[list[str]]


def find_sheets(text: str, questions: Sequence[Columns]) -> Iterator[Sheet]:
    """The table under each line that heads all the columns of one of these questions."""
    lines = list(filter(_CONTENT.search, text.split("\n")))
    for place, line in enumerate(lines[: min(len(lines) - 1, _HEADER_SEARCH_LINES)]):
        if len(line) > _LONGEST_HEADER or _VALUE.search(line):
            continue
        keys = set(_WORD.findall(fold(line)))
        for columns in questions:
            if any(map(keys.isdisjoint, columns.values())):
                continue
            for delimiter in filter(line.__contains__, _DELIMITERS):
                header = _cells(line, delimiter)
                is_a_sentence = len(header) > len(columns) + 1 or not keys.isdisjoint(CONJUNCTIONS)
                if find_columns(header, columns) and not (delimiter == " " and is_a_sentence):
                    rows = list(_rows(lines[place + 1 :], delimiter, header))
                    if rows and _is_a_row(rows[0], columns):
                        yield Sheet("\n".join(lines[:place]), header, rows)


def find_columns(header: Sequence[str], columns: Columns) -> dict[str, list[int]]:
    """The places of each label's columns: one, or several that are numbered. Empty if any lacks."""
    headings = [tuple(_WORD.findall(fold(_REMARK.sub("", cell)))) for cell in header]
    found: dict[str, list[int]] = {}
    for label, names in columns.items():
        fitting = {
            heading
            for heading in headings
            if not names.isdisjoint(heading) and (names | _IN_ANY_HEADING).issuperset(heading)
        }
        fitting -= {headings[place] for places in found.values() for place in places}
        # "Shape" is a better match than "Number of shapes", and "Hand" than "Cards".
        best = {heading for heading in fitting if len(heading) == 1} or fitting
        best = {heading for heading in best if heading[0] == label} or best
        if len(best) != 1:
            return {}
        found[label] = [place for place, heading in enumerate(headings) if heading in best]
    return found


def without_zero_decimals(cell: str) -> str:
    """A spreadsheet may save 3 as "3.0", or in German as "3,00"."""
    match = _ZERO_DECIMALS.fullmatch(cell)
    return match[1] if match else cell


def _is_a_row(cells: Sequence[str], columns: Columns) -> bool:
    """False for a labelled or bracketed list, which shows that the header was only a title."""
    keys = _WORD.findall(fold(" ".join(cells)))
    is_cut = any(cell.count(a) != cell.count(b) for cell in cells for a, b in ("[]", "()", "{}"))
    has_a_label = any(label in keys or label.removesuffix("s") in keys for label in columns)
    return not is_cut and not has_a_label


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise UnreadableError(
            Message("The row {row} is not valid CSV. Check its quotation marks.", row=quote(line))
        ) from error
    return [cell.strip() for cell in cells]


def _rows(lines: Sequence[str], delimiter: str, header: list[str]) -> Iterator[list[str]]:
    """Rows with as many cells as the header. Extra cells join the last, as in a long hand."""
    rows = [cells for line in lines if (cells := _cells(line, delimiter)) != header]
    # A printed data frame counts its rows from 0, in a column without a heading.
    has_an_index = all(
        len(cells) == len(header) + 1 and cells[0] == str(number)
        for number, cells in enumerate(rows)
    )
    last = len(header) - 1
    for row in rows:
        cells = (row[1:] if has_an_index else row) + [""] * len(header)
        yield [*cells[:last], delimiter.join(filter(None, cells[last:]))]
