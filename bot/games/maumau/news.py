"""Who sits at a Mau-Mau table and what they have done, in words that every seat may read."""

import math
from collections import Counter

from bot.cogs.maumau.words import cards
from bot.locales import listing
from bot.ui.reply import mention
from solvers.maumau.game import TAKEOVERS, Action, Event, PastTurn
from solvers.maumau.table import MOST_TIMEOUTS, Table

_MOST_LINES = 16
"""With the prompts below them, more would have a message moved into a file."""


def name(table: Table, place: int) -> str:
    return _name(table, place, is_replaced=table.seats[place].has_left)


def lines(table: Table, turns: list[PastTurn], reader: int | None = None) -> list[str]:
    """The latest turns, in small print. Each has a line, unless there are too many for that."""
    hurried_later: Counter[int] = Counter()
    told: list[str] = []
    for turn in reversed(turns):
        times_hurried = table.seats[turn.seat].timeouts - hurried_later[turn.seat]
        told.insert(0, _sentence(table, turn, times_hurried, is_the_readers=turn.seat == reader))
        if turn.opening is Action.HURRIED:
            hurried_later[turn.seat] += 1
    per_line = max(1, math.ceil(len(told) / _MOST_LINES))
    starts = range(0, len(told), per_line)
    return ["-# " + " · ".join(told[start : start + per_line]) for start in starts]


def _sentence(table: Table, turn: PastTurn, times_hurried: int, *, is_the_readers: bool) -> str:
    who = _name(table, turn.seat, is_replaced=turn.opening is Action.REPLACED)
    actions = listing(_action(event) for event in turn.events if event.action not in TAKEOVERS)
    times = f"{times_hurried} of {MOST_TIMEOUTS}"
    if turn.opening is Action.HURRIED and is_the_readers:
        return f"You were hurried ({times}), so the computer {actions}"
    if turn.opening is Action.HURRIED:
        return f"{who} was hurried ({times}), so the computer {actions}"
    return f"You {actions}" if is_the_readers else f"{who} {actions}"


def _name(table: Table, place: int, *, is_replaced: bool) -> str:
    player = table.seats[place].player
    if player is not None:
        return f"{mention(player)} (computer)" if is_replaced else mention(player)
    computers = [index for index, seat in enumerate(table.seats) if seat.player is None]
    return f"Computer {computers.index(place) + 1}" if len(computers) > 1 else "Computer"


def _action(event: Event) -> str:
    if event.action is Action.PLAYED and event.wish:
        return f"played {cards([event.top])}, wishing {event.wish.label}"
    return {
        Action.PLAYED: f"played {cards([event.top])}",
        Action.SAID_MAU: "said **Mau**",
        Action.FORGOT_MAU: f"drew {event.drawn} for not saying Mau",
        Action.DREW: "drew a card",
        Action.PAID: f"had to draw {event.drawn}",
        Action.PASSED: "had to pass",
        Action.SKIPPED: "missed a turn",
        Action.REVERSED: "reversed the order of play",
    }[event.action]
