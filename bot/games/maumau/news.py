"""Who sits at a Mau-Mau table and what they have done, in words that every seat may read."""

import math
from collections import Counter

from bot.cogs.maumau.words import cards
from bot.ui.reply import mention
from solvers.errors import listing
from solvers.maumau.game import TAKEOVERS, Action, Event, Turn
from solvers.maumau.table import MOST_TIMEOUTS, Table

_MOST_LINES = 16
"""With the prompts below them, more would have a message moved into a file."""


def name(table: Table, place: int) -> str:
    return _name(table, place, is_replaced=table.seats[place].has_left)


def lines(table: Table, turns: list[Turn], reader: int | None = None) -> list[str]:
    """The latest turns, in small print. Each has a line, unless there are too many for that."""
    hurried_later: Counter[int] = Counter()
    told: list[str] = []
    for turn in reversed(turns):
        is_replaced = turn.opening is Action.REPLACED
        who = "You" if turn.seat == reader else _name(table, turn.seat, is_replaced=is_replaced)
        if turn.opening is Action.HURRIED:
            times = table.seats[turn.seat].timeouts - hurried_later[turn.seat]
            hurried_later[turn.seat] += 1
            verb = "were" if turn.seat == reader else "was"
            who += f" {verb} hurried ({times} of {MOST_TIMEOUTS}), so the computer"
        actions = (_action(event) for event in turn.events if event.action not in TAKEOVERS)
        told.insert(0, f"{who} {listing(actions)}")
    each = math.ceil(len(told) / _MOST_LINES) or 1
    return ["-# " + " · ".join(told[start : start + each]) for start in range(0, len(told), each)]


def _name(table: Table, place: int, *, is_replaced: bool) -> str:
    if (player := table.seats[place].player) is not None:
        return mention(player) + (" (computer)" if is_replaced else "")
    computers = [index for index, seat in enumerate(table.seats) if seat.player is None]
    return f"Computer {computers.index(place) + 1}" if computers[1:] else "Computer"


def _action(event: Event) -> str:
    wishing = f", wishing {event.wish.label}" if event.wish else ""
    return {
        Action.PLAYED: f"played {cards([event.top])}{wishing}",
        Action.SAID_MAU: "said **Mau**",
        Action.FORGOT_MAU: f"drew {event.drawn} for not saying Mau",
        Action.DREW: "drew a card",
        Action.PAID: f"had to draw {event.drawn}",
        Action.PASSED: "had to pass",
        Action.SKIPPED: "missed a turn",
        Action.REVERSED: "reversed the order of play",
    }[event.action]
