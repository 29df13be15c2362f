"""The literals of source code that may be part of a test case."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from solvers.reading.clean import plain_lines
from solvers.reading.sets.lexicon import LEXICON as SET_WORDS
from solvers.reading.shapes import count_cards
from solvers.reading.words import split_words

_ONE_LINE_STRING = r""""(?:[^"\\\n]|\\.)*+"|(?<!\w)'(?:[^'\\\n]|\\.)*+'"""
_STRINGS = (
    r'"""[\w\s]{1,400}"""',
    r"'''[\w\s]{1,400}'''",
    r'(?<=[(=,:] |.\()"[\w\s]{1,400}"',  # what cleaning makes of a string in backticks
    _ONE_LINE_STRING,
)
STRING = re.compile("|".join(_STRINGS))

_LIST = r"[\[{(]\s*+(?=[^\]})]{0,20}\d)(?:[-\w.]++\s*+,\s*+)*+(?:[-\w.]++\s*+)?[\]})]"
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
_COMPUTED_BEFORE, _COMPUTED_AFTER = re.compile(r"[*+] ?\Z"), re.compile(r" ?[*+]")


class Kind(Enum):
    NUMBERS = auto()
    SET_CARDS = auto()
    PLAYING_CARDS = auto()
    VALUE = auto()
    """One number, truth value, YES or NO."""


class Literal(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int
    size: int = 1
    """How many cards it holds, or how many lists of numbers."""


def find_literals(code: str) -> Iterator[Literal]:
    place = 0
    while token := _TOKEN.search(code, place):
        literal = _literal(code, token)
        if literal:
            yield literal
        # Brackets that hold no literal as a whole may still hold several.
        is_done = literal or token.lastgroup in ("string", "value")
        place = token.end() if is_done else token.start() + 1


def _literal(code: str, token: re.Match[str]) -> Literal | None:
    text, (start, end) = token[0], token.span()
    match token.lastgroup:
        case "lists" if len(lists := re.findall(_LIST, text[1:])) > 1 and _is_data(text):
            return Literal(Kind.NUMBERS, text, start, end, len(lists))
        case "list" if _is_data(text) and _stands_alone(code, token):
            return Literal(Kind.NUMBERS, f"[{text[1:-1]}]", start, end)
        case "words" if (card := _cards(text, start, end)) and card.size == 1:
            has_a_value = any(word.key in ("yes", "no") for word in split_words(text))
            return None if has_a_value else card
        case "string":
            return _string(plain_lines(text.strip("\"'")).strip(), start, end)
        case "value":
            return Literal(Kind.VALUE, text, start, end)
    return None


def _is_data(numbers: str) -> bool:
    """Not [i, 1], nor the {0} that clears an array."""
    items = re.findall(r"[-\w.]+", numbers)
    mostly_numbers = sum(item.lstrip("-")[:1].isdigit() for item in items) * 2 > len(items)
    return mostly_numbers and set(items) != {"0"}


def _stands_alone(code: str, token: re.Match[str]) -> bool:
    """Not the index in a[1], the arguments in range(1, 9) or the part in [1] * 1000."""
    before = code[max(token.start() - 10, 0) : token.start()]
    if _COMPUTED_BEFORE.search(before) or _COMPUTED_AFTER.match(code, token.end()):
        return False
    if token[0].startswith("{") or not _AFTER_A_NAME.search(before):
        return True
    return token[0].startswith("(") and _MAKES_A_LIST.search(before) is not None


def _string(text: str, start: int, end: int) -> Literal | None:
    if _VALUE.fullmatch(text) and not (len(text) == 4 and text.isdigit() and set(text) <= {*"012"}):
        return Literal(Kind.VALUE, text, start, end)
    if cards := _cards(text, start, end):
        return cards
    if _ONLY_NUMBERS.fullmatch(text) and len(re.findall(r"\d+", text)) > 1:
        is_whole = "\n" in text or "/" in text or text.count("[") > 1
        return Literal(Kind.NUMBERS, text, start, end, 2 if is_whole else 1)
    return None


def _cards(text: str, start: int, end: int) -> Literal | None:
    """Not a message that mentions cards, nor a format like "%2d"."""
    words = split_words(text)
    found = count_cards(words)
    mistyped = sum(bool(found.lexicon.slip.fullmatch(word.text)) for word in words)
    if not found.cards or max(found.words, mistyped) * 2 < len(words) or "%" in text:
        return None
    kind = Kind.SET_CARDS if found.lexicon is SET_WORDS else Kind.PLAYING_CARDS
    return Literal(kind, text, start, end, found.cards)
