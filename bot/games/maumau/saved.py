"""A Mau-Mau table as a saved game."""

import random
from collections.abc import Iterable
from dataclasses import replace

from bot.games.game_type import GameType, Json, stand_in
from bot.storage import records
from bot.storage.database import Transaction
from solvers.maumau.cards import DECK, Card, Suit
from solvers.maumau.game import Action, Cards, Deal, Event
from solvers.maumau.rules import RULE_SETS, Rules
from solvers.maumau.table import Seat, Table, leave

_CODES = {card: card.code for card in DECK}
_CARDS = {code: card for card, code in _CODES.items()}


class MauMauType(GameType[Table]):
    name = "maumau"

    def dump(self, state: Table) -> Json:
        return {
            "rules": state.rules.name,
            "seats": state.seats,
            "moved_at": state.moved_at,
            "deal": state.deal and _dump_deal(state.deal),
        }

    def load(self, saved: Json) -> Table:
        rules, seats = RULE_SETS[saved["rules"]], tuple(Seat(*seat) for seat in saved["seats"])
        deal = saved["deal"] and _load_deal(rules, saved["deal"])
        return Table(rules, seats, deal, saved["moved_at"])

    def players(self, state: Table) -> set[int]:
        return {seat.player for seat in state.seats if seat.player and seat.player > 0}

    def is_over(self, state: Table) -> bool:
        return state.is_over

    async def record(self, transaction: Transaction, state: Table) -> None:
        """What the computer wins in someone's seat is no win of theirs."""
        if state.deal:
            won = {player for player, seat in state.people.items() if seat in state.deal.winners}
            results = (
                records.Record(player, self.name, state.rules.name, wins=int(player in won))
                for player in self.players(state)
            )
            await records.add(transaction, results)

    def export(self, state: Table, user_id: int) -> Json:
        place, seat = next(each for each in enumerate(state.seats) if each[1].player == user_id)
        # The hand of someone who has left is the computer's secret now.
        hand = state.deal.view(place).hand if state.deal and not seat.has_left else ()
        return {
            "rules": state.rules.name,
            "seat": place + 1,
            "has_left": seat.has_left,
            "timeouts": seat.timeouts,
            "hand": [card.code for card in hand],
        }

    def forget(self, state: Table, user_id: int) -> Table:
        nobody = stand_in(seat.player for seat in state.seats if seat.player)
        seats = (s._replace(player=nobody) if s.player == user_id else s for s in state.seats)
        state = replace(state, seats=tuple(seats))
        if nobody in state.people:
            return leave(state, nobody, state.moved_at, random.SystemRandom())
        return state


MAUMAU = MauMauType()


def _dump_deal(deal: Deal) -> Json:
    return {
        "hands": list(map(_codes, deal.hands)),
        "stock": _codes(deal.stock),
        "pile": _codes(deal.pile),
        "wish": deal.wish and deal.wish.value,
        "penalty": deal.penalty,
        "turn": deal.turn,
        "drawn": deal.drawn and deal.drawn.code,
        "said_mau": deal.said_mau,
        "passes": deal.passes,
        "step": deal.step,
        "log": [
            (seat, action, _CODES[top], wish and wish.value, drawn)
            for seat, action, top, wish, drawn in deal.log
        ],
    }


def _load_deal(rules: Rules, saved: Json) -> Deal:
    return Deal(
        rules,
        hands=tuple(map(_cards, saved["hands"])),
        stock=_cards(saved["stock"]),
        pile=_cards(saved["pile"]),
        wish=saved["wish"] and Suit(saved["wish"]),
        penalty=saved["penalty"],
        turn=saved["turn"],
        drawn=saved["drawn"] and _CARDS[saved["drawn"]],
        said_mau=saved["said_mau"],
        passes=saved["passes"],
        step=saved["step"],
        log=tuple(
            Event(seat, Action(action), _CARDS[top], wish and Suit(wish), drawn)
            for seat, action, top, wish, drawn in saved["log"]
        ),
    )


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(map(_CODES.__getitem__, cards))


def _cards(codes: str) -> Cards:
    return tuple(map(_CARDS.__getitem__, codes.split()))
