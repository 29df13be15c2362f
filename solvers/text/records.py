"""Samples kept as data: JSON objects, or the rows of a table with a column for the answer."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from solvers.text.tables import read_table

_QUESTIONS = (("input",), ("cards",), ("first", "second"), ("fronts", "backs"), ("table", "hand"))
_ANSWER_KEYS = ("expected", "answer", "output", "returns", "third")
_RESULT_KEYS = {*_ANSWER_KEYS, "sets"}

QUESTION_KEYS = frozenset(key for question in _QUESTIONS for key in question)


class Record(NamedTuple):
    question: str
    answer: str | None


def read_records(text: str) -> list[Record]:
    """Empty unless the whole text is such data."""
    rows = _json_objects(text) or _table_rows(text)
    if len(rows) == 1 and _RESULT_KEYS.isdisjoint(rows[0]):
        return []  # a single question, which the readers take as it stands
    records = [record for row in rows if (record := _record(row))]
    return records if len(records) == len(rows) else []


def _record(fields: Mapping[str, object]) -> Record | None:
    keys = [key for question in _QUESTIONS if fields.keys() >= set(question) for key in question]
    if not keys:
        return None
    question = "\n".join(f"{key}: {_written(fields[key])}" for key in keys)
    answer = next((_written(fields[key]) for key in _ANSWER_KEYS if key in fields), None)
    return Record(question.removeprefix("input: "), answer)


def _written(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return json.dumps(value, ensure_ascii=False).replace('"', "")


def _json_objects(text: str) -> list[Mapping[str, object]]:
    """One object, a list of them (perhaps under a key), or one a line."""
    if "{" not in text or not text.lstrip().startswith(("{", "[")):
        return []
    data = _load(text) or _load("[" + ",".join(filter(str.strip, text.split("\n"))) + "]")
    if isinstance(data, dict) and len(data) == 1 and QUESTION_KEYS.isdisjoint(data):
        (data,) = data.values()
    objects = data if isinstance(data, list) else [data]
    return [each if isinstance(each, dict) else {} for each in objects]


def _load(document: str) -> object:
    try:
        # Numbers stay as written, and cleaning has turned each "\n" into a real line break.
        return json.loads(
            document, strict=False, parse_int=str, parse_float=str, object_pairs_hook=_object
        )
    except (ValueError, RecursionError):
        return None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {key.lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        raise ValueError("a repeated key would lose its first value")
    return fields


def _table_rows(text: str) -> list[Mapping[str, object]]:
    for question in _QUESTIONS:
        columns = {key: frozenset([key]) for key in question} | {"answer": frozenset(_ANSWER_KEYS)}
        table = read_table(text, columns, delimiters="\t;,|")
        if table and all(row["answer"] for row in table.rows):
            return list(table.rows)
    return []
