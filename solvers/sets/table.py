"""A game of SET with real cards, as Kibitz follows it. Each change returns a new `Table`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from solvers.errors import IllegalError, MoveError
from solvers.messages import Listing, Message, quote
from solvers.sets.arrangement import Arrangement
from solvers.sets.cards import Card
from solvers.sets.names import name


class Reveal(IntEnum):
    """How much of the answer to give away. Button ids and saved tables hold these values."""

    COUNT = 0
    ONE_CARD = 1
    TWO_CARDS = 2
    ALL = 3


class Before(NamedTuple):
    """What Undo goes back to."""

    arrangement: Arrangement
    takers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Table:
    asker: int
    arrangement: Arrangement
    is_private: bool = False
    is_from_a_photo: bool = False
    is_for_claims: bool = False
    """Whether it is shown only as letters to tap, which do not tell how many sets there are."""
    reveal: Reveal = Reveal.COUNT
    takers: tuple[int, ...] = ()
    """Who took each set."""
    changes: int = 0
    """Counts the changes to the cards, so that a button can name the cards that it was under."""
    changed_by: int | None = None
    before: Before | None = None

    @property
    def is_a_photo_of_a_claim(self) -> bool:
        """A photo of three cards asks whether they are a set, and one of two what completes it."""
        return self.is_from_a_photo and len(self.arrangement.cards) <= 3 and not self.takers


def take(
    table: Table, player: int, taken: Sequence[Card], new: Arrangement, *, is_a_photo: bool = False
) -> Table:
    """Take a set away, or none, and lay out new cards. A photo may show the whole table instead."""
    old = table.arrangement
    check_on_the_table(table, taken)
    staying = [card for card in old.cards if card not in taken]
    seen_again = [card for card in new.cards if card in staying]
    is_the_whole_table = is_a_photo and len(seen_again) > len(staying) / 2
    if is_the_whole_table and (unseen := [card for card in staying if card not in seen_again]):
        raise IllegalError(
            Message(
                "I can't find {letters} in that photo of the table. Send one of only the new "
                "cards, or type them.",
                letters=Listing(map(old.letter_of, unseen)),
            )
        )
    for card in new.cards:
        if card in taken or (card in staying and not is_the_whole_table):
            raise IllegalError(
                Message(
                    "{card} is card {letter} of the table, so it is not a new one.",
                    card=quote(name(card, old.vocabulary)),
                    letter=old.letter_of(card),
                )
            )
    if is_the_whole_table:
        arrangement = old.confirmed().with_cards(new.cards)
    else:
        arrangement = old.with_cards([*staying, *new.cards])
    changed = lay_out(table, player, arrangement.with_doubts_of(new))
    return replace(changed, takers=(*table.takers, player)) if taken else changed


def edit(table: Table, player: int, cards: Sequence[Card], letters: Mapping[Card, str]) -> Table:
    """A doubt stays until what it is about has changed. An unchanged list settles them all."""
    old = table.arrangement
    new = old.with_cards(cards, letters)
    if new == old:
        new = old.confirmed()
    elif len(cards) != len(old.cards):
        new = new._replace(may_lack=False)
    return lay_out(table, player, new)


def lay_out(table: Table, player: int, arrangement: Arrangement) -> Table:
    """Every change to the cards comes through here, and takes back the asker's hints."""
    if arrangement == table.arrangement:
        return table
    return replace(
        table,
        arrangement=arrangement,
        reveal=Reveal.COUNT,
        changes=table.changes + 1,
        changed_by=player,
        before=Before(table.arrangement, table.takers),
    )


def confirm(table: Table) -> Table:
    """Settle a photo's doubts. The cards stay, and so do the hints and claims on them."""
    return replace(table, arrangement=table.arrangement.confirmed())


def undo(table: Table, player: int) -> Table:
    if table.before is None:
        raise MoveError(Message("There is nothing to undo."))
    arrangement, takers = table.before
    return replace(lay_out(table, player, arrangement), takers=takers, before=None)


def check_on_the_table(table: Table, cards: Sequence[Card]) -> None:
    if not set(cards) <= set(table.arrangement.cards):
        raise MoveError(Message("One of those cards has left the table."))
