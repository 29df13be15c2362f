"""A Mau-Mau table as a saved game."""

import random
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator

from bot.saved.game_type import GameType, Json, SavedForm, stand_in, stored_as
from bot.storage import records
from bot.storage.database import Transaction
from bot.storage.stored_rules import StoredRules
from solvers.maumau.cards import DECK, PlayingCard, Suit
from solvers.maumau.events import Action, Event
from solvers.maumau.game import Deal, PlayingCards
from solvers.maumau.table import Seat, Table, leave, uninvite

_CODES = {card: card.code for card in DECK}
_CARDS = {code: card for card, code in _CODES.items()}


def _write_cards(cards: PlayingCards) -> str:
    return " ".join(_CODES[card] for card in cards)


def _read_cards(codes: str) -> PlayingCards:
    return tuple(_CARDS[code] for code in codes.split())


SavedCard = Annotated[PlayingCard, stored_as(PlayingCard.from_code, lambda card: card.code)]
SavedCards = Annotated[PlayingCards, stored_as(_read_cards, _write_cards)]
SavedEvent = Annotated[tuple[int, Action, SavedCard, Suit | None, int], AfterValidator(Event._make)]


class SavedDeal(SavedForm):
    hands: tuple[SavedCards, ...]
    stock: SavedCards
    pile: SavedCards
    wish: Suit | None
    penalty: int
    turn: int
    drawn: SavedCard | None
    said_mau: bool
    passes: int
    step: int
    log: tuple[SavedEvent, ...]
    direction: int = 1


class SavedTable(SavedForm):
    rules: StoredRules
    seats: tuple[Seat, ...]
    moved_at: float
    deal: SavedDeal | None
    invited: tuple[int, ...] = ()
    invited_at: float = 0


def _seated_user_ids(table: Table) -> set[int]:
    return {seat.player for seat in table.seats if seat.player and seat.player > 0}


class MauMauType(GameType[Table]):
    name = "maumau"
    format = 5

    def dump(self, state: Table) -> Json:
        deal = SavedDeal.of(state.deal) if state.deal else None
        return SavedTable.of(state, deal=deal).dump()

    def load(self, saved: Json) -> Table:
        table = SavedTable.model_validate(saved)
        deal = Deal(table.rules, **dict(table.deal)) if table.deal else None
        return Table(
            table.rules, table.seats, deal, table.moved_at, table.invited, table.invited_at
        )

    def players(self, state: Table) -> set[int]:
        return {*_seated_user_ids(state), *state.invited}

    def is_over(self, state: Table) -> bool:
        return state.is_over

    async def record(self, transaction: Transaction, state: Table) -> None:
        """Count the game for each player. A win by the computer in their seat is not theirs."""
        if state.deal:
            won = {player for player, seat in state.people.items() if seat in state.deal.winners}
            results = (
                records.Record(player, self.name, state.rules.name, wins=int(player in won))
                for player in _seated_user_ids(state)
            )
            await records.add(transaction, results)

    def contestants(self, state: Table) -> dict[int, bool]:
        """Whoever left has lost, even if the computer won in their seat."""
        if state.deal is None or not state.deal.winners:
            return {}
        return {
            each: state.people.get(each) in state.deal.winners for each in _seated_user_ids(state)
        }

    def export(self, state: Table, user_id: int) -> Json:
        if user_id in state.invited:
            return {"rules": state.rules.name, "invited": True}
        seat_index = [seat.player for seat in state.seats].index(user_id)
        seat = state.seats[seat_index]
        # The hand of someone who has left is the computer's secret now.
        hand = state.deal.view(seat_index).hand if state.deal and not seat.has_left else ()
        return {
            "rules": state.rules.name,
            "seat": seat_index + 1,
            "has_left": seat.has_left,
            "timeouts": seat.timeouts,
            "hand": [card.code for card in hand],
        }

    def forget(self, state: Table, user_id: int, now: float) -> Table:
        nobody = stand_in(seat.player for seat in state.seats if seat.player)
        seats = (s._replace(player=nobody) if s.player == user_id else s for s in state.seats)
        state = uninvite(replace(state, seats=tuple(seats)), user_id)
        if nobody in state.people:
            return leave(state, nobody, now, random.SystemRandom())
        return state


MAUMAU = MauMauType()
