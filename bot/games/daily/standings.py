"""Ranks and leaderboards of the daily puzzle.

A server's tables look up each of its members by key, in subqueries. Given a join, a planner may
read all of a day's runs in every server instead.
"""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, func, select

from bot.games.daily import streaks
from bot.games.daily.calendar import DAY, monday_of
from bot.games.daily.saved import SavedRun, saved_run
from bot.storage import hidden
from bot.storage.database import Database, Transaction
from bot.storage.tables import daily_members, daily_runs, daily_streaks

_COUNTS = daily_runs.c.ranked & daily_runs.c.seconds.is_not(None)
_MEMBER = daily_members.c.user_id


class Leaderboard(StrEnum):
    TODAY = "today"
    WEEK = "week"
    STREAKS = "streaks"


class Score(NamedTuple):
    user_id: int
    days: int
    seconds: float = 0


class Standing(NamedTuple):
    rank: int
    score: Score


class Place(NamedTuple):
    rank: int
    among: int


class Result(NamedTuple):
    day: date
    seconds: float
    misses: int
    streak: int
    overall: Place | None = None
    """None for a run that is not ranked."""
    here: Place | None = None


class History(NamedTuple):
    runs: list[SavedRun]
    streak: int
    longest_streak: int


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def table(self, guild_id: int, table: Leaderboard, today: date) -> list[Standing]:
        async with self._database.transaction() as transaction:
            if table is Leaderboard.STREAKS:
                return ranked(await _streaks(transaction, guild_id, today - DAY))
            first = monday_of(today) if table is Leaderboard.WEEK else today
            return ranked(await _times(transaction, guild_id, first, today))

    async def is_hidden(self, user_id: int, guild_id: int) -> bool:
        async with self._database.transaction() as transaction:
            return user_id in await hidden.members(transaction, guild_id)

    async def result(self, user_id: int, day: date, guild_id: int | None) -> Result | None:
        async with self._database.transaction() as transaction:
            run = await saved_run(transaction, user_id, day)
            if run is None or run.seconds is None:
                return None
            streak = streaks.running_length(await streaks.as_of(transaction, user_id, day), day)
            result = Result(day, run.seconds, run.misses, streak)
            if not run.ranked:
                return result
            overall = await _overall(transaction, day, run.seconds)
        rows = await self.table(guild_id, Leaderboard.TODAY, day) if guild_id else []
        here = (Place(row.rank, len(rows)) for row in rows if row.score.user_id == user_id)
        return result._replace(overall=overall, here=next(here, None))

    async def history(self, user_id: int, today: date) -> History:
        runs = daily_runs.c
        query = select(daily_runs).where(runs.user_id == user_id, runs.seconds.is_not(None))
        async with self._database.transaction() as transaction:
            rows = await transaction.execute(query.order_by(runs.day))
            finished = [SavedRun(*row) for row in rows]
            streak = await streaks.of_player(transaction, user_id)
        longest = streak.longest if streak else 0
        return History(finished, streaks.running_length(streak, today), longest)


def ranked(scores: Iterable[Score]) -> list[Standing]:
    """More days first, then less time. Equals share a rank."""

    def merit(score: Score) -> tuple[int, float]:
        return -score.days, score.seconds

    rows: list[Standing] = []
    in_order = sorted(scores, key=lambda score: (merit(score), score.user_id))
    for _, equals in groupby(in_order, merit):
        rank = len(rows) + 1
        rows += (Standing(rank, score) for score in equals)
    return rows


async def _times(transaction: Transaction, guild_id: int, first: date, last: date) -> list[Score]:
    """Each member's ranked runs between two days: how many, and their time in all."""

    def total(aggregate: ColumnElement[Any]) -> ScalarSelect[Any]:
        theirs = (daily_runs.c.user_id == _MEMBER) & daily_runs.c.day.between(first, last)
        return select(aggregate).where(theirs, _COUNTS).scalar_subquery()

    query = select(_MEMBER, total(func.count()), total(func.sum(daily_runs.c.seconds)))
    rows = await transaction.execute(query.where(_is_shown_in(guild_id)))
    return [Score(user_id, days, seconds) for user_id, days, seconds in rows if days]


async def _streaks(transaction: Transaction, guild_id: int, since: date) -> list[Score]:
    """The members' streaks that reach this day."""
    theirs = (daily_streaks.c.user_id == _MEMBER) & (daily_streaks.c.last_day >= since)
    query = select(_MEMBER, select(daily_streaks.c.length).where(theirs).scalar_subquery())
    rows = await transaction.execute(query.where(_is_shown_in(guild_id)))
    return [Score(user_id, days) for user_id, days in rows if days]


async def _overall(transaction: Transaction, day: date, seconds: float) -> Place:
    """The place of this time among the day's ranked runs in all servers."""
    counts = select(func.count().filter(daily_runs.c.seconds < seconds), func.count())
    rows = await transaction.execute(counts.where(daily_runs.c.day == day, _COUNTS))
    faster, everyone = rows.one()
    return Place(faster + 1, everyone)


def _is_shown_in(guild_id: int) -> ColumnElement[bool]:
    return (daily_members.c.guild_id == guild_id) & _MEMBER.not_in(hidden.members_query(guild_id))
