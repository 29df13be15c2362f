"""Samples kept as data. JSON objects and the rows of a table become labelled fields."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from solvers.errors import UnreadableError
from solvers.messages import Message, Term, quote
from solvers.reading.clean import check_depth, clean, clean_fields, plain_lines
from solvers.reading.fillers import word_set
from solvers.reading.flip.lexicon import SIDES
from solvers.reading.maumau.lexicon import HAND_WORDS, TABLE_WORDS
from solvers.reading.outcome import Page, Sample
from solvers.reading.preview import puzzles_in_prose
from solvers.reading.sections import OWN_OUTPUTS, Heading, as_heading
from solvers.reading.sets.lexicon import HEADINGS
from solvers.reading.sheets import Columns, Sheet, find_columns, find_sheets
from solvers.sets.cards import Feature

_TURN = {"table": TABLE_WORDS, "hand": HAND_WORDS | word_set("hold holding card cards karten")}
_PAIR = {"first": word_set("first"), "second": word_set("second")}
_TEXT = {"text": word_set("input cards board")}
_ANSWERS = ("expected", "want", "answer", "ans", "output", "out", "returns", "result", "third")
_QUESTIONS = (HEADINGS, SIDES, _TURN, _PAIR, _TEXT)
_RESULTS = word_set("puzzle playable sets doubts explanation")
_COLUMN_NAMES = {
    **{feature.label: feature.label for feature in Feature},
    "fronts": Term("name of a column", "fronts"),
    "backs": Term("name of a column", "backs"),
}

_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[a-z]+")

_Cell = str | list[str]


class _Entry(NamedTuple):
    """One JSON object or one row."""

    question: Columns
    fields: dict[str, list[_Cell]]
    """Under each label, a cell for each of its columns."""
    others: list[str]
    expected: str | None
    own_output: str | None

    @property
    def is_one_card(self) -> bool:
        if self.question is not SIDES or self.expected:
            return self.question is HEADINGS
        return all(isinstance(cell, str) and "[" not in cell for cell, *_ in self.fields.values())


def read_json(text: str) -> Page:
    """The samples of a JSON document. Any other text has none."""
    return Page(list(map(_cleaned, _samples(list(_objects(_json(text)))))))


def _cleaned(sample: Sample) -> Sample:
    """Clean the inputs. The outputs stay as they are written, to be graded."""
    if isinstance(sample.content, str):
        return sample._replace(content=plain_lines(clean(sample.content)))
    return sample._replace(content=clean_fields(sample.content))


def read_table(text: str) -> Page:
    """The samples in the rows of a table. The lines above its header are taken for a title."""
    for sheet in find_sheets(text, _QUESTIONS):
        if records := _rows(sheet):
            return Page(list(_samples(records)), list(puzzles_in_prose(sheet.above)))
    return Page([])


def _rows(found: Sheet) -> list[_Entry]:
    header = _Header(found.header)
    records = [record for row in found.rows if (record := header.record(row))]
    # Without an answer in each row, "Input" is a page's heading, and "Cards" a list's.
    if records and records[0].question in (_PAIR, _TEXT) and not all(r.expected for r in records):
        return []
    if records:
        records[0].others.append(found.above)
    return records


def _samples(records: Sequence[_Entry]) -> Iterator[Sample]:
    """Rows of one card each make one sample. A row with no table card adds to the hand above."""
    groups: list[list[_Entry]] = []
    for record in records:
        previous = groups[-1][-1] if groups else None
        if previous is None or not _continues(previous, record):
            groups.append([])
        groups[-1].append(record)
    for group in groups:
        first = group[0]
        fields = {label: _field(label, group) for label in first.question}
        if first.question is _TEXT:
            text = fields["text"]
            content = text if isinstance(text, str) else "\n".join(text)
            yield Sample(content, first.expected, first.own_output)
        else:
            others = [cell for record in group for cell in record.others]
            yield Sample({**fields, "others": others}, first.expected, first.own_output)


def _continues(previous: _Entry, record: _Entry) -> bool:
    if previous.question is not record.question:
        return False
    if record.question is _TURN:
        return not any(record.fields["table"])
    return previous.is_one_card and record.is_one_card


def _field(label: str, group: Sequence[_Entry]) -> _Cell:
    cells = [cell for record in group for cell in record.fields[label]]
    if group[0].is_one_card:
        if len(cells) > len(group):
            raise UnreadableError(
                Message(
                    "More than one column is for {name}. Keep one of them.",
                    name=quote(_COLUMN_NAMES[label]),
                )
            )
        return list(map(_flat, cells))
    if len(cells) == 1:
        is_an_empty_hand = label == "hand" and not cells[0]
        return [""] if is_an_empty_hand else cells[0]
    return [item for cell in cells for item in ([cell] if isinstance(cell, str) else cell) if item]


class _Header:
    """What the keys of an object or the headings of a table stand for."""

    def __init__(self, header: Sequence[str]) -> None:
        self._header = header
        self._question: Columns = next((q for q in _QUESTIONS if find_columns(header, q)), {})
        self._places = find_columns(header, self._question)
        names = [_WORD.findall(name.lower())[:1] for name in header]
        self._expected = next((names.index([name]) for name in _ANSWERS if [name] in names), None)
        owns = (
            place
            for place, name in enumerate(header)
            if place != self._expected and as_heading(name) in (Heading.OUTPUT, *OWN_OUTPUTS)
        )
        self._own = None if self._expected is None else next(owns, None)
        used = {self._expected, self._own, *chain.from_iterable(self._places.values())}
        self._others = [
            place
            for place, name in enumerate(header)
            if place not in used and name.lower() not in _RESULTS
        ]

    def record(self, cells: Sequence[_Cell]) -> _Entry | None:
        fields = {label: [cells[p] for p in places] for label, places in self._places.items()}
        if not any(map(any, fields.values())):
            return None
        others = [f"{self._header[place]}: {_flat(cells[place])}" for place in self._others]
        expected = None if self._expected is None else _output(cells[self._expected])
        own_output = None if self._own is None else _output(cells[self._own])
        return _Entry(self._question, fields, others, expected or None, own_output)


def _objects(data: object) -> Iterator[_Entry]:
    """The outermost objects that hold a question or a card."""
    if isinstance(data, dict):
        record = _Header([_CAPITAL.sub(" ", key) for key in data]).record(
            list(map(_cell, data.values()))
        )
        is_outer = not record or record.question is _TEXT
        inner = [each for value in data.values() for each in _objects(value)] if is_outer else []
        if inner:
            yield from inner
        elif record:
            yield record
    elif isinstance(data, list):
        found = [list(_objects(item)) for item in data]
        if all(found):  # or one of them would be lost
            yield from chain.from_iterable(found)


def _cell(value: object) -> _Cell:
    return list(map(_written, value)) if isinstance(value, list) else _written(value)


def _flat(cell: _Cell) -> str:
    return cell if isinstance(cell, str) else f"[{', '.join(cell)}]"


def _output(cell: _Cell) -> str:
    """Some judges keep an output as the list of its lines."""
    return cell[0] if isinstance(cell, list) and len(cell) == 1 else _flat(cell)


def _written(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return json.dumps(value, ensure_ascii=False).replace('"', "")


def _json(text: str) -> object:
    """One document, or one a line. It may stand in a code block."""
    text = text.strip("\ufeff` \t\r\n").removeprefix("json").lstrip()
    if "{" not in text or not text.startswith(("{", "[")):
        return None
    check_depth(text)
    return _load(text) or _load("[" + ",".join(filter(str.strip, text.split("\n"))) + "]")


def _load(document: str) -> object:
    try:
        # Numbers stay as written, and people break lines inside a string.
        return json.loads(
            document, strict=False, parse_int=str, parse_float=str, object_pairs_hook=_object
        )
    except (ValueError, RecursionError):
        return None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a repeated key would lose its first value")
    return fields
