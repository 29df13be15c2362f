"""Tables under a header row, as spreadsheets save them and as people type them."""

import csv
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from solvers.errors import UnreadableError, quote
from solvers.text.tokens import fold, words

Columns = Mapping[str, frozenset[str]]
"""The wanted columns by name, each with the words that may head it."""

_HEADER_SEARCH_LINES = 40
_LONGEST_HEADER = 400
_WORD = re.compile(r"[^\W_]+")
_LABELLED_VALUE = re.compile(r"[=:\[{]|\b\d")
_ZERO_DECIMALS = r"(\d+)[.,]00?"
_SHORT_WORDS = words("of my on in up")


class Table(NamedTuple):
    above: str
    """The titles before the header, for the caller to check that they hold no cards."""
    rows: list[dict[str, str]]


def read_table(text: str, columns: Columns, delimiters: str = "\t;,| ") -> Table | None:
    """The wanted columns, in any order. None if no line heads them all."""
    for line, keys in _possible_headers(text[: _HEADER_SEARCH_LINES * _LONGEST_HEADER]):
        if any(map(keys.isdisjoint, columns.values())):
            continue
        for delimiter in filter(line.__contains__, delimiters):
            header = _cells(line, delimiter)
            is_a_sentence = delimiter == " " and len(header) > len(columns) + 1
            if not is_a_sentence and (places := _find_columns(header, columns)):
                above, _, body = f"\n{text}".partition(f"\n{line}\n")
                return Table(above, list(_rows(body, delimiter, header, places)))
    return None


def without_zero_decimals(cell: str) -> str:
    """A spreadsheet may save 3 as "3.0", or in German as "3,00"."""
    match = re.fullmatch(_ZERO_DECIMALS, cell)
    return match[1] if match else cell


@lru_cache(maxsize=1)  # each kind of table looks for its header in the same text
def _possible_headers(text: str) -> list[tuple[str, set[str]]]:
    """The lines without values, as against "front: 3, back: 5", and with something under them."""
    lines = list(filter(_WORD.search, text.split("\n")))[:-1]
    return [
        (line, set(_WORD.findall(fold(line))))
        for line in lines[:_HEADER_SEARCH_LINES]
        if len(line) <= _LONGEST_HEADER and not _LABELLED_VALUE.search(line)
    ]


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise UnreadableError(f"The row {quote(line)} is not valid CSV.") from error
    return [cell.strip() for cell in cells]


def _find_columns(header: list[str], columns: Columns) -> dict[str, int]:
    headings = [_WORD.findall(fold(cell)) for cell in header]
    places = {}
    for name, synonyms in columns.items():
        matches = [place for place, heading in enumerate(headings) if _heads(heading, synonyms)]
        # "Shape" is a better match than "Number of shapes".
        best = [place for place in matches if len(headings[place]) == 1] or matches
        if len(best) != 1:
            return {}
        places[name] = best[0]
    return places if len(set(places.values())) == len(columns) else {}


def _heads(heading: list[str], synonyms: frozenset[str]) -> bool:
    holds_a_card = any(len(word) == 2 and word not in _SHORT_WORDS for word in heading)
    return len(heading) <= 3 and not synonyms.isdisjoint(heading) and not holds_a_card


def _has_an_index(lines: list[str], width: int) -> bool:
    """Whether a column without a heading counts the rows from 0, as in a printed data frame."""
    return all(
        len(cells) == width + 1 and cells[0] == str(number)
        for number, cells in enumerate(map(str.split, lines))
    )


def _rows(
    body: str, delimiter: str, header: list[str], places: dict[str, int]
) -> Iterator[dict[str, str]]:
    last = len(header) - 1
    lines = list(filter(_WORD.search, body.split("\n")))
    has_an_index = delimiter == " " and _has_an_index(lines, len(header))
    for line in lines:
        cells = _cells(line, delimiter)[has_an_index:]
        if cells == header:
            continue
        if any(cells[last + 1 :]):
            # A hand may run on. In any other column, the extra cells would pass unread.
            if last not in places.values():
                raise UnreadableError(f"The row {quote(line)} has more cells than the header.")
            cells[last] = delimiter.join(cells[last:])
        cells += [""] * (len(header) - len(cells))
        yield {name: cells[place] for name, place in places.items()}
