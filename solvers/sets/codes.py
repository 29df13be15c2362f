"""SET cards written as codes, such as 2RTO. What a column means is decided by the whole board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product

from solvers.errors import AmbiguousError, UnreadableError, listing, quote
from solvers.sets.board import Board, CodeBoard, check_count
from solvers.sets.cards import Card, Feature
from solvers.sets.vocabulary import Vocabulary, name, value_names

# The letters that may stand for each value. S, H, O and P have more than one meaning.
_LETTERS = {
    Feature.NUMBER: ("1", "2", "3"),
    Feature.COLOUR: ("R", "G", "PBV"),
    Feature.SHADING: ("SF", "STHL", "OEH"),
    Feature.SHAPE: ("OCP", "SW", "D"),
}
_SYMBOLS = [frozenset("".join(_LETTERS[feature])) for feature in Feature]
_Reading = tuple[Card, ...]


def read_codes(codes: Sequence[str]) -> Board | CodeBoard:
    check_count(len(codes))
    capitals = [code.upper() for code in codes]
    _check_columns(codes)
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


def has_a_name(code: str) -> bool:
    return any(_readings([code.upper()]))


def may_stand_for(code: str, card: Card) -> bool:
    return (card,) in _readings([code.upper()])


def _check_columns(codes: Sequence[str]) -> None:
    width = Counter(map(len, codes)).most_common(1)[0][0]
    for code in codes:
        if len(code) != width:
            raise UnreadableError(
                f"The codes do not line up: {quote(code)} has {len(code)} symbols, "
                f"and the others have {width}."
            )
    for number, symbols in enumerate(zip(*codes, strict=True), start=1):
        column = [symbol.upper() for symbol in symbols]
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
    if not all(map(has_a_name, codes)):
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
            if all(map(frozenset.issuperset, _SYMBOLS, order)):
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
