"""Pick out the words of a text that are meant as SET codes, be they right or wrong."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from solvers.errors import UnreadableError, quote
from solvers.text.filler import FILLER, is_filler
from solvers.text.prose import is_aside, strip_list_marks, strip_titles
from solvers.text.tokens import Token, at, fold, lines, neighbours, split, without

WIDTHS = range(3, 9)

_SIGNS = frozenset("#*@$%~=+^&<>-")
_CODE_WITH_SIGNS = r"[\w#*@$%~=+^&<>-]+"
_BETWEEN_SPACED_CODES = ("[({", "\n", ";|/", ",", " ")


def find_codes(tokens: Sequence[Token]) -> list[str]:
    """Empty if this is no board of codes."""
    likely = [token.key for token in tokens if _stands_out(token)]
    may_hold_codes = partial(_may_hold_codes, _usual_width(likely), Counter("".join(likely)))
    tokens = strip_titles(strip_list_marks(tokens), may_hold_codes)
    size, tokens = _take_size_line(tokens)
    codes = _codes_with_signs(tokens) or (
        _spaced_out_codes(tokens) if _is_spaced_out(tokens) else _whole_codes(tokens)
    )
    if len(codes) < 2 or _may_be_words(codes):
        return []
    width = _usual_width(codes)
    if width > WIDTHS[-1] and _line_up(codes):
        raise UnreadableError(
            f"{quote(codes[0])} has {width} symbols. A SET code has {WIDTHS[0]} to {WIDTHS[-1]}."
        )
    if width not in WIDTHS:
        return []
    for promised, count, what in zip(
        size, (len(codes), width), ("cards", "features"), strict=False
    ):
        if promised != count:
            raise UnreadableError(
                f"The first line promises {promised} {what}, but I count {count}."
            )
    return codes


def _line_up(codes: Sequence[str]) -> bool:
    return len(codes) >= 3 and len(set(map(len, codes))) == 1 and len(set("".join(codes))) <= 3


def _usual_width(codes: Iterable[str]) -> int:
    widths = Counter(map(len, codes))
    return max(widths, key=lambda width: (widths[width], width in WIDTHS), default=0)


def _stands_out(token: Token) -> bool:
    return token.has_digit or (token.text.isupper() and not is_filler(token))


def _is_like_the_others(token: Token, width: int, symbols: Counter[str]) -> bool:
    """Whether a word in a title has about the length and the symbols of the board's codes."""
    if not _stands_out(token):
        return False
    own = Counter(token.key)
    strange = sum(symbols[symbol] == own[symbol] for symbol in token.key)
    return len(token.key) >= WIDTHS[0] and abs(len(token.key) - width) <= 1 and strange <= 1


def _may_hold_codes(width: int, symbols: Counter[str], line: list[Token]) -> bool:
    if all(len(token.key) == width and token.text.isupper() for token in line):
        return True  # SET and TEST may be codes too
    last = line[-1]
    is_a_date_or_label = last.is_label or (last.is_number and is_aside(line, len(line) - 1))
    if _is_like_the_others(last, width, symbols) and not is_a_date_or_label:
        return True
    unexplained = [
        token
        for place, token in enumerate(line)
        if not is_filler(token) and not is_aside(line, place)
    ]
    all_alike = unexplained == line and len({len(token.key) for token in line}) == 1
    codes = sum(map(_stands_out, unexplained))
    return all_alike or codes >= 2 or codes == len(unexplained) > 0


def _take_size_line(tokens: Sequence[Token]) -> tuple[list[int], Sequence[Token]]:
    """Judges start with the number of cards, and often the number of features."""
    rows = lines(tokens)
    size = rows[0] if len(rows) > 1 else tokens[:2]
    rest = tokens[len(size) :]
    if not rest or len(size) > 2 or not all(t.is_number and len(t.key) <= 2 for t in size):
        return [], tokens
    if len(rows) == 1 and not len(rest[0].key) == int(size[1].key) >= WIDTHS[0]:
        return [], tokens  # without the line break, only the right width shows what they are
    return [int(token.key) for token in size], rest


def _codes_with_signs(tokens: Sequence[Token]) -> list[str]:
    """Such as "1RO# 2RO* 3RO=", where a column of signs varies and so is not punctuation."""
    text = (
        "".join(token.before + token.text for token in tokens) + at(tokens, len(tokens) - 1).after
    )
    codes = [item for item in re.findall(_CODE_WITH_SIGNS, text) if fold(item) not in FILLER]
    if len(codes) < 3 or len(set(map(len, codes))) > 1:
        return []
    columns = map(set, zip(*codes, strict=True))
    return codes if any(len(column) > 1 and column & _SIGNS for column in columns) else []


def _is_spaced_out(tokens: Sequence[Token]) -> bool:
    """Whether each symbol stands alone, as in a row of a table or a list."""
    return all(len(token.key) == 1 or is_filler(token) for token in tokens) and not any(
        token.text.isupper() and len(token.key) in WIDTHS for token in tokens
    )


def _spaced_out_codes(tokens: Sequence[Token]) -> list[str]:
    symbols = [token for token in tokens if len(token.key) == 1]
    if any(symbol.is_number and symbol.key > "3" for symbol in symbols):
        return []  # lists of numbers, and so nearly a flip
    for separators in _BETWEEN_SPACED_CODES:
        rows = split(symbols, partial(_follows, separators))
        if 1 < len(rows) < len(symbols):
            return ["".join(token.text for token in row) for row in rows]
    return []


def _follows(separators: str, token: Token) -> bool:
    return any(mark in token.before for mark in separators)


def _whole_codes(tokens: Sequence[Token]) -> list[str]:
    tokens = [
        token
        for place, token in enumerate(tokens)
        if not (token.is_number and len(token.key) < 3 and is_aside(tokens, place))
    ]
    tokens = _without_row_numbers(tokens)
    clear = [place for place, token in enumerate(tokens) if _stands_out(token)]
    if len(clear) < 2:
        return _codes_in_small_letters(tokens)
    width = len(tokens[clear[0]].key)
    alphabet = {symbol for place in clear for symbol in tokens[place].key}
    all_have_digits = all(tokens[place].has_digit for place in clear)

    def is_code(place: int, token: Token) -> bool:
        if _stands_out(token):
            return True
        fits = len(token.key) == width and not all_have_digits
        if is_filler(token):
            in_a_sentence = neighbours(tokens, place)[0].text.islower()
            fits = fits or (clear[0] < place < clear[-1] and alphabet.issuperset(token.key))
            return fits and token.text.isupper() and not token.is_label and not in_a_sentence
        return fits or clear[0] < place < clear[-1] or alphabet.issuperset(token.key)

    return [token.text for place, token in enumerate(tokens) if is_code(place, token)]


def _without_row_numbers(tokens: Sequence[Token]) -> list[Token]:
    """Drop a column that counts the cards."""
    places = [place for place, token in enumerate(tokens) if token.is_number and len(token.key) < 3]
    numbers = [int(tokens[place].key) for place in places if tokens[place].starts_line]
    counts = len(places) >= 2 and numbers in (
        list(range(len(places))),
        list(range(1, len(places) + 1)),
    )
    return without(tokens, set(places) if counts else set())


def _codes_in_small_letters(tokens: Sequence[Token]) -> list[str]:
    """Among "ets" and "tse", a "set" is a card too, unless it is part of a sentence."""
    others = [token.key for token in tokens if not is_filler(token)]
    alphabet, width = set("".join(others)), _usual_width(others)

    def is_code(place: int, token: Token) -> bool:
        fits = len(token.key) == width and alphabet.issuperset(token.key)
        in_a_sentence = token.is_label or any(map(is_filler, neighbours(tokens, place)))
        return not is_filler(token) or (fits and not in_a_sentence)

    return [token.text for place, token in enumerate(tokens) if is_code(place, token)]


def _may_be_words(codes: Sequence[str]) -> bool:
    """Any three words of one length would be a board, so small letters must show a system."""
    if not all(code.isalpha() and not code.isupper() for code in codes):
        return False
    if len(set(map(len, codes))) > 1:
        return True
    alphabet = set("".join(codes).lower())
    repeats = any(len(set(column)) < len(codes) for column in zip(*codes, strict=True))
    vowelless = any(set(code.lower()).isdisjoint("aeiouy") for code in codes)
    return len(codes) <= 3 and len(alphabet) > 3 and not (repeats and vowelless)
