"""Streaks, which are kept true to the days that a player solved or was excused from."""

from collections.abc import Sequence, Set
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Date, exists, literal, select, update

from bot.games.daily.calendar import DAY
from bot.storage.database import Transaction, insert, upsert
from bot.storage.tables import daily_excused_days, daily_members, daily_runs, daily_streaks

_PLAYER = daily_streaks.c.user_id
_IS_SOLVED = daily_runs.c.seconds.is_not(None)


class Streak(NamedTuple):
    last_day: date
    """The last that was solved or excused."""
    length: int
    longest: int


def streak_of(solved: Set[date], excused: Set[date]) -> Streak:
    """Worked out from every day, since across time zones a player can finish them out of order.

    An excused day carries a streak on, and adds nothing to it.
    """
    streak = Streak(date.min, 0, 0)
    for day in sorted(solved | excused):
        follows = day - streak.last_day == DAY
        if day in solved:
            length = streak.length + 1 if follows else 1
            streak = Streak(day, length, max(length, streak.longest))
        elif follows:
            streak = streak._replace(last_day=day)
    return streak


def running_length(streak: Streak | None, today: date) -> int:
    """A streak stands until a whole day has been missed."""
    if streak and streak.last_day >= today - DAY:
        return streak.length
    return 0


async def of_player(transaction: Transaction, user_id: int) -> Streak | None:
    query = select(*daily_streaks.c[Streak._fields]).where(daily_streaks.c.user_id == user_id)
    row = (await transaction.execute(query)).first()
    return Streak(*row) if row else None


async def as_of(transaction: Transaction, player: int, day: date) -> Streak | None:
    """None if the player had solved no puzzle by that day."""
    runs, excuses = daily_runs.c, daily_excused_days.c
    solved_days = select(runs.day).where(runs.user_id == player, runs.day <= day, _IS_SOLVED)
    excused_days = select(excuses.day).where(excuses.user_id == player, excuses.day <= day)
    solved = set(await transaction.scalars(solved_days))
    excused = set(await transaction.scalars(excused_days))
    return streak_of(solved, excused) if solved else None


async def recount(transaction: Transaction, player: int) -> None:
    """Work the player's streak out from all their days, and store it."""
    if streak := await as_of(transaction, player, date.max):
        await upsert(transaction, daily_streaks, {"user_id": player}, streak._asdict())


async def excuse(transaction: Transaction, guild_id: int, days: Sequence[date]) -> list[int]:
    """None of a server's players loses a streak by missing these days, which follow each other.

    This reads nobody's history. It returns the few players for whom that is not enough, and who
    need a `recount`: having played on in a zone that is ahead, they now get two streaks joined.
    """
    if not days:
        return []
    to_recount = set()
    for day in days:
        to_recount |= await _members_who_skipped(transaction, guild_id, day)
        await _excuse_members(transaction, guild_id, day)
    # Another server may have excused the days that come next.
    day = days[0]
    while await _carry_on(transaction, guild_id, day) or day < days[-1]:
        day += DAY
    return sorted(to_recount)


async def _excuse_members(transaction: Transaction, guild_id: int, day: date) -> None:
    rows = select(daily_members.c.user_id, literal(day, Date))
    statement = insert(transaction, daily_excused_days).from_select(
        ["user_id", "day"], rows.where(daily_members.c.guild_id == guild_id)
    )
    await transaction.execute(statement.on_conflict_do_nothing())


async def _carry_on(transaction: Transaction, guild_id: int, day: date) -> int:
    """Let members' streaks that end the day before reach this day, if it is excused for them."""
    ends_before = daily_streaks.c.last_day == day - DAY
    streaks = update(daily_streaks).where(_is_member(guild_id), ends_before, _is_excused(day))
    return (await transaction.execute(streaks.values(last_day=day))).rowcount


async def _members_who_skipped(transaction: Transaction, guild_id: int, day: date) -> set[int]:
    """Those who have missed this day and solved a later one."""
    has_solved = exists().where(
        daily_runs.c.user_id == _PLAYER, daily_runs.c.day == day, _IS_SOLVED
    )
    query = select(_PLAYER).where(
        _is_member(guild_id), daily_streaks.c.last_day > day, ~has_solved, ~_is_excused(day)
    )
    return set(await transaction.scalars(query))


def _is_member(guild_id: int) -> ColumnElement[bool]:
    return _PLAYER.in_(select(daily_members.c.user_id).where(daily_members.c.guild_id == guild_id))


def _is_excused(day: date) -> ColumnElement[bool]:
    return exists().where(daily_excused_days.c.user_id == _PLAYER, daily_excused_days.c.day == day)
