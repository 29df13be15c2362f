"""Streaks, and the days that they are made of."""

from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Date, exists, literal, select, update

from bot.storage.database import Transaction, insert, upsert
from bot.storage.tables import daily_excused_days, daily_members, daily_runs, daily_streaks

_PLAYER = daily_streaks.c.user_id
_IS_SOLVED = daily_runs.c.seconds.is_not(None)


class Streak(NamedTuple):
    last_day: date
    """Solved or excused."""
    length: int
    longest: int


async def of_player(transaction: Transaction, user_id: int) -> Streak | None:
    query = select(*daily_streaks.c[Streak._fields]).where(daily_streaks.c.user_id == user_id)
    row = (await transaction.execute(query)).first()
    return Streak(*row) if row else None


async def save(transaction: Transaction, user_id: int, streak: Streak) -> None:
    await upsert(transaction, daily_streaks, {"user_id": user_id}, streak._asdict())


async def solved_days(transaction: Transaction, user_id: int, until: date) -> set[date]:
    runs = daily_runs.c
    query = select(runs.day).where(runs.user_id == user_id, runs.day <= until, _IS_SOLVED)
    return set(await transaction.scalars(query))


async def excused_days(transaction: Transaction, user_id: int, until: date) -> set[date]:
    excused = daily_excused_days.c
    query = select(excused.day).where(excused.user_id == user_id, excused.day <= until)
    return set(await transaction.scalars(query))


async def excuse_members(transaction: Transaction, guild_id: int, day: date) -> None:
    rows = select(daily_members.c.user_id, literal(day, Date))
    statement = insert(transaction, daily_excused_days).from_select(
        ["user_id", "day"], rows.where(daily_members.c.guild_id == guild_id)
    )
    await transaction.execute(statement.on_conflict_do_nothing())


async def carry_on(transaction: Transaction, guild_id: int, day: date) -> int:
    """Let members' streaks that end the day before reach this day, if it is excused for them."""
    ends_before = daily_streaks.c.last_day == day - timedelta(days=1)
    streaks = update(daily_streaks).where(_is_member(guild_id), ends_before, _is_excused(day))
    return (await transaction.execute(streaks.values(last_day=day))).rowcount


async def members_who_skipped(transaction: Transaction, guild_id: int, day: date) -> set[int]:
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
