"""SET cards as codes, with one symbol a feature: 2RTO, 0120, 1G#X or 2-R-T-O."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from solvers.errors import UnreadableError
from solvers.messages import Listing, Message, PluralMessage, quote
from solvers.reading.assembler import Assembly, Piece, assemble
from solvers.reading.fillers import CONJUNCTIONS, FILLERS
from solvers.reading.outcome import Fit, Offer, Reading
from solvers.reading.sets.code_names import has_a_name, name_codes
from solvers.reading.sets.lexicon import LEXICON
from solvers.reading.spelling import lookalike_in
from solvers.reading.strays import other_words, refuse_strays
from solvers.reading.unknown import ask_about_list
from solvers.reading.words import (
    Break,
    Word,
    Words,
    at,
    fold,
    is_numbering,
    phrases,
    row_numbers,
    split_before,
)
from solvers.sets.board import Board, CodeBoard, check_count, in_capitals

WIDTHS = range(3, 9)

_SIGNS, _WITH_SIGNS = re.compile(r"[#*@$%~=+^&<>-]+"), re.compile(r"[\w#*@$%~=+^&<>-]+")
_BETWEEN_SPACED_CODES = [re.compile(signs) for signs in (r"[\[({]", r"\n", "[;|/]", ",", " ")]
_CONFUSABLE = ({"0", "O"}, {"1", "I"}, {"1", "L"})


class _Code(NamedTuple):
    text: str
    piece: Piece


class _Build(NamedTuple):
    """What shows of a word at a glance."""

    length: int
    has_digit: bool
    is_uniform: bool
    """Whether it is all digits, or all capitals."""


def offer(words: Words) -> Offer:
    """Any word could be a code, so one counts for half as much as a word of a known card."""
    size = _size_line(words)
    rest = words[len(size) :]
    codes = _with_signs(rest) or _spaced_out(rest) or _whole(words, rest)
    texts = [code.text for code in codes]
    are_digits = set("".join(texts)) <= set("0123")
    is_a_board = len(codes) > 1 and (size or are_digits or _show_a_system(texts))
    if is_a_board or any(map(has_a_name, texts)):
        fit = Fit(sum(len(code.piece.places) for code in codes) / 2)
    else:
        fit = Fit.last_resort() if len(codes) > 2 else Fit(0)
    return Offer(fit, partial(_read, words, codes, size))


def _read(words: Words, codes: Sequence[_Code], size: Words) -> list[Reading[Board | CodeBoard]]:
    check_count(len(codes))
    pieces = [code.piece for code in codes]
    if lookalike := lookalike_in(word for piece in pieces for word in piece.of(words)):
        raise UnreadableError(lookalike)
    numbering = {word.place for word in size} | row_numbers(words)
    known = numbering | {place for piece in pieces for place in piece.places}
    doubts = ask_about_list(words, pieces, known, LEXICON.labels)
    texts = [code.text for code in codes]
    if (width := len(texts[0])) not in WIDTHS and len(set(map(len, texts))) == 1:
        raise UnreadableError(
            PluralMessage(
                "{code} has {count} symbol. A SET code has {least} to {most}.",
                "{code} has {count} symbols. A SET code has {least} to {most}.",
                width,
                code=quote(texts[0]),
                least=WIDTHS[0],
                most=WIDTHS[-1],
            )
        )
    board = name_codes(texts)
    _check_size_line(size, len(texts), width)
    in_words = assemble(words, LEXICON, known)
    refuse_strays(words, LEXICON, Assembly(pieces, in_words.cards + in_words.parts), numbering)
    if isinstance(board, CodeBoard) and not board.two_names:
        doubts += _slips(texts)
        if not (size or _show_a_system(texts)):
            written = quote(" ".join(texts))
            doubts.append(Message("I took {codes} for SET cards in some code.", codes=written))
    return [Reading(board, doubts, skipped=other_words(words, known))]


def _check_size_line(size: Words, cards: int, features: int) -> None:
    promised = [int(word.key) for word in size]
    if promised and promised[0] != cards:
        raise UnreadableError(
            PluralMessage(
                "The first line promises {count} card, but I count {found}.",
                "The first line promises {count} cards, but I count {found}.",
                promised[0],
                found=cards,
            )
        )
    if len(promised) > 1 and promised[1] != features:
        raise UnreadableError(
            PluralMessage(
                "The first line promises {count} feature, but I count {found}.",
                "The first line promises {count} features, but I count {found}.",
                promised[1],
                found=features,
            )
        )


def _have_a_count(codes: Sequence[str]) -> bool:
    """Whether one column counts the symbols, and the three others are not numbers."""
    columns = list(map(set, zip(*codes, strict=False)))
    counts = any(column <= set("123") for column in columns)
    return counts and len(columns) > 3 and sum(all(map(str.isdigit, c)) for c in columns) == 1


def _show_a_system(codes: Sequence[str]) -> bool:
    """Any three words of one length line up, and so do the years 2021 to 2023."""
    alphabet = set("".join(codes).upper())
    if all(map(str.isdigit, alphabet)):
        return alphabet <= set("012") or alphabet <= set("123")
    return len(alphabet) <= 3 or len(codes) > 4 or _have_a_count(codes)


def _slips(codes: Sequence[str]) -> Iterator[str]:
    nameless = [code for code in codes if not has_a_name(code)]
    if len(nameless) == 1:
        yield Message(
            "I took {code} as it stands, though all the other codes name a card.",
            code=quote(nameless[0]),
        )
    for column in zip(*map(in_capitals, codes), strict=True):
        for pair in _CONFUSABLE:
            if pair.issubset(column):
                symbols = Listing(map(quote, sorted(pair)))
                yield Message("I took {symbols} for different symbols.", symbols=symbols)


def _size_line(words: Words) -> Words:
    """Judges start with the number of cards, and often the number of features."""
    size = words[: 1 if at(words, 1).gap >= Break.LINE else 2]
    first = at(words, len(size))
    if not first.key or not all(word.is_number and len(word.key) <= 2 for word in size):
        return ()
    # Without the line break, only the right width shows what they are.
    names_the_width = len(first.key) in WIDTHS and len(first.key) == int(size[-1].key)
    return size if first.gap >= Break.LINE or names_the_width else ()


def _with_signs(words: Words) -> list[_Code]:
    """Such as "1RO# 2RO* 3RO=", where a column of signs varies and so is not punctuation."""
    codes = []
    for chunk in split_before(words, lambda word: not _SIGNS.fullmatch(word.before)):
        text = chunk[0].before + "".join(word.text + word.after for word in chunk)
        text = max(_WITH_SIGNS.findall(text), key=len, default="")
        if len(text) in WIDTHS and not (text.isalpha() and text.lower() in FILLERS):
            codes.append(_Code(text, Piece(chunk[0].place, chunk[-1].place)))
    widths = Counter(len(code.text) for code in codes if not code.text.isalnum())
    width = max(widths, key=widths.__getitem__, default=0)
    codes = [code for code in codes if len(code.text) == width and not code.text.isalpha()]
    columns = map(set, zip(*(code.text for code in codes), strict=True))
    varies = any(len(column) > 1 and _SIGNS.search("".join(column)) for column in columns)
    return codes if len(codes) >= 3 and varies else []


def _spaced_out(words: Words) -> list[_Code]:
    """Each symbol alone, as in a row of a table. Larger numbers would rather be a flip's."""
    symbols = [word for word in words if word.key not in FILLERS or word.text.isupper()]
    if any(len(word.key) > 1 or (word.is_number and word.key > "3") for word in symbols):
        return []
    for separator in _BETWEEN_SPACED_CODES:
        rows = split_before(symbols, lambda word: bool(separator.search(word.before)))  # noqa: B023
        if 1 < len(rows) <= len(symbols) / WIDTHS[0]:
            return [
                _Code("".join(word.text for word in row), Piece(row[0].place, row[-1].place))
                for row in rows
            ]
    return []


def _whole(words: Words, rest: Words) -> list[_Code]:
    """The words of the commonest build, and those in their list that are nearly so."""
    numbering = row_numbers(words)
    rest = [word for word in rest if not (word.place in numbering and len(word.key) < WIDTHS[0])]
    builds = Counter(
        _build(word)
        for word in rest
        if len(word.key) >= WIDTHS[0]
        and word.key not in FILLERS
        and (word.has_digit or not word.text.istitle())
    )
    if not builds:
        return []
    repeated_with_digits = [each for each in builds if each.has_digit and builds[each] > 1]
    usual = max(repeated_with_digits or builds, key=lambda each: (builds[each], each.has_digit))
    alike = [word for word in rest if _build(word) == usual and word.key not in FILLERS]
    alphabet = {symbol for word in alike for symbol in word.key}
    codes = []
    for phrase in phrases(rest):
        own = [word for word in phrase if word.key not in CONJUNCTIONS]
        fitting = [
            w for w in own if alphabet.issuperset(w.key) or w.has_digit or _build(w) == usual
        ]
        is_a_list = fitting == own and not phrase[-1].is_label
        codes += [word for word in own if _is_a_code(word, usual, alphabet, is_a_list)]
    codes = [word for word in codes if not is_numbering(words, word) or _build(word) == usual]
    is_too_wide = usual.length > WIDTHS[-1] and len(alphabet) > 3
    if is_too_wide or _are_words([word.text for word in alike]):
        return []
    return [_Code(word.text, Piece(word.place, word.place)) for word in codes]


def _build(word: Word) -> _Build:
    is_uniform = word.is_number if word.has_digit else word.text.isupper()
    return _Build(len(word.key), word.has_digit, is_uniform)


def _is_a_code(word: Word, usual: _Build, alphabet: set[str], is_in_a_list: bool) -> bool:
    if word.is_label or len(word.key) < 2:
        return False
    is_alike, is_spelled_alike = _build(word) == usual, alphabet.issuperset(word.key)
    if word.key in FILLERS:
        looks_alike = _build(word)._replace(length=usual.length) == usual
        return is_spelled_alike and is_in_a_list and looks_alike
    return is_alike or (is_in_a_list and (is_spelled_alike or word.has_digit))


def _are_words(codes: Sequence[str]) -> bool:
    """Any three words of one length would be a board, so small letters must show a system."""
    if not all(code.isalpha() and not code.isupper() for code in codes):
        return False
    has_no_vowel = any(set(fold(code)).isdisjoint("aeiouy") for code in codes)
    return len(set("".join(codes).lower())) > 3 and not has_no_vowel
