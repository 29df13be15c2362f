"""The cards of one SET question, named or not."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from solvers.errors import IllegalError, TooLargeError
from solvers.messages import Message, quote
from solvers.sets.cards import DECK, Card
from solvers.sets.names import Vocabulary, name

MAX_CARDS = len(DECK)


@dataclass(frozen=True, slots=True)
class Board:
    cards: tuple[Card, ...]
    vocabulary: Vocabulary = Vocabulary.RETAIL

    def __post_init__(self) -> None:
        check_count(len(self.cards))
        # The judge asks for the match of two equal cards, so only a real board must be distinct.
        if len(self.cards) > 2 and len(set(self.cards)) < len(self.cards):
            _check_distinct(self.names)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name(card, self.vocabulary) for card in self.cards)

    @property
    def features(self) -> list[tuple[int, ...]]:
        return [card.features for card in self.cards]


@dataclass(frozen=True, slots=True)
class CodeBoard:
    """Codes with at most three symbols a column, whose meaning is unknown and does not matter."""

    names: tuple[str, ...]
    two_names: str = ""
    """If the codes are unnamed because one could be two cards, a sentence that says so."""

    def __post_init__(self) -> None:
        check_count(len(self.names))
        _check_distinct([in_capitals(code) for code in self.names])

    @property
    def features(self) -> list[tuple[int, ...]]:
        codes = [in_capitals(code) for code in self.names]
        symbols = [sorted(set(column)) for column in zip(*codes, strict=True)]
        return [
            tuple(symbols[column].index(symbol) for column, symbol in enumerate(code))
            for code in codes
        ]


def letter(place: int) -> str:
    """A to Z, then AA, as a spreadsheet counts."""
    tens, units = divmod(place, 26)
    if tens == 0:
        return ascii_uppercase[units]
    return ascii_uppercase[tens - 1] + ascii_uppercase[units]


def in_capitals(code: str) -> str:
    """The code keeps its length, so "ß" does not become "SS"."""
    return "".join(symbol.upper() if len(symbol.upper()) == 1 else symbol for symbol in code)


def check_count(count: int) -> None:
    if count > MAX_CARDS:
        raise TooLargeError(
            Message(
                "That is {count:,} SET cards, and the limit is {most}.", count=count, most=MAX_CARDS
            )
        )


def _check_distinct(names: Sequence[str]) -> None:
    for place, card in enumerate(names):
        first = names.index(card)
        if first < place:
            raise IllegalError(
                Message(
                    "{card} is there twice, as cards {first} and {second}. "
                    "A deck has only one of each.",
                    card=quote(card),
                    first=letter(first),
                    second=letter(place),
                ),
                unlettered=Message(
                    "{card} is there twice. A deck has only one of each.", card=quote(card)
                ),
            )
