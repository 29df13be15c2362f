"""Who sits at a Mau-Mau table and what they have done, in words that every seat may read."""

import math
from collections import Counter

from bot.cogs.maumau.words import cards
from bot.locales import _, listing, ngettext
from bot.ui.reply import mention
from solvers.maumau.game import TAKEOVERS, Action, Event, PastTurn
from solvers.maumau.names import word
from solvers.maumau.table import MOST_TIMEOUTS, Table

_MOST_LINES = 16
"""With the prompts below them, more would have a message moved into a file."""


def name(table: Table, place: int) -> str:
    return _name(table, place, is_replaced=table.seats[place].has_left)


def times_of_most(times_hurried: int) -> str:
    return _("{times} of {most}", times=times_hurried, most=MOST_TIMEOUTS)


def lines(table: Table, turns: list[PastTurn], reader: int | None = None) -> list[str]:
    """The latest turns, in small print. Each has a line, unless there are too many for that."""
    hurried_later: Counter[int] = Counter()
    told: list[str] = []
    for turn in reversed(turns):
        times_hurried = table.seats[turn.seat].timeouts - hurried_later[turn.seat]
        told.insert(0, _line(table, turn, times_hurried, is_the_readers=turn.seat == reader))
        if turn.opening is Action.HURRIED:
            hurried_later[turn.seat] += 1
    per_line = max(1, math.ceil(len(told) / _MOST_LINES))
    starts = range(0, len(told), per_line)
    return ["-# " + " · ".join(told[start : start + per_line]) for start in starts]


def _line(table: Table, turn: PastTurn, times_hurried: int, *, is_the_readers: bool) -> str:
    who = _name(table, turn.seat, is_replaced=turn.opening is Action.REPLACED)
    moves = listing(_move(event) for event in turn.events if event.action not in TAKEOVERS)
    times = times_of_most(times_hurried)
    if turn.opening is Action.HURRIED and is_the_readers:
        return _("You were hurried ({times}). The computer: {moves}", times=times, moves=moves)
    if turn.opening is Action.HURRIED:
        return _(
            "{player} was hurried ({times}). The computer: {moves}",
            player=who,
            times=times,
            moves=moves,
        )
    return _("You: {moves}", moves=moves) if is_the_readers else f"{who}: {moves}"


def _name(table: Table, place: int, *, is_replaced: bool) -> str:
    player = table.seats[place].player
    if player is not None:
        return _("{player} (computer)", player=mention(player)) if is_replaced else mention(player)
    computers = [index for index, seat in enumerate(table.seats) if seat.player is None]
    if len(computers) > 1:
        return _("Computer {number}", number=computers.index(place) + 1)
    return _("Computer")


def _move(event: Event) -> str:
    """A note in a list, which has no subject to agree with."""
    card = cards([event.top])
    if event.action is Action.PLAYED and event.wish:
        return _("played {card}, wishing {suit}", card=card, suit=word(event.wish))
    return {
        Action.PLAYED: _("played {card}", card=card),
        Action.SAID_MAU: _("said **Mau**"),
        Action.FORGOT_MAU: _("drew {penalty} for not saying Mau", penalty=event.drawn),
        Action.DREW: ngettext("drew a card", "drew {count} cards", event.drawn),
        Action.PAID: ngettext("had to draw {count}", "had to draw {count}", event.drawn),
        Action.PASSED: _("had to pass"),
        Action.SKIPPED: _("missed a turn"),
        Action.REVERSED: _("reversed the order of play"),
    }[event.action]
