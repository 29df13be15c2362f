"""What was seen in a photo. Plain values, for the processes that do not load OpenCV."""

from typing import NamedTuple

from solvers.sets.board import Board
from solvers.sets.cards import Card
from solvers.sets.names import Vocabulary


class Layout(NamedTuple):
    """How the cards lie, as a grid that may have empty cells."""

    columns: int
    cells: tuple[int, ...]
    """Each card's, counted row by row."""
    upright: bool = False


class Sighting(NamedTuple):
    cards: tuple[Card, ...]
    """In reading order."""
    layout: Layout
    unsure: tuple[int, ...] = ()
    may_lack: bool = False
    """Whether their number is in doubt: something was left out, or they do not come in threes."""
    vocabulary: Vocabulary = Vocabulary.RETAIL
    """The words of the deck that these cards are from."""
    is_unknown_deck: bool = False
    """Whether the shapes are none that the reader knows, so that each card is a guess."""

    @property
    def board(self) -> Board:
        return Board(self.cards, self.vocabulary)

    @property
    def doubted(self) -> tuple[int, ...]:
        """The cards to mark. Of an unknown deck, none is more doubtful than the others."""
        return () if self.is_unknown_deck else self.unsure

    @property
    def has_doubts(self) -> bool:
        return self.may_lack or self.is_unknown_deck or bool(self.unsure)
