"""SET cards as codes, with one symbol a feature: 2RTO, 0120, 1G#X or 2-R-T-O."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from solvers.errors import UnreadableError
from solvers.messages import Listing, Message, PluralMessage, quote
from solvers.reading.assembler import FoundCards, Span, assemble
from solvers.reading.fillers import CONJUNCTIONS, FILLERS
from solvers.reading.outcome import Candidate, Reading, Score
from solvers.reading.sets.code_names import has_a_name, name_codes
from solvers.reading.sets.lexicon import LEXICON
from solvers.reading.spelling import lookalike_in
from solvers.reading.stray_words import other_words, refuse_strays
from solvers.reading.unknown_words import card_list_doubts
from solvers.reading.words import (
    Break,
    Word,
    Words,
    fold,
    is_numbering,
    phrases,
    quoted,
    row_numbers,
    split_before,
    word_at,
)
from solvers.sets.board import Board, CodeBoard, check_count, in_capitals

WIDTHS = range(3, 9)

_SIGNS, _WITH_SIGNS = re.compile(r"[#*@$%~=+^&<>-]+"), re.compile(r"[\w#*@$%~=+^&<>-]+")
_BETWEEN_SPACED_CODES = [re.compile(signs) for signs in (r"[\[({]", r"\n", "[;|/]", ",", " ")]
_CONFUSABLE = ({"0", "O"}, {"1", "I"}, {"1", "L"})


class _Code(NamedTuple):
    text: str
    span: Span


class _WordStyle(NamedTuple):
    """The look of a word. The codes of one board all have the same."""

    length: int
    has_digit: bool
    is_uniform: bool
    """Whether it is all digits, or all capitals."""


def candidate(words: Words) -> Candidate:
    """Any word could be a code, so one counts for half as much as a word of a known card."""
    size = _size_line(words)
    rest = words[len(size) :]
    codes = _with_signs(rest) or _spaced_out(rest) or _whole(words, rest)
    texts = [code.text for code in codes]
    are_digits = set("".join(texts)) <= set("0123")
    is_a_board = len(codes) > 1 and (size or are_digits or _look_like_a_board(texts))
    if is_a_board or any(map(has_a_name, texts)):
        score = Score(sum(len(code.span.places) for code in codes) / 2)
    else:
        score = Score.last_resort() if len(codes) > 2 else Score(0)
    return Candidate(score, partial(_read, words, codes, size))


def _read(words: Words, codes: Sequence[_Code], size: Words) -> list[Reading[Board | CodeBoard]]:
    check_count(len(codes))
    spans = [code.span for code in codes]
    if lookalike := lookalike_in(word for span in spans for word in span.of(words)):
        raise UnreadableError(lookalike)
    numbering = {word.place for word in size} | row_numbers(words)
    known = numbering | {place for span in spans for place in span.places}
    doubts = card_list_doubts(words, spans, known, LEXICON.labels)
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
    refuse_strays(words, LEXICON, FoundCards(spans, in_words.cards + in_words.parts), numbering)
    if isinstance(board, CodeBoard) and not board.two_names:
        doubts += _possible_typos(texts)
        if not (size or _look_like_a_board(texts)):
            written = quote(" ".join(texts))
            doubts.append(Message("I took {codes} for SET cards in some code.", codes=written))
    return [Reading(board, doubts, skipped=other_words(words, known))]


def _check_size_line(size: Words, cards: int, features: int) -> None:
    counted = [cards, features][: len(size)]
    if [int(word.key) for word in size] != counted:
        raise UnreadableError(
            Message(
                "The first line counts the cards, and then their features. Change {line} to "
                "{counted}, or add what is missing.",
                line=quoted(size),
                counted=quote(" ".join(map(str, counted))),
            )
        )


def _have_a_count(codes: Sequence[str]) -> bool:
    """Whether one column counts the symbols, and the three others are not numbers."""
    columns = list(map(set, zip(*codes, strict=False)))
    counts = any(column <= set("123") for column in columns)
    return counts and len(columns) > 3 and sum(all(map(str.isdigit, c)) for c in columns) == 1


def _look_like_a_board(codes: Sequence[str]) -> bool:
    """Whether the codes use few enough symbols, unlike "USD EUR GBP" or "2021 2022 2023"."""
    alphabet = set("".join(codes).upper())
    if all(map(str.isdigit, alphabet)):
        return alphabet <= set("012") or alphabet <= set("123")
    return len(alphabet) <= 3 or len(codes) > 4 or _have_a_count(codes)


def _possible_typos(codes: Sequence[str]) -> Iterator[str]:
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
    size = words[: 1 if word_at(words, 1).gap >= Break.LINE else 2]
    first = word_at(words, len(size))
    if not first.key or not all(word.is_number and len(word.key) <= 2 for word in size):
        return ()
    # Without the line break, only the right width shows what they are.
    names_the_width = len(first.key) in WIDTHS and len(first.key) == int(size[-1].key)
    return size if first.gap >= Break.LINE or names_the_width else ()


def _with_signs(words: Words) -> list[_Code]:
    """Codes like "1RO# 2RO* 3RO=", in which the signs vary and so are not punctuation."""
    codes = []
    for chunk in split_before(words, lambda word: not _SIGNS.fullmatch(word.before)):
        text = chunk[0].before + "".join(word.text + word.after for word in chunk)
        text = max(_WITH_SIGNS.findall(text), key=len, default="")
        if len(text) in WIDTHS and not (text.isalpha() and text.lower() in FILLERS):
            codes.append(_Code(text, Span(chunk[0].place, chunk[-1].place)))
    widths = Counter(len(code.text) for code in codes if not code.text.isalnum())
    width = max(widths, key=widths.__getitem__, default=0)
    codes = [code for code in codes if len(code.text) == width and not code.text.isalpha()]
    columns = map(set, zip(*(code.text for code in codes), strict=True))
    varies = any(len(column) > 1 and _SIGNS.search("".join(column)) for column in columns)
    return codes if len(codes) >= 3 and varies else []


def _spaced_out(words: Words) -> list[_Code]:
    """Codes with spaces in them, such as "2 R T O". Numbers over 3 belong to flip cards."""
    symbols = [word for word in words if word.key not in FILLERS or word.text.isupper()]
    if any(len(word.key) > 1 or (word.is_number and word.key > "3") for word in symbols):
        return []
    for separator in _BETWEEN_SPACED_CODES:
        rows = split_before(symbols, lambda word: bool(separator.search(word.before)))  # noqa: B023
        if 1 < len(rows) <= len(symbols) / WIDTHS[0]:
            return [
                _Code("".join(word.text for word in row), Span(row[0].place, row[-1].place))
                for row in rows
            ]
    return []


def _whole(words: Words, rest: Words) -> list[_Code]:
    """Codes that are one word each: those of the commonest style, and typos among them."""
    numbering = row_numbers(words)
    rest = [word for word in rest if not (word.place in numbering and len(word.key) < WIDTHS[0])]
    styles = Counter(
        _style_of(word)
        for word in rest
        if len(word.key) >= WIDTHS[0]
        and word.key not in FILLERS
        and (word.has_digit or not word.text.istitle())
    )
    if not styles:
        return []
    repeated_with_digits = [each for each in styles if each.has_digit and styles[each] > 1]
    usual = max(repeated_with_digits or styles, key=lambda each: (styles[each], each.has_digit))
    alike = [word for word in rest if _style_of(word) == usual and word.key not in FILLERS]
    alphabet = {symbol for word in alike for symbol in word.key}
    codes = []
    for phrase in phrases(rest):
        own = [word for word in phrase if word.key not in CONJUNCTIONS]
        fitting = [
            w for w in own if alphabet.issuperset(w.key) or w.has_digit or _style_of(w) == usual
        ]
        is_a_list = fitting == own and not phrase[-1].is_label
        codes += [word for word in own if _is_a_code(word, usual, alphabet, is_a_list)]
    codes = [word for word in codes if not is_numbering(words, word) or _style_of(word) == usual]
    is_too_wide = usual.length > WIDTHS[-1] and len(alphabet) > 3
    if is_too_wide or _are_words([word.text for word in alike]):
        return []
    return [_Code(word.text, Span(word.place, word.place)) for word in codes]


def _style_of(word: Word) -> _WordStyle:
    is_uniform = word.is_number if word.has_digit else word.text.isupper()
    return _WordStyle(len(word.key), word.has_digit, is_uniform)


def _is_a_code(word: Word, usual: _WordStyle, alphabet: set[str], is_in_a_list: bool) -> bool:
    if word.is_label or len(word.key) < 2:
        return False
    is_alike, is_spelled_alike = _style_of(word) == usual, alphabet.issuperset(word.key)
    if word.key in FILLERS:
        looks_alike = _style_of(word)._replace(length=usual.length) == usual
        return is_spelled_alike and is_in_a_list and looks_alike
    return is_alike or (is_in_a_list and (is_spelled_alike or word.has_digit))


def _are_words(codes: Sequence[str]) -> bool:
    """Whether these are ordinary words in small letters, such as "cat dog pig"."""
    if not all(code.isalpha() and not code.isupper() for code in codes):
        return False
    has_no_vowel = any(set(fold(code)).isdisjoint("aeiouy") for code in codes)
    return len(set("".join(codes).lower())) > 3 and not has_no_vowel
