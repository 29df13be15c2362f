"""The cards on a real table: where each lies, and what is in doubt if a photo showed them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solvers.sets.board import Board, letter
from solvers.sets.cards import Card
from solvers.sets.names import Vocabulary

_TYPED_COLUMNS = 3


class Layout(NamedTuple):
    """A grid that may have empty cells."""

    columns: int
    cells: tuple[int, ...]
    """The cell of each place, counted row by row."""
    upright: bool = False


class Arrangement(NamedTuple):
    places: tuple[Card | None, ...]
    """In reading order, and lettered from A. None is a place that a card has left."""
    layout: Layout
    unsure: tuple[int, ...] = ()
    """The places of the cards that may have been misread."""
    may_lack: bool = False
    """Whether their number is in doubt: something was left out, or they do not come in threes."""
    vocabulary: Vocabulary = Vocabulary.RETAIL
    """The words of the deck that these cards are from."""
    is_unknown_deck: bool = False
    """Whether the shapes are none that the reader knows, so that each card is a guess."""

    @classmethod
    def in_rows(cls, board: Board) -> "Arrangement":
        layout = Layout(_TYPED_COLUMNS, tuple(range(len(board.cards))))
        return cls(board.cards, layout, vocabulary=board.vocabulary)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.places if card is not None)

    @property
    def board(self) -> Board:
        return Board(self.cards, self.vocabulary)

    @property
    def doubted(self) -> tuple[int, ...]:
        """The places to mark. Of an unknown deck, no card is more doubtful than the others."""
        return () if self.is_unknown_deck else self.unsure

    @property
    def has_doubts(self) -> bool:
        return self.may_lack or self.is_unknown_deck or bool(self.unsure)

    def letter_of(self, card: Card) -> str:
        return letter(self.places.index(card))

    def confirmed(self) -> "Arrangement":
        return self._replace(unsure=(), may_lack=False, is_unknown_deck=False)

    def with_cards(
        self, cards: Sequence[Card], letters: Mapping[Card, str] | None = None
    ) -> "Arrangement":
        """The table once it holds just these cards. Those that stay keep their place and doubt.

        A new card takes the place of its letter in `letters`, if that is free. The others fill
        the places that were just left, then older gaps, and then new places at the end.
        """
        places = [card if card in cards else None for card in self.places]
        free = [place for place, card in enumerate(places) if card is None]
        free.sort(key=lambda place: self.places[place] is None)
        for card, wanted in (letters or {}).items():
            for place in free:
                if letter(place) == wanted and places[place] is None and card not in places:
                    places[place] = card
        new = [card for card in cards if card not in places]
        for place in free:
            if new and places[place] is None:
                places[place] = new.pop(0)
        places += new
        while places and places[-1] is None:
            places.pop()
        cells = list(self.layout.cells[: len(places)])
        while len(cells) < len(places):
            cells.append(cells[-1] + 1 if cells else 0)
        return self._replace(
            places=tuple(places),
            layout=self.layout._replace(cells=tuple(cells)),
            unsure=tuple(place for place in self.unsure if self.places[place] in cards),
        )

    def with_doubts_of(self, photo: "Arrangement") -> "Arrangement":
        """Add the doubts of a photo whose cards are all on this table."""
        unsure = {*self.unsure, *(self.places.index(photo.places[place]) for place in photo.unsure)}
        return self._replace(
            unsure=tuple(sorted(unsure)),
            may_lack=self.may_lack or photo.may_lack,
            is_unknown_deck=self.is_unknown_deck or photo.is_unknown_deck,
        )
