"""Who did how well at the daily puzzle.

A server's tables look up each of its members by key, in subqueries. Given a join, a planner may
read all of a day's runs in every server instead.
"""

from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, func, select

from bot.storage.database import Transaction
from bot.storage.tables import daily_members, daily_runs, daily_streaks

_COUNTS = daily_runs.c.ranked & (daily_runs.c.seconds >= 0)
_MEMBER = daily_members.c.user_id


class Score(NamedTuple):
    user_id: int
    days: int
    seconds: float = 0


async def times(transaction: Transaction, guild_id: int, first: date, last: date) -> list[Score]:
    """Each member's ranked runs between two days: how many, and their time in all."""

    def total(aggregate: ColumnElement[Any]) -> ScalarSelect[Any]:
        theirs = (daily_runs.c.user_id == _MEMBER) & daily_runs.c.day.between(first, last)
        return select(aggregate).where(theirs, _COUNTS).scalar_subquery()

    query = select(_MEMBER, total(func.count()), total(func.sum(daily_runs.c.seconds)))
    rows = await transaction.execute(query.where(daily_members.c.guild_id == guild_id))
    return [Score(user_id, days, seconds) for user_id, days, seconds in rows if days]


async def streaks(transaction: Transaction, guild_id: int, first: date, last: date) -> list[Score]:
    """The members' streaks that end between two days."""
    theirs = (daily_streaks.c.user_id == _MEMBER) & daily_streaks.c.last_day.between(first, last)
    query = select(_MEMBER, select(daily_streaks.c.length).where(theirs).scalar_subquery())
    rows = await transaction.execute(query.where(daily_members.c.guild_id == guild_id))
    return [Score(user_id, days) for user_id, days in rows if days]


async def overall(transaction: Transaction, day: date, seconds: float) -> tuple[int, int]:
    """The rank of this time among all of the day's ranked runs, and how many there are."""
    counts = select(func.count().filter(daily_runs.c.seconds < seconds), func.count())
    faster, everyone = (
        await transaction.execute(counts.where(daily_runs.c.day == day, _COUNTS))
    ).one()
    return faster + 1, everyone
