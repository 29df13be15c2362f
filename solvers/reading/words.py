"""Splits text into words, each with the break before it. Drops dates, smileys and list marks."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from solvers.messages import quote
from solvers.reading.clean import substitute
from solvers.reading.fillers import CONJUNCTIONS, COUNTED, FILLERS, NUMBERED


class Break(IntEnum):
    """How far apart two words stand."""

    NONE = 0
    SPACE = 1
    COLON = 2
    COMMA = 3
    BRACKET = 4
    """A closing bracket. An opening one counts as a comma."""
    SENTENCE = 5
    LINE = 6
    PARAGRAPH = 7


_BREAKS = {
    Break.PARAGRAPH: re.compile(r"\n[ \t]*+\n"),
    Break.LINE: re.compile(r"\n"),
    Break.SENTENCE: re.compile(r"[?!]|\.[\"')]?\s"),
    Break.BRACKET: re.compile(r"[)\]}]"),
    Break.COMMA: re.compile(r"[\t,;/|+&(\[{•→]|\s-\s|[-=]>"),
    Break.COLON: re.compile(r"[:=]"),
    Break.SPACE: re.compile(r"."),
}
_WORD = re.compile(
    r"([^\W_]++(?:'(?<=[^\W\d_]')(?i:s|t|d|m|ll|re|ve)\b)?|[♠♣♥♦\U0001f0a0-\U0001f0ff])"
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LABEL_END = re.compile(r"[\"'*_\])]{0,4}(?::| ?=| :[\s=])")

_TIME = r"\d\d?:\d\d(?::\d\d)?"
_MONTH = r"(?:jan|feb|mar|mär|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}"
_DATES = rf"""
    \b(?: (?:\d{{4}}-\d\d-\d\d | \d\d?[./]\d\d?[./]\d{{4}}) (?:[ T,]{{1,2}}{_TIME})?
        | \d\d?[./]\d\d?[./]\d\d,?\ {_TIME}(?:\ ?[ap]m\b)?
        | (?:(?:today|yesterday)\ at|(?:heute|gestern)\ um)\ {_TIME}(?:\ ?[ap]m\b)?
        | {_TIME}(?:\ ?[ap]m\b|,\ \d\d?[./]\d\d?[./]\d{{2,4}})
        | (?:\d\d?\.?\ )?{_MONTH}\ (?:\d\d?,\ )?20\d\d\b
        | (?:leet\ ?code|codeforces|cf|lc)\ \#?(?:822|1097\ ?a?)\b )
    | ^\[\d\d:\d\d\](?=\ [a-z])
"""
# These only look like cards: dates, smileys and our own command.
_NOISE = (
    ("0:-./8", f"(?imx){_DATES}", " "),
    (":<", r"(?i)(?<!\S)(?::-?[dp]|<3)(?!\S)", " "),
    ("/", r"/maumau check\b", " "),
)
_MARK_END = r"[.:]\s|\)| - (?!\d)"
_LIST_MARK = re.compile(rf"(?<!\S)\(?(?:#(\d{{1,5}})\b:?|(\d{{1,5}}|[A-Za-z])(?:{_MARK_END}))")
_PLACE_NAME = re.compile(r"[a-z]?\d{0,2}")
_LAST_WORD = re.compile(r"\w*$")


class Word(NamedTuple):
    place: int
    """Its index among the words of the text."""
    text: str
    key: str
    """The text as the tables spell it: in lower case, with umlauts written out."""
    before: str
    after: str
    gap: Break

    @property
    def is_number(self) -> bool:
        return self.key.isascii() and self.key.isdigit()

    @property
    def has_digit(self) -> bool:
        return not self.key.isalpha() and any(map(str.isnumeric, self.key))

    @property
    def is_label(self) -> bool:
        return _LABEL_END.match(self.after) is not None

    @property
    def starts_phrase(self) -> bool:
        return self.gap > Break.SPACE

    @property
    def ends_phrase(self) -> bool:
        return break_of(self.after) > Break.SPACE


Words = Sequence[Word]
NOTHING = Word(-1, "", "", "\n", "\n", Break.LINE)


def split_words(text: str) -> list[Word]:
    """Split text that has been cleaned."""
    text = substitute(text, _NOISE)
    pieces = _WORD.split(_without_list_marks(f"\n{text}\n"))
    texts, gaps = pieces[1::2], pieces[0::2]
    return [
        Word(place, text, fold(text), gaps[place], gaps[place + 1], break_of(gaps[place]))
        for place, text in enumerate(texts)
    ]


def fold(word: str) -> str:
    return word.lower() if word.isascii() else word.casefold().translate(_UMLAUTS)


@lru_cache(maxsize=512)
def break_of(gap: str) -> Break:
    return next((kind for kind, sign in _BREAKS.items() if sign.search(gap)), Break.NONE)


def word_at(words: Words, place: int) -> Word:
    """The word at a place that may lie past either end."""
    return words[place] if 0 <= place < len(words) else NOTHING


def split_before(words: Words, starts_a_group: Callable[[Word], bool]) -> list[Words]:
    cuts = [index for index, word in enumerate(words) if not index or starts_a_group(word)]
    return [words[start:end] for start, end in pairwise([*cuts, len(words)])]


def phrases(words: Iterable[Word], openers: frozenset[str] = CONJUNCTIONS) -> list[list[Word]]:
    """Cut at punctuation, where words are missing, and before each word that opens a phrase."""
    found: list[list[Word]] = []
    expected = None
    for word in words:
        if word.place != expected or word.starts_phrase or word.key in openers:
            found.append([])
        found[-1].append(word)
        expected = word.place + 1
    return found


def is_filler(word: Word) -> bool:
    """The German "was" opens a question, and the English one speaks of the past."""
    return word.key in FILLERS or (word.key == "was" and word.gap >= Break.COMMA)


def is_numbering(words: Words, word: Word) -> bool:
    """Whether it counts or names things, as in "12 cards", "round 3", "Hand (5):" and "B2:"."""
    previous, following = word_at(words, word.place - 1), word_at(words, word.place + 1)
    if not word.is_number:
        is_spoken = word.key in ("one", "two", "three") and previous.key in NUMBERED
        return word.is_label and (is_spoken or _PLACE_NAME.fullmatch(word.key) is not None)
    return (
        (following.key in COUNTED and not following.starts_phrase)
        or (previous.key in NUMBERED and word.gap <= Break.COLON)
        or (word.before.endswith((" (", " [")) and word.after[1:2] == ":")
    )


def row_numbers(words: Words) -> set[int]:
    """The places of a first column that counts the lines, from 0, 1 or A."""
    heads = [word for word in words if word.gap >= Break.LINE]
    rows = [word for word in heads if word.is_number or len(word.key) == 1]
    keys = [word.key for word in rows]
    counts = all(_mark_after(key) == after for key, after in pairwise(keys))
    is_a_column = len(rows) >= 2 and keys[0] in ("0", "1", "a") and counts
    return {word.place for word in rows} if is_a_column else set()


def quoted(words: Words) -> str:
    """A run of words as it was written."""
    first, *others = words[:30]
    return quote(first.text + "".join(word.before + word.text for word in others))


def _without_list_marks(text: str) -> str:
    """Drop the "1.", "2)", "#3" and "A:" of a list, also where its line breaks were lost."""
    expected = None

    def replace(mark: re.Match[str]) -> str:
        nonlocal expected
        key, lead = (mark[1] or mark[2]).lower(), text[max(mark.start() - 20, 0) : mark.start()]
        lead = lead.rstrip(" \t")
        last_word = "".join(_LAST_WORD.findall(lead)).lower()
        starts_a_phrase = last_word in FILLERS or last_word in NUMBERED or lead[-1:] in "\n:?!."
        opens = key in ("0", "1", "a") and starts_a_phrase
        heads_line = lead.endswith("\n") and key.isdigit() and mark[0].rstrip()[-1] in ".)"
        if not (key == expected or opens or heads_line):
            return mark[0]
        expected = _mark_after(key)
        if last_word in NUMBERED:
            return ": "
        return "; \n" if mark[0].endswith("\n") else "; "

    return _LIST_MARK.sub(replace, text) if any(map(text.__contains__, "#.:)-")) else text


def _mark_after(mark: str) -> str:
    return str(int(mark[:9]) + 1) if mark.isascii() and mark.isdigit() else chr(ord(mark[0]) + 1)
