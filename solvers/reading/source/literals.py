"""The literals of source code that may be part of a test case."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from solvers.reading.clean import plain_lines
from solvers.reading.preview import count_cards
from solvers.reading.sets.lexicon import LEXICON as SET_WORDS
from solvers.reading.words import split_words

# An escaped quote opens no string, or an unclosed one would be searched again from each of them.
_ONE_LINE_STRING = r"""(?<!\\)"(?:[^"\\\n]|\\.)*+"|(?<![\w\\])'(?:[^'\\\n]|\\.)*+'"""
_STRINGS = (
    r'"""[\w\s]{1,400}"""',
    r"'''[\w\s]{1,400}'''",
    r'(?<=[(=,:] |.\()"[\w\s]{1,400}"',  # what cleaning makes of a string in backticks
    r'R"\([\w\s]{1,400}\)"',
    _ONE_LINE_STRING,
)
STRING = re.compile("|".join(_STRINGS))

_LIST = r"[\[{(]\s*+(?=[^\]})]{0,20}\d)(?:[-\w.]++[\s,]++)*+(?:[-\w.]++\s*+)?[\]})]"
_TOKEN = re.compile(
    rf"""(?P<lists>[\[{{(]\s*+(?:{_LIST}\s*+,\s*+)++(?:{_LIST}\s*+)?[\]}})])"""
    rf"""|(?P<list>{_LIST})"""
    rf"""|(?P<words>[\[{{(]\s*+(?:(?:{_ONE_LINE_STRING}|\d)\s*+,?\s*+){{2,4}}[\]}})])"""
    rf"""|(?P<string>{STRING.pattern})"""
    r"""|(?P<value>(?<![\w.])(?:-?\d++|(?i:true|false|yes|no))\b(?!\.))"""
)
_VALUE = re.compile(r"-?\d+|(?i:true|false|yes|no)")
_ONLY_NUMBERS = re.compile(r"[\d\s,\[\]/]+")
_AFTER_A_NAME = re.compile(r"[\w\])>]\Z")
_MAKES_A_LIST = re.compile(r"(?i)(?:list|array|vec|seq|tuple|of|\bc)\Z")
_DIGIT_CODE = re.compile("[012]{4}")
_MISTYPED_CARD = re.compile(r"\d\d?[A-Z]|[TJQKA][A-Z]|[A-Z][CDHS]")
_REACH = 80


class Kind(Enum):
    NUMBERS = auto()
    SET_CARDS = auto()
    PLAYING_CARDS = auto()
    VALUE = auto()
    """One number, truth value, YES or NO."""


class Content(NamedTuple):
    kind: Kind
    text: str
    size: int = 1


class Literal(NamedTuple):
    kind: Kind
    text: str
    size: int
    """How many cards it holds, or how many lists of numbers."""
    start: int
    end: int
    line: int
    before: str
    """The end of what precedes it on its line."""
    after: str
    """The start of what follows it, up to a line break that is not the first after a comma."""


def find_literals(code: str) -> Iterator[Literal]:
    place = line = counted = 0
    while token := _TOKEN.search(code, place):
        start, end = token.span()
        before = code[max(start - _REACH, 0) : start].rpartition("\n")[2]
        after = code[end : end + _REACH].replace(",\n", ", ", 1).partition("\n")[0]
        if content := _content(token, before, after):
            line, counted = line + code.count("\n", counted, start), start
            yield Literal(*content, start, end, line, before, after)
        # Brackets that hold no literal as a whole may still hold several.
        is_done = content or token.lastgroup in ("string", "value")
        place = end if is_done else start + 1


def _content(token: re.Match[str], before: str, after: str) -> Content | None:
    text = token[0]
    match token.lastgroup:
        case "lists" if _is_data(text) and not _is_a_call(text, before):
            count = len(re.findall(_LIST, text[1:]))
            return Content(Kind.NUMBERS, text, count) if count > 1 else None
        case "list" if _is_data(text) and _stands_alone(text, before, after):
            return Content(Kind.NUMBERS, f"[{text[1:-1]}]")
        case "words" if (card := _cards(text)) and card.size == 1:
            has_a_value = any(word.key in ("yes", "no") for word in split_words(text))
            return None if has_a_value else card
        case "string":
            return _string(plain_lines(text.removeprefix("R").strip("\"'()")).strip())
        case "value":
            return Content(Kind.VALUE, text)
    return None


def _is_data(numbers: str) -> bool:
    """False for [i, 1], for the {0} that clears an array, and for steps like {0, 1, -1}."""
    items = re.findall(r"[-\w.]+", numbers)
    mostly_numbers = sum(item.lstrip("-")[:1].isdigit() for item in items) * 2 > len(items)
    return mostly_numbers and not ("0" in items and set(items) <= {"0", "1", "-1"})


def _is_a_call(text: str, before: str) -> bool:
    """Whether these brackets hold a call's arguments or an index, as in range(1, 9) and a[1]."""
    if text.startswith("{") or not _AFTER_A_NAME.search(before):
        return False
    return not (text.startswith("(") and _MAKES_A_LIST.search(before))


def _stands_alone(text: str, before: str, after: str) -> bool:
    """False for the list in [1] * 1000 or [1, 2][::-1], and for the number in "ans{2}"."""
    is_worked_on = before.rstrip().endswith(("*", "+")) or re.match(r" ?[*+]|\[", after)
    is_an_answer = text.startswith("{") and re.search(r"\bans\w*\Z", before)
    return not (is_worked_on or is_an_answer or _is_a_call(text, before))


def _string(text: str) -> Content | None:
    if _VALUE.fullmatch(text) and not _DIGIT_CODE.fullmatch(text):
        return Content(Kind.VALUE, text)
    if cards := _cards(text):
        return cards
    if _MISTYPED_CARD.fullmatch(text):
        return Content(Kind.PLAYING_CARDS, text)
    if _ONLY_NUMBERS.fullmatch(text) and len(re.findall(r"\d+", text)) > 1:
        is_whole = "\n" in text or "/" in text or text.count("[") > 1
        return Content(Kind.NUMBERS, text, 2 if is_whole else 1)
    return None


def _cards(text: str) -> Content | None:
    """The cards of a string that is mostly cards, unlike a test's title or "%2d"."""
    words = split_words(text)
    found = count_cards(words)
    mistyped = sum(bool(found.lexicon.typo_pattern.fullmatch(word.text)) for word in words)
    if not found.cards or max(found.words, mistyped) * 2 <= len(words) or "%" in text:
        return None
    kind = Kind.SET_CARDS if found.lexicon is SET_WORDS else Kind.PLAYING_CARDS
    return Content(kind, text, found.cards)
