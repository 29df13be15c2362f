"""Pick out the words of a text that are meant as SET codes, be they right or wrong."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from solvers.errors import UnreadableError
from solvers.text.filler import is_filler
from solvers.text.prose import is_aside, strip_list_marks, strip_titles
from solvers.text.tokens import Token, lines, neighbours, split

WIDTHS = range(3, 9)

_BETWEEN_SPACED_CODES = ("[({", "\n", ";|/", ",", " ")


def find_codes(tokens: Sequence[Token]) -> list[str]:
    """Empty if this is no board of codes."""
    width = _usual_width(token.key for token in tokens if _stands_out(token))
    tokens = strip_titles(strip_list_marks(tokens), partial(_may_hold_codes, width))
    promised, tokens = _take_size_line(tokens)
    codes = _spaced_out_codes(tokens) if _is_spaced_out(tokens) else _whole_codes(tokens)
    if len(codes) < 2 or _usual_width(codes) not in WIDTHS or _may_be_words(codes):
        return []
    if promised is not None and promised != len(codes):
        raise UnreadableError(f"The first line promises {promised} cards, but {len(codes)} follow.")
    return codes


def _usual_width(codes: Iterable[str]) -> int:
    widths = Counter(map(len, codes))
    return max(widths, key=lambda width: (widths[width], width in WIDTHS), default=0)


def _stands_out(token: Token) -> bool:
    return token.has_digit or (token.text.isupper() and not is_filler(token))


def _may_hold_codes(width: int, line: list[Token]) -> bool:
    if all(len(token.key) == width and token.text.isupper() for token in line):
        return True  # SET and TEST may be codes too
    unexplained = [
        token
        for place, token in enumerate(line)
        if not is_filler(token) and not is_aside(line, place)
    ]
    all_alike = unexplained == line and len({len(token.key) for token in line}) == 1
    codes = sum(map(_stands_out, unexplained))
    return all_alike or codes >= 2 or codes == len(unexplained) > 0


def _take_size_line(tokens: Sequence[Token]) -> tuple[int | None, Sequence[Token]]:
    """Judges start with the number of cards, and often the number of features."""
    rows = lines(tokens)
    size = rows[0] if len(rows) > 1 else tokens[:2]
    rest = tokens[len(size) :]
    if not rest or len(size) > 2 or not all(t.is_number and len(t.key) <= 2 for t in size):
        return None, tokens
    if len(rows) == 1 and len(rest[0].key) != int(size[1].key):
        return None, tokens  # without the line break, only the right width shows what they are
    return int(size[0].key), rest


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
    clear = [place for place, token in enumerate(tokens) if _stands_out(token)]
    if len(clear) < 2:
        return [token.text for token in tokens if not is_filler(token)]
    width = len(tokens[clear[0]].key)
    alphabet = {symbol for place in clear for symbol in tokens[place].key}
    all_have_digits = all(tokens[place].has_digit for place in clear)

    def is_code(place: int, token: Token) -> bool:
        if _stands_out(token):
            return True
        fits = len(token.key) == width and not all_have_digits
        if is_filler(token):
            in_a_sentence = neighbours(tokens, place)[0].text.islower()
            return fits and token.text.isupper() and not token.is_label and not in_a_sentence
        return fits or clear[0] < place < clear[-1] or alphabet.issuperset(token.key)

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
