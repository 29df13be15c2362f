"""Cut a paste into its samples. Where a page labels them, its prose and code are left behind."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from solvers.text.tokens import Token, tokenize

IsData = Callable[[Token], bool]

_LABEL = re.compile(
    r"""
    \b(?:sample\ |example\ |test\ |expected\ )?
    (?: (?P<input>input|eingabe) | (?P<output>output|returns|ausgabe|expected|answer(?=\ ?:)) )
    (?:\ ?copy)?\b(?!\()
    (?:\ \#?\d\d?  # the sample's number, if its content follows
       (?=\ {0,3}:|\ {0,3}\n\s{0,9}(?:copy\s{1,9})?(?:[\d\[{]|\w\w\b|yes\b|fronts|backs)))?
    [ *_]{0,4}[:=]?[*_]{0,2}(?:\s{1,9}copy\b)?
    | \b(?P<example>(?:examples?|samples?|beispiele?|(?:test\ )?case|test)(?:\ \#?\d\d?\b(?![,/]))?)
      \ {0,3}(?:[:.)]|(?=\n|\ {0,3}(?:input|\d\d?[.)])))
    | \b(?P<end>explanation|constraints|notes?|solution|follow[ -]up|erkl\wrung)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
_EXAMPLE_NUMBER = re.compile(r"(?<!\S)\d\d?[.)]\s{1,40}(?=[{\[])")
_SENTENCE_END = re.compile(r"[^\W\d][\"')}\]]?[.!?:]\s")
_EXPECTED = re.compile(
    r"""\s*(?: [{\[][^{}\[\]]{1,200}[}\]]
         | (?:[123]|one|two|three)(?:\ [^\W\d]+){3}(?=\.?\ *(?:\n|$))
         | ["']?(?:yes|no|true|false|ja|nein|-?\d{1,12})\b["']? )""",
    re.IGNORECASE | re.VERBOSE,
)
_QUESTION_KEYS = {"first", "second", "cards", "fronts", "backs", "table", "hand", "input"}
_ANSWER_KEYS = ("answer", "output", "expected", "returns", "third")


class Sample(NamedTuple):
    text: str
    expected: str | None = None


class _Section(NamedTuple):
    kind: str | None
    text: str


def split_samples(text: str, is_data: IsData) -> list[Sample]:
    """`is_data` tells the words of a puzzle from those of a sentence."""
    if samples := _json_samples(text):
        return samples
    sections = _sections(text)
    return (
        list(_labelled_inputs(sections, is_data))
        or list(_before_outputs(sections, is_data))
        or list(_under_headings(sections, is_data))
        or [Sample(text)]
    )


def _json_samples(text: str) -> list[Sample]:
    """Objects such as {"fronts": …, "backs": …, "answer": …}: alone, in a list, or one a line."""
    if not text.lstrip().startswith(("{", "[")):
        return []
    for document in (text, "[" + ",".join(filter(str.strip, text.split("\n"))) + "]"):
        try:
            data = json.loads(document, parse_int=str, parse_float=str, object_pairs_hook=_object)
        except ValueError:
            continue
        objects = data if isinstance(data, list) else [data]
        if all(isinstance(each, dict) and _is_question(each) for each in objects):
            return [_json_sample(each) for each in objects]
    return []


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {key.lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        raise ValueError("a repeated key would lose its first value")
    return fields


def _is_question(fields: dict[str, object]) -> bool:
    return not _QUESTION_KEYS.isdisjoint(fields) and any(
        key in fields for key in (*_ANSWER_KEYS, "sets")
    )


def _json_sample(fields: dict[str, object]) -> Sample:
    def written(value: object) -> str:
        return (
            value
            if isinstance(value, str)
            else json.dumps(value, ensure_ascii=False).replace('"', "")
        )

    results = {*_ANSWER_KEYS, "puzzle", "sets", "flip", "playable", "agrees", "named", "blocked"}
    question = "\n".join(
        f"{key}: {written(value)}" for key, value in fields.items() if key not in results
    )
    expected = next((written(fields[key]) for key in _ANSWER_KEYS if key in fields), None)
    return Sample(question, expected)


def _sections(text: str) -> list[_Section]:
    labels = list(_LABEL.finditer(text))
    ends = [label.start() for label in labels] + [len(text)]
    return [
        _Section(None, text[: ends[0]]),
        *(
            _Section(label.lastgroup, text[label.end() : end])
            for label, end in zip(labels, ends[1:], strict=True)
        ),
    ]


def _is_puzzle(text: str, is_data: IsData) -> bool:
    """Mostly cards, as against a description of the input that mentions a few."""
    tokens = tokenize(text)
    return sum(map(is_data, tokens)) * 2 > len(tokens)


def _expected(section: _Section) -> re.Match[str] | None:
    return _EXPECTED.match(section.text) if section.kind == "output" else None


def _labelled_inputs(sections: list[_Section], is_data: IsData) -> Iterator[Sample]:
    for section, following in pairwise([*sections, _Section(None, "")]):
        if section.kind != "input":
            continue
        expected = _expected(following)
        text = section.text if expected else _up_to_the_prose(section.text, is_data)
        # A short input with an output is a sample however badly it is mistyped.
        if _is_puzzle(text, is_data) or (
            expected and 0 < len(text.split()) <= 12 and "." not in text
        ):
            yield Sample(text, expected[0].strip() if expected else None)


def _up_to_the_prose(text: str, is_data: IsData) -> str:
    kept: list[str] = []
    for line in text.strip().split("\n"):
        if sum(not is_data(token) for token in tokenize(line)) >= 3 and not _is_puzzle(
            line, is_data
        ):
            break
        kept.append(line)
    return "\n".join(kept)


def _before_outputs(sections: list[_Section], is_data: IsData) -> Iterator[Sample]:
    """Samples with a label on the answer alone, as in "{…} {…} Returns: {…}"."""
    last = ""
    for previous, section in pairwise(sections):
        answered = _expected(previous)
        text = _after_the_prose(previous.text[answered.end() if answered else 0 :])
        expected = _expected(section)
        if expected and any(map(is_data, tokenize(text)[-2:])):
            yield Sample(text, expected[0].strip())
            last = section.text[expected.end() :] if section is sections[-1] else ""
    if _is_puzzle(last, is_data) and not _SENTENCE_END.search(last + " "):
        yield Sample(last)  # the final question, left unanswered


def _after_the_prose(text: str) -> str:
    text = _EXAMPLE_NUMBER.split(text)[-1]
    prose, brace, cards = text.rpartition("{")
    prose, first_brace, first_card = prose.rpartition("{")
    if first_brace and prose.rstrip().endswith((".", "!", "?")):
        return first_brace + first_card + brace + cards
    return text


def _under_headings(sections: list[_Section], is_data: IsData) -> Iterator[Sample]:
    for section in sections:
        if section.kind == "example" and _is_puzzle(
            text := _up_to_the_prose(section.text, is_data), is_data
        ):
            yield Sample(text)
