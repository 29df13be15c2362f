"""Playing cards."""

from enum import Enum
from typing import NamedTuple


class _QuickEnum(Enum):
    __hash__ = object.__hash__  # Enum's own is written in Python, and cards are hashed all the time


class Rank(_QuickEnum):
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"

    @property
    def index(self) -> str:
        """What the card shows in its corner."""
        return "10" if self is Rank.TEN else self.value

    @property
    def label(self) -> str:
        return self.name.lower()

    def __lt__(self, other: "Rank") -> bool:
        return _RANKS.index(self) < _RANKS.index(other)


_RANKS = list(Rank)


class Suit(_QuickEnum):
    DIAMONDS = "D"
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"

    @property
    def symbol(self) -> str:
        return {"D": "♦", "C": "♣", "S": "♠", "H": "♥"}[self.value]

    @property
    def label(self) -> str:
        return self.name.lower()


class PlayingCard(NamedTuple):
    rank: Rank
    suit: Suit

    @staticmethod
    def code_pattern() -> str:
        return "[2-9TJQKA][DCSH]"

    @classmethod
    def from_code(cls, code: str) -> "PlayingCard":
        return cls(Rank(code[0]), Suit(code[1]))

    @property
    def code(self) -> str:
        """The judge's form: "TH"."""
        return self.rank.value + self.suit.value


DECK = tuple(PlayingCard(rank, suit) for suit in Suit for rank in Rank)
