"""Tables under a header row, as spreadsheets save them and as people type them."""

import csv
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solvers.errors import UnreadableError, quote
from solvers.text.tokens import fold

_DELIMITERS = "\t;,| "
_HEADER_SEARCH_LINES = 40
_LONGEST_HEADER = 400
_WORD = re.compile(r"[^\W_]+")


class Table(NamedTuple):
    above: str
    """The titles before the header, for the caller to check that they hold no cards."""
    rows: list[dict[str, str]]


def read_table(text: str, columns: Mapping[str, frozenset[str]]) -> Table | None:
    """The wanted columns, found by any of their headings. None if no line heads them all."""
    lines = [line for line in text.split("\n") if _WORD.search(line)]
    for number, line in enumerate(lines[:_HEADER_SEARCH_LINES]):
        if len(line) > _LONGEST_HEADER or number + 1 == len(lines):
            continue
        for delimiter in filter(line.__contains__, _DELIMITERS):
            header = _cells(line, delimiter)
            if places := _find_columns(header, columns, loosely=delimiter != " "):
                rows = _rows(lines[number + 1 :], delimiter, header, places)
                return Table("\n".join(lines[:number]), list(rows))
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise UnreadableError(f"The row {quote(line)} is not valid CSV.") from error
    return [cell.strip() for cell in cells]


def _find_columns(
    header: list[str], columns: Mapping[str, frozenset[str]], *, loosely: bool
) -> dict[str, int]:
    headings = [_WORD.findall(fold(cell)) for cell in header]
    if any(re.search(r"[=:\[{]|\b\d", cell) for cell in header):
        return {}  # labels with their values, as in "front: 3, back: 5"
    if not loosely and len(header) > len(columns) + 1:
        return {}  # a sentence
    places = {}
    for name, synonyms in columns.items():
        matches = [
            place
            for place, heading in enumerate(headings)
            if len(heading) <= 3 and not synonyms.isdisjoint(heading) and not _has_code(heading)
        ]
        exact = [place for place in matches if len(headings[place]) == 1] or matches
        if not exact:
            return {}
        if len(exact) > 1:
            return {}
        places[name] = exact[0]
    return places if len(set(places.values())) == len(columns) else {}


def _has_code(heading: list[str]) -> bool:
    return any(len(word) == 2 and word not in ("of", "my", "on", "in", "up") for word in heading)


def _rows(
    lines: list[str], delimiter: str, header: list[str], places: dict[str, int]
) -> Iterator[dict[str, str]]:
    for line in lines:
        cells = _cells(line, delimiter)
        if cells == header or line.startswith("#"):
            continue
        if any(cells[len(header) :]):
            raise UnreadableError(f"The row {quote(line)} has more cells than the header.")
        cells += [""] * (len(header) - len(cells))
        yield {name: cells[place] for name, place in places.items()}
