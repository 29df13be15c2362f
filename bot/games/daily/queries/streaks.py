"""Streaks, and the days that they are made of."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Date, Select, Table, literal, select

from bot.storage.database import Transaction, insert
from bot.storage.tables import daily_excused_days, daily_members, daily_runs, daily_streaks

Players = list[int] | Select[Any]


class Streak(NamedTuple):
    last_day: date
    """Solved or excused."""
    length: int
    longest: int


async def of_player(transaction: Transaction, user_id: int) -> Streak | None:
    query = select(*daily_streaks.c[Streak._fields]).where(daily_streaks.c.user_id == user_id)
    row = (await transaction.execute(query)).first()
    return Streak(*row) if row else None


async def save(transaction: Transaction, streaks: Mapping[int, Streak]) -> None:
    statement = insert(transaction, daily_streaks)
    replacing = statement.on_conflict_do_update(
        index_elements=daily_streaks.primary_key,
        set_={name: statement.excluded[name] for name in Streak._fields},
    )
    if rows := [{"user_id": user, **streaks[user]._asdict()} for user in sorted(streaks)]:
        await transaction.execute(replacing, rows)


def members_on_a_streak(guild_id: int, since: date) -> Players:
    theirs = daily_streaks.c.user_id == daily_members.c.user_id
    last_day = select(daily_streaks.c.last_day).where(theirs).scalar_subquery()
    members = select(daily_members.c.user_id).where(daily_members.c.guild_id == guild_id)
    return members.where(last_day >= since)


async def solved_days(
    transaction: Transaction, players: Players, until: date
) -> Mapping[int, set[date]]:
    query = _days(daily_runs, players, until).where(daily_runs.c.seconds.is_not(None))
    return await _by_player(transaction, query)


async def excused_days(
    transaction: Transaction, players: Players, until: date
) -> Mapping[int, set[date]]:
    return await _by_player(transaction, _days(daily_excused_days, players, until))


async def excuse_members(transaction: Transaction, guild_id: int, day: date) -> None:
    rows = select(daily_members.c.user_id, literal(day, Date))
    statement = insert(transaction, daily_excused_days).from_select(
        ["user_id", "day"], rows.where(daily_members.c.guild_id == guild_id)
    )
    await transaction.execute(statement.on_conflict_do_nothing())


def _days(table: Table, players: Players, until: date) -> Select[Any]:
    query: Select[Any] = select(*table.c["user_id", "day"])
    return query.where(table.c.user_id.in_(players), table.c.day <= until)


async def _by_player(transaction: Transaction, query: Select[Any]) -> Mapping[int, set[date]]:
    days = defaultdict(set)
    for row in await transaction.execute(query):
        days[row.user_id].add(row.day)
    return days
