"""Descriptions of pictures: what is in them, and the same in words as their alt text.

Words that are drawn are translated in the context "picture", since the font has only ASCII.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.locales import _, pgettext, say
from solvers.flip.solve import Row, Solution
from solvers.maumau import names as playing
from solvers.maumau.cards import PlayingCard, Rank
from solvers.maumau.effects import Effect
from solvers.maumau.names import PlayingVocabulary
from solvers.maumau.rules import Rules
from solvers.maumau.solve import Position
from solvers.messages import Term
from solvers.sets.board import letter
from solvers.sets.cards import Card
from solvers.sets.names import Vocabulary, name

LINK_LETTERS = "XYZ"

_EFFECT_CAPTIONS = {
    Effect.WILD: Term("picture", "wild"),
    Effect.SKIP: Term("picture", "skip"),
    Effect.REVERSE: Term("picture", "reverse"),
    Effect.PLAY_AGAIN: Term("picture", "play again"),
}


@dataclass(frozen=True, slots=True)
class SetPicture:
    cards: tuple[Card | None, ...]
    """In reading order. None leaves a place empty."""
    vocabulary: Vocabulary = Vocabulary.RETAIL
    framed: frozenset[int] = frozenset()
    """The places in `lettered` to draw the eye to."""
    tags: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """For a place, the numbers of the sets that its card is in."""
    columns: int = 3
    links: tuple[Card | None, ...] = ()
    """A row above the others, for the set that a chain goes on from."""
    shelf: "Shelf | None" = None
    cells: tuple[int, ...] = ()
    """Where in the grid each place is, if not one after the other."""
    upright: bool = False
    doubted: frozenset[int] = frozenset()
    letters: tuple[str, ...] = ()
    """The cards' own, if they were taken from a larger board."""
    captions: tuple[str, ...] = ()
    """A heading for each of the first rows."""

    @property
    def lettered(self) -> list[tuple[str, Card | None]]:
        """Every place, the links first."""
        own = self.letters or map(letter, range(len(self.cards)))
        letters = [*LINK_LETTERS[: len(self.links)], *own]
        return list(zip(letters, (*self.links, *self.cards), strict=True))

    @property
    def as_lines(self) -> str:
        """A card a line, for those who can't see the picture."""
        cards = ((mark, card) for mark, card in self.lettered if card is not None)
        return "\n".join(f"{mark}, {self._name(card)}" for mark, card in cards)

    @property
    def alt(self) -> str:
        def spoken(place: int, mark: str, card: Card) -> str:
            words = f"{mark}: {self._name(card)}"
            return _("{card} (unsure)", card=words) if place in self.doubted else words

        board = "; ".join(
            spoken(place, mark, card)
            for place, (mark, card) in enumerate(self.lettered)
            if card is not None
        )
        if not (self.shelf and self.shelf.sets):
            return board
        letters = {card: mark for mark, card in self.lettered}
        sets = (
            ", ".join(letters.get(card) or self._name(card) for card in cards)
            for cards in self.shelf.sets
        )
        return f"{board}. {self.shelf.title}: {'; '.join(sets)}"

    def _name(self, card: Card) -> str:
        return say(name(card, self.vocabulary))


@dataclass(frozen=True, slots=True)
class Shelf:
    """Sets that have been taken, in small, below a board. Its height never changes in a game."""

    title: str
    sets: tuple[tuple[Card, ...], ...]
    room: int = 1
    size: int = 3
    framed: int | None = None
    """The place in each set of a card that was not taken, but belongs with the others."""


@dataclass(frozen=True, slots=True)
class HandPicture:
    position: Position
    hand: tuple[PlayingCard, ...]
    raised: frozenset[PlayingCard] | None
    """The others are greyed out. None leaves it open which may be played."""
    vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
    top_has_suit: bool = True

    @property
    def alt(self) -> str:
        def spoken(card: PlayingCard) -> str:
            is_raised = card in (self.raised or ())
            if len(self.hand) > 24:  # or the words would outgrow an alt text
                short = say(playing.short(card))
                return f"{short}*" if is_raised else short
            name = playing.name(card, self.vocabulary)
            return _("{card} (playable)", card=name) if is_raised else say(name)

        top: str = playing.name(self.position.top, self.vocabulary)
        if not self.top_has_suit:
            top = playing.word(self.position.top.rank, self.vocabulary)
        return _("Table: {top}. Hand: {hand}", top=top, hand=", ".join(map(spoken, self.hand)))


@dataclass(frozen=True, slots=True)
class TablePicture:
    position: Position
    stock: int

    @property
    def alt(self) -> str:
        top = with_demands(playing.name(self.position.top), self.position)
        return _("Table: {top}. Stock: {stock}", top=top, stock=self.stock)


@dataclass(frozen=True, slots=True)
class RulesPicture:
    """A card of each special rank, with what it does."""

    rules: Rules

    def captions(self, rank: Rank) -> list[str]:
        lines = []
        if effect := self.rules.effects.get(rank):
            caption = _EFFECT_CAPTIONS.get(effect) or pgettext("picture", "draw {penalty}")
            lines.append(say(caption).format(penalty=effect.penalty))
        if rank in self.rules.no_finish_on:
            lines.append(pgettext("picture", "never last"))
        return lines

    @property
    def alt(self) -> str:
        cards = (
            f"{say(playing.word(rank))}: {', '.join(self.captions(rank))}"
            for rank in self.rules.special
        )
        return _("Special cards. {cards}", cards="; ".join(cards))


def with_demands(
    top: str, position: Position, vocabulary: PlayingVocabulary = PlayingVocabulary.ENGLISH
) -> str:
    """The table card's name, followed by the wish or the penalty."""
    if position.wish:
        return _("{card}, {suit} wished", card=top, suit=playing.word(position.wish, vocabulary))
    if position.penalty:
        return _("{card}, {penalty} to draw", card=top, penalty=position.penalty)
    return say(top)


@dataclass(frozen=True, slots=True)
class FlipPicture:
    row: Row
    flips: tuple[int, ...] = ()
    answer: int = 0

    @classmethod
    def solved(cls, solution: Solution) -> "FlipPicture":
        return cls(solution.row, solution.flips, solution.answer)

    @property
    def alt(self) -> str:
        def spoken(place: int, front: int, back: int) -> str:
            if place in self.flips:
                card = f"{place + 1}: {back}/{front}"
                return _("{card} (flipped)", card=card)
            return f"{place + 1}: {front}/{back}"

        cards = (spoken(place, *sides) for place, sides in enumerate(self.row.cards))
        return _("Face up/face down. {cards}", cards="; ".join(cards))


class Bar(NamedTuple):
    label: str
    height: float
    text: str
    is_dim: bool = False


@dataclass(frozen=True, slots=True)
class ChartPicture:
    title: str
    bars: tuple[Bar, ...]

    @property
    def alt(self) -> str:
        bars = "; ".join(f"{bar.label}: {bar.text}" for bar in self.bars)
        return f"{self.title}. {bars}"


Picture = SetPicture | HandPicture | TablePicture | RulesPicture | FlipPicture | ChartPicture
