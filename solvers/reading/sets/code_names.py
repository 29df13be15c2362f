"""What SET codes such as 2RTO stand for. The whole board decides what a column means."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product

from solvers.errors import AmbiguousError, UnreadableError
from solvers.messages import Listing, Message, PluralMessage, quote, sentences
from solvers.reading.sets.lexicon import EXAMPLE
from solvers.sets.board import Board, CodeBoard, check_count, in_capitals, letter
from solvers.sets.cards import Card, Feature
from solvers.sets.names import Vocabulary, name, value_names

# The letters that may stand for each value. S, H, L, O and P have more than one meaning.
_LETTERS = {
    Feature.NUMBER: ("1", "2", "3"),
    Feature.COLOUR: ("R", "G", "PBVL"),
    Feature.SHADING: ("SF", "STHL", "OEH"),
    Feature.SHAPE: ("OCP", "SW", "D"),
}
_SYMBOLS = [frozenset("".join(_LETTERS[feature])) for feature in Feature]
_Decoding = tuple[Card, ...]


def name_codes(codes: Sequence[str]) -> Board | CodeBoard:
    check_count(len(codes))
    capitals = [in_capitals(code) for code in codes]
    _check_widths(codes)
    _check_one_order(capitals)
    _check_columns(capitals)
    decodings = list(dict.fromkeys(_decodings(capitals)))
    if len(decodings) == 1:
        blue = any("B" in code for code in capitals)
        return Board(decodings[0], Vocabulary.BLUE if blue else Vocabulary.RETAIL)
    if len(codes) >= 3:
        return CodeBoard(tuple(codes), _ambiguity_message(codes, decodings) if decodings else "")
    if decodings:
        advice = Message("Write the cards in words, or F for solid and T for striped.")
        raise AmbiguousError(sentences(_ambiguity_message(codes, decodings), advice))
    raise UnreadableError(
        Message(
            "I can't tell what {code} stands for, and codes without names need at least "
            "three cards. Write the cards in words, like {example}.",
            code=quote(codes[0]),
            example=EXAMPLE,
        )
    )


def has_a_name(code: str) -> bool:
    return any(_orders([in_capitals(code)]))


def may_stand_for(code: str, card: Card) -> bool:
    return (card,) in _decodings([in_capitals(code)])


def _misaligned(place: int, fault: str) -> UnreadableError:
    fault = sentences(fault, Message("Correct it, or write the cards in words."))
    return UnreadableError(
        # Translators: {fault} is whole sentences.
        Message(
            "The codes do not line up at card {card}: {fault}", card=letter(place), fault=fault
        ),
        unlettered=Message("The codes do not line up: {fault}", fault=fault),
    )


def _check_widths(codes: Sequence[str]) -> None:
    width = Counter(map(len, codes)).most_common(1)[0][0]
    for place, code in enumerate(codes):
        if len(code) != width:
            fault = PluralMessage(
                "{code} has {count} symbol, and the others have {width}.",
                "{code} has {count} symbols, and the others have {width}.",
                len(code),
                code=quote(code),
                width=width,
            )
            raise _misaligned(place, fault)


def _check_one_order(codes: Sequence[str]) -> None:
    """Codes that each name a card, but in different orders, must not pass as unnamed ones."""
    if all(map(has_a_name, codes)) and not any(_orders(codes)):
        place = next(place for place in range(len(codes)) if not any(_orders(codes[: place + 1])))
        fault = Message(
            "{code} gives its features in another order than {first}.",
            code=quote(codes[place]),
            first=quote(codes[0]),
        )
        raise _misaligned(place, fault)


def _check_columns(codes: Sequence[str]) -> None:
    for number, column in enumerate(zip(*codes, strict=True), start=1):
        counts = Counter(column).most_common()
        if len(counts) > 3:
            place = column.index(counts[-1][0])
            fault = Message(
                "{code} may be wrong, since column {number} holds {symbols}, but a feature has "
                "three values.",
                code=quote(codes[place]),
                number=number,
                symbols=Listing(sorted(set(column))),
            )
            raise _misaligned(place, fault)


def _orders(codes: Sequence[str]) -> Iterator[tuple[tuple[str, ...], ...]]:
    """The columns as number, colour, shading, shape, in every order that their letters allow."""
    columns = list(zip(*codes, strict=True))
    if len(columns) == len(Feature):
        for order in permutations(columns):
            if all(map(frozenset.issuperset, _SYMBOLS, order)):
                yield order


def _decodings(codes: Sequence[str]) -> Iterator[_Decoding]:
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


def _ambiguity_message(codes: Sequence[str], decodings: Sequence[_Decoding]) -> str:
    for code, meanings in zip(codes, zip(*decodings, strict=True), strict=True):
        cards = sorted(set(meanings))
        differing = [f for f in Feature if len({card.features[f] for card in cards}) > 1]
        if len(differing) == 1:
            names = value_names(differing[0])
            options = [names[card.features[differing[0]]] for card in cards]
        elif differing:
            options = [name(card) for card in cards]
        else:
            continue
        return Message(
            "{code} could be {meanings}.", code=quote(code), meanings=Listing(options, "or")
        )
    raise AssertionError("distinct decodings differ in some card")
