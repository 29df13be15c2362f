"""The players' names and their latest turns, in words that give no hand away."""

import math
from collections import Counter

from bot.cogs.maumau.words import cards
from bot.locales import _, listing, ngettext
from bot.ui.reply import mention
from solvers.maumau.events import TAKEOVERS, Action, Event, PastTurn
from solvers.maumau.names import word
from solvers.maumau.table import MOST_TIMEOUTS, Table

_MOST_LINES = 16
"""With more, a hand's message would be too long, and be sent as a file."""


def player_name(table: Table, seat_index: int) -> str:
    return _name(table, seat_index, is_replaced=table.seats[seat_index].has_left)


def out_of_most_timeouts(times_hurried: int) -> str:
    return _("{times} of {most}", times=times_hurried, most=MOST_TIMEOUTS)


def turn_lines(table: Table, turns: list[PastTurn], viewer: int | None = None) -> list[str]:
    """The latest turns, in small print. Each has a line, unless there are too many for that."""
    hurried_later: Counter[int] = Counter()
    texts: list[str] = []
    for turn in reversed(turns):
        times_hurried = table.seats[turn.seat].timeouts - hurried_later[turn.seat]
        texts.insert(0, _line(table, turn, times_hurried, is_the_viewers=turn.seat == viewer))
        if turn.opening is Action.HURRIED:
            hurried_later[turn.seat] += 1
    per_line = max(1, math.ceil(len(texts) / _MOST_LINES))
    starts = range(0, len(texts), per_line)
    return ["-# " + " · ".join(texts[start : start + per_line]) for start in starts]


def _line(table: Table, turn: PastTurn, times_hurried: int, *, is_the_viewers: bool) -> str:
    who = _name(table, turn.seat, is_replaced=turn.opening is Action.REPLACED)
    moves = listing(_move(event) for event in turn.events if event.action not in TAKEOVERS)
    times = out_of_most_timeouts(times_hurried)
    if turn.opening is Action.HURRIED and is_the_viewers:
        return _("You were hurried ({times}). The computer: {moves}", times=times, moves=moves)
    if turn.opening is Action.HURRIED:
        return _(
            "{player} was hurried ({times}). The computer: {moves}",
            player=who,
            times=times,
            moves=moves,
        )
    return _("You: {moves}", moves=moves) if is_the_viewers else f"{who}: {moves}"


def _name(table: Table, seat_index: int, *, is_replaced: bool) -> str:
    player = table.seats[seat_index].player
    if player is not None:
        return _("{player} (computer)", player=mention(player)) if is_replaced else mention(player)
    computers = [index for index, seat in enumerate(table.seats) if seat.player is None]
    if len(computers) > 1:
        return _("Computer {number}", number=computers.index(seat_index) + 1)
    return _("Computer")


def _move(event: Event) -> str:
    """One item of a turn's line, such as "drew a card". It follows the player's name."""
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
