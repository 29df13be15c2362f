"""The people around a deal: who sits where, and when the computer plays in their place."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from solvers.errors import MoveError
from solvers.maumau import game, strategy
from solvers.maumau.events import Action
from solvers.maumau.game import Deal, Move
from solvers.maumau.rules import Rules
from solvers.messages import Message

TURN_SECONDS = 90
"""Seconds without a move, after which the others may have the computer play the turn."""
MOST_TIMEOUTS = 3
KEPT_SECONDS = 30
"""How long a new table waits for those who were invited to it."""


class SeatsKeptError(MoveError):
    def __init__(self, players: tuple[int, ...], seconds: int) -> None:
        super().__init__(
            Message("Seats are kept for others for another {seconds} s.", seconds=seconds)
        )
        self.players, self.seconds = players, seconds


class Seat(NamedTuple):
    player: int | None = None
    """Who sat down here. None if it has been the computer's seat from the start."""
    has_left: bool = False
    timeouts: int = 0

    @property
    def is_computer(self) -> bool:
        return self.player is None or self.has_left


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    seats: tuple[Seat, ...]
    deal: Deal | None = None
    moved_at: float = 0
    invited: tuple[int, ...] = ()
    """Those who were invited at `invited_at` and have not sat down, until the cards are dealt."""
    invited_at: float = 0

    @property
    def computers(self) -> int:
        """How many seats have been the computer's from the start."""
        return sum(seat.player is None for seat in self.seats)

    @property
    def seats_for_people(self) -> int:
        """How many people can still join, since a computer gives its seat up to them."""
        return self.free_seats + self.computers

    @property
    def free_seats(self) -> int:
        return self.rules.most_seats - len(self.seats)

    @property
    def is_deserted(self) -> bool:
        return all(seat.is_computer for seat in self.seats)

    @property
    def is_over(self) -> bool:
        return self.is_deserted or bool(self.deal and self.deal.winners)

    @property
    def awaited(self) -> int | None:
        """The player whose move it is."""
        return self.seats[self.deal.turn].player if self.deal and not self.is_over else None

    @property
    def people(self) -> dict[int, int]:
        """The seat of each player who is still here."""
        return {
            seat.player: place
            for place, seat in enumerate(self.seats)
            if seat.player is not None and not seat.has_left
        }

    def seat_of(self, player: int) -> int:
        if player in self.people:
            return self.people[player]
        if any(seat.player == player for seat in self.seats):
            raise MoveError(Message("The computer has your seat now."))
        raise MoveError(Message("You are not at this table."))


def open_table(rules: Rules, starter: int, computers: int) -> Table:
    if computers >= rules.most_seats:
        most = rules.most_seats
        raise MoveError(
            Message(
                "This deck seats {most} for such a deal: you and up to {others} more.",
                most=most,
                others=most - 1,
            )
        )
    seats = (Seat(starter), *(Seat() for _ in range(computers)))
    return Table(rules, seats)


def invite(table: Table, players: Iterable[int], at: float) -> Table:
    """Keep seats for them at a table that has just been opened."""
    invited = tuple(player for player in players if player not in table.people)
    return replace(table, invited=invited, invited_at=at)


def uninvite(table: Table, player: int) -> Table:
    return replace(table, invited=tuple(other for other in table.invited if other != player))


def join(table: Table, player: int, at: float) -> Table:
    if player in table.people:
        raise MoveError(Message("You have a seat already."))
    if table.deal or table.is_over:
        raise MoveError(Message("Too late to join. Open a new table with /maumau play."))
    if not table.seats_for_people:
        raise MoveError(Message("This table is full."))
    if player not in table.invited and table.seats_for_people <= len(table.invited):
        _wait_for_invited(table, at)
    # People sit before the computers, so at a full table it is a computer that drops off the end.
    place = len(table.people)
    seats = (*table.seats[:place], Seat(player), *table.seats[place:])
    return uninvite(replace(table, seats=seats[: table.rules.most_seats]), player)


def add_computer(table: Table, player: int) -> Table:
    _check_may_arrange(table, player)
    if not table.free_seats:
        raise MoveError(Message("This table is full."))
    return replace(table, seats=(*table.seats, Seat()))


def remove_computer(table: Table, player: int) -> Table:
    _check_may_arrange(table, player)
    if not table.computers:
        raise MoveError(Message("No computer sits at this table."))
    return replace(table, seats=table.seats[:-1])


def start(table: Table, player: int, at: float, rng: random.Random) -> Table:
    table.seat_of(player)
    if table.deal:
        return table
    if table.seats_for_people:
        _wait_for_invited(table, at)
    if len(table.seats) < 2:
        raise MoveError(Message("It takes two. Wait for someone to join, or tap Add computer."))
    deal = game.deal(table.rules, len(table.seats), rng)
    return replace(table, deal=deal, moved_at=at, invited=())


def leave(table: Table, player: int, at: float, rng: random.Random) -> Table:
    place = table.seat_of(player)
    if table.is_over:
        return table
    if table.deal is None:
        return replace(table, seats=table.seats[:place] + table.seats[place + 1 :])
    table = _with_seat(table, place, table.seats[place]._replace(has_left=True))
    return _computers_follow(table, at, rng)


def move(
    table: Table, player: int, step: int, chosen: Move, at: float, rng: random.Random
) -> Table:
    """A move that was chosen at another step than the deal is at now changes nothing."""
    table.seat_of(player)
    if table.deal is None or table.awaited != player or table.deal.step != step:
        return table
    deal = game.apply(table.deal, chosen, rng)
    # A new clock in mid-turn would tell the others that a drawn card fits.
    moved_at = table.moved_at if deal.drawn or deal.said_mau else at
    return _computers_follow(replace(table, deal=deal, moved_at=moved_at), at, rng)


def hurry(table: Table, player: int, slow_seat: int, at: float, rng: random.Random) -> Table:
    """Have the computer play the turn of someone who has kept the table waiting."""
    own_seat = table.seat_of(player)
    if table.deal is None or table.is_over or table.deal.turn != slow_seat:
        return table
    if slow_seat == own_seat:
        raise MoveError(Message("It is your own turn. Tap My hand to play it."))
    left = table.moved_at + TURN_SECONDS - at
    if left > 0:
        raise MoveError(
            Message(
                "A turn may take {seconds} s. This one has {left} s left.",
                seconds=TURN_SECONDS,
                left=math.ceil(left),
            )
        )
    deal = _computer_turn(game.taken_over(table.deal, Action.HURRIED), rng)
    timeouts = table.seats[slow_seat].timeouts + 1
    seat = Seat(table.awaited, has_left=timeouts >= MOST_TIMEOUTS, timeouts=timeouts)
    table = replace(_with_seat(table, slow_seat, seat), deal=deal, moved_at=at)
    return _computers_follow(table, at, rng)


def _wait_for_invited(table: Table, at: float) -> None:
    left = table.invited_at + KEPT_SECONDS - at
    if table.invited and left > 0:
        raise SeatsKeptError(table.invited, math.ceil(left))


def _check_may_arrange(table: Table, player: int) -> None:
    table.seat_of(player)
    if table.deal:
        raise MoveError(Message("The cards have been dealt already."))


def _computers_follow(table: Table, at: float, rng: random.Random) -> Table:
    while table.deal and not table.is_over and table.seats[table.deal.turn].is_computer:
        deal = table.deal
        if table.seats[deal.turn].has_left:
            deal = game.taken_over(deal, Action.REPLACED)
        table = replace(table, deal=_computer_turn(deal, rng), moved_at=at)
    if table.deal is None:
        return table
    return replace(table, deal=game.trimmed(table.deal, table.people.values()))


def _computer_turn(deal: Deal, rng: random.Random) -> Deal:
    while True:
        deal = game.apply(deal, strategy.choose(deal.view(deal.turn)), rng)
        if deal.winners or not deal.is_mid_turn:
            return deal


def _with_seat(table: Table, place: int, seat: Seat) -> Table:
    return replace(table, seats=(*table.seats[:place], seat, *table.seats[place + 1 :]))
