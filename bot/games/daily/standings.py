"""Ranks, streaks and leaderboards of the daily puzzle."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from bot.games.daily.calendar import DAY, WIDEST_GAP, monday_of, running_length
from bot.games.daily.queries import runs, standings, streaks
from bot.games.daily.queries.runs import SavedRun
from bot.games.daily.queries.standings import Score
from bot.games.daily.streaks import as_of
from bot.storage.database import Database


class Leaderboard(StrEnum):
    TODAY = "today"
    WEEK = "week"
    STREAKS = "streaks"


class Row(NamedTuple):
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

    async def table(self, guild_id: int, table: Leaderboard, today: date) -> list[Row]:
        async with self._database.transaction() as transaction:
            if table is Leaderboard.STREAKS:
                first, last = today - DAY, today + WIDEST_GAP
                return ranked(await standings.streaks(transaction, guild_id, first, last))
            first = monday_of(today) if table is Leaderboard.WEEK else today
            return ranked(await standings.times(transaction, guild_id, first, today))

    async def result(self, user_id: int, day: date, guild_id: int | None) -> Result | None:
        async with self._database.transaction() as transaction:
            run = await runs.run(transaction, user_id, day)
            if run is None or run.seconds is None:
                return None
            streak = running_length(await as_of(transaction, user_id, day), day)
            result = Result(day, run.seconds, run.misses, streak)
            if not (run.ranked and run.is_timed):
                return result
            overall = Place(*await standings.overall(transaction, day, run.seconds))
        rows = await self.table(guild_id, Leaderboard.TODAY, day) if guild_id else []
        here = (Place(row.rank, len(rows)) for row in rows if row.score.user_id == user_id)
        return result._replace(overall=overall, here=next(here, None))

    async def history(self, user_id: int, today: date) -> History:
        async with self._database.transaction() as transaction:
            finished = await runs.finished_runs(transaction, user_id)
            streak = await streaks.of_player(transaction, user_id)
        return History(finished, running_length(streak, today), streak.longest if streak else 0)


def ranked(scores: Iterable[Score]) -> list[Row]:
    """More days first, then less time. Equals share a rank."""

    def merit(score: Score) -> tuple[int, float]:
        return -score.days, score.seconds

    rows: list[Row] = []
    for _, equals in groupby(sorted(sorted(scores), key=merit), merit):
        rank = len(rows) + 1
        rows += (Row(rank, score) for score in equals)
    return rows
