"""SET cards written as codes, such as 2RTO. What a column means is decided by the whole board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations, product

from solvers.errors import AmbiguousError, UnreadableError, listing, quote
from solvers.sets.board import Board, CodeBoard, check_count
from solvers.sets.cards import Card, Feature
from solvers.sets.vocabulary import Vocabulary, name, value_names
from solvers.text.prose import is_aside, is_filler, strip_list_marks, strip_titles
from solvers.text.tokens import Token, lines, split

WIDTHS = range(3, 9)

# The letters that may stand for each value. S, H, O and P have more than one meaning.
_LETTERS = {
    Feature.NUMBER: ("1", "2", "3"),
    Feature.COLOUR: ("R", "G", "PBV"),
    Feature.SHADING: ("SF", "STHL", "OEH"),
    Feature.SHAPE: ("OCP", "SW", "D"),
}
_Reading = tuple[Card, ...]


def find_codes(tokens: Sequence[Token]) -> list[str]:
    """The words that are meant as codes, right or wrong. Empty if this is no board of codes."""
    tokens = strip_titles(strip_list_marks(tokens), _may_hold_codes)
    promised, tokens = _take_size_line(tokens)
    codes = _spaced_out_codes(tokens) or _whole_codes(tokens)
    widths = Counter(map(len, codes))
    if len(codes) < 2 or widths.most_common(1)[0][0] not in WIDTHS:
        return []
    if all(code.isalpha() and not code.isupper() for code in codes) and not _unlike_words(codes):
        return []
    if promised is not None and promised != len(codes):
        raise UnreadableError(f"The first line promises {promised} cards, but {len(codes)} follow.")
    return codes


def read_codes(codes: Sequence[str]) -> Board | CodeBoard:
    check_count(len(codes))
    capitals = [code.upper() for code in codes]
    _check_columns(capitals)
    readings = list(dict.fromkeys(_readings(capitals)))
    if len(readings) == 1:
        blue = any("B" in code for code in capitals)
        return Board(readings[0], Vocabulary.BLUE if blue else Vocabulary.RETAIL)
    if readings:
        doubt = _doubt(codes, readings)
        if len(codes) < 3:
            raise AmbiguousError(
                f"{doubt} Write the cards in words, or F for solid and T for striped."
            )
        return CodeBoard(tuple(codes), doubt)
    _check_one_order(capitals)
    if len(codes) < 3:
        raise UnreadableError(
            f"I can't tell what {quote(codes[0])} stands for, and codes without names need at "
            "least three cards. Write the cards in words, like “2 red striped ovals”."
        )
    return CodeBoard(tuple(codes))


def _stands_out(token: Token) -> bool:
    return token.has_digit or (token.text.isupper() and not is_filler(token))


def _may_hold_codes(line: list[Token]) -> bool:
    unexplained = [
        token
        for place, token in enumerate(line)
        if not is_filler(token) and not is_aside(line, place)
    ]
    alike = len({len(token.key) for token in line}) == 1 and len(unexplained) == len(line)
    codes = sum(map(_stands_out, unexplained))
    return alike or codes >= 2 or codes == len(unexplained) > 0


def _take_size_line(tokens: Sequence[Token]) -> tuple[int | None, Sequence[Token]]:
    """Judges start with the number of cards, and often the number of features."""
    rows = lines(tokens)
    size = rows[0] if len(rows) > 1 else tokens[:2]
    size = [token for token in size if token.is_number and len(token.key) <= 2]
    if not 0 < len(size) <= 2 or list(tokens[: len(size)]) != size:
        return None, tokens
    rest = tokens[len(size) :]
    if len(rows) > 1 and len(rows[0]) != len(size):
        return None, tokens
    if len(rows) == 1 and (len(size) < 2 or not rest or len(rest[0].key) != int(size[1].key)):
        return None, tokens
    return int(size[0].key), rest


def _spaced_out_codes(tokens: Sequence[Token]) -> list[str]:
    """Codes with a space or a comma after each symbol: a row of a table, or a list."""
    symbols = [token for token in tokens if len(token.key) == 1 or not is_filler(token)]
    if any(len(token.key) > 1 for token in symbols):
        return []
    for separators in ("[({", "\n", ";", " "):
        rows = split(symbols, partial(_follows, separators))
        if len(rows) > 1:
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
    with_digits = all(tokens[place].has_digit for place in clear)

    def is_code(place: int, token: Token) -> bool:
        if _stands_out(token):
            return True
        inside = clear[0] < place < clear[-1]
        fits = len(token.key) == width and not with_digits
        if is_filler(token):
            return fits and token.text.isupper() and not token.after.startswith(":")
        return inside or fits

    return [token.text for place, token in enumerate(tokens) if is_code(place, token)]


def _unlike_words(codes: Sequence[str]) -> bool:
    """Any three words of one length would be a board, so small letters must show a system."""
    if len(set(map(len, codes))) > 1:
        return False
    alphabet = set("".join(codes).lower())
    repeats = any(len(set(column)) < len(codes) for column in zip(*codes, strict=True))
    vowelless = any(set(code.lower()).isdisjoint("aeiouy") for code in codes)
    return len(codes) > 3 or len(alphabet) <= 3 or (repeats and vowelless)


def _check_columns(codes: Sequence[str]) -> None:
    width = Counter(map(len, codes)).most_common(1)[0][0]
    for code in codes:
        if len(code) != width:
            raise UnreadableError(
                f"The codes do not line up: {quote(code)} has {len(code)} symbols, "
                f"and the others have {width}."
            )
    for number, column in enumerate(zip(*codes, strict=True), start=1):
        counts = Counter(column).most_common()
        digits = [symbol for symbol in column if symbol.isdigit()]
        letters = [symbol for symbol in column if not symbol.isdigit()]
        if digits and letters:
            odd = codes[column.index(min(digits, letters, key=len)[0])]
            raise UnreadableError(
                f"The codes do not line up: column {number} mixes digits and letters. "
                f"Is {quote(odd)} in the same order as the others?"
            )
        if len(counts) > 3:
            odd = codes[column.index(counts[-1][0])]
            raise UnreadableError(
                f"The codes do not line up: column {number} holds {listing(sorted(dict(counts)))}, "
                f"but a feature has three values. Check {quote(odd)}."
            )


def _check_one_order(codes: Sequence[str]) -> None:
    """Codes that each name a card, but in different orders, must not pass as unnamed ones."""
    if not all(any(_readings([code])) for code in codes):
        return
    end = next(end for end in range(2, len(codes) + 1) if not any(_readings(codes[:end])))
    if not any(_orders(codes[:end])):
        raise UnreadableError(
            f"The codes do not line up: {quote(codes[end - 1])} gives its features in another "
            f"order than {quote(codes[0])}."
        )


def _orders(codes: Sequence[str]) -> Iterator[tuple[tuple[str, ...], ...]]:
    """The columns as number, colour, shading, shape, in every order that their letters allow."""
    columns = list(zip(*codes, strict=True))
    if len(columns) == len(Feature):
        for order in permutations(columns):
            if all(set(order[feature]) <= set("".join(_LETTERS[feature])) for feature in Feature):
                yield order


def _readings(codes: Sequence[str]) -> Iterator[_Reading]:
    for order in _orders(codes):
        for values in product(*(_column_values(feature, order[feature]) for feature in Feature)):
            yield tuple(map(Card.of, zip(*values, strict=True)))


def _column_values(feature: Feature, column: Sequence[str]) -> Iterator[list[int]]:
    """Every way to give each of the column's symbols a value of its own."""
    symbols = sorted(set(column))
    for values in permutations(range(3), len(symbols)):
        meaning = dict(zip(symbols, values, strict=True))
        if all(symbol in _LETTERS[feature][value] for symbol, value in meaning.items()):
            yield [meaning[symbol] for symbol in column]


def _doubt(codes: Sequence[str], readings: Sequence[_Reading]) -> str:
    for code, meanings in zip(codes, zip(*readings, strict=True), strict=True):
        cards = sorted(set(meanings))
        differing = [f for f in Feature if len({card.features[f] for card in cards}) > 1]
        if len(differing) == 1:
            names = value_names(differing[0])
            options = [names[card.features[differing[0]]] for card in cards]
            return f"{quote(code)} could be {listing(options, 'or')}."
        if differing:
            return f"{quote(code)} could be {listing(map(name, cards), 'or')}."
    raise AssertionError("distinct readings differ in some card")
