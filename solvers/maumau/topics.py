"""What a question about the rules can be about, besides a rank."""

from enum import Enum, auto


class Topic(Enum):
    MATCHING = auto()
    WILD = auto()
    PENALTY = auto()
    STACKING = auto()
    SKIPPING = auto()
    REVERSING = auto()
    PLAYING_AGAIN = auto()
    DRAWING = auto()
    FINISHING = auto()
    MAU = auto()
    DECK = auto()
    DEALING = auto()
