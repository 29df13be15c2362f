"""Dates in a server's time zone."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.games.daily.queries.runs import Streak

DAY = timedelta(days=1)


def local_day(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def moment_of(day: date, hour: int, zone: str) -> float:
    """An hour that the clocks skip falls on the next one, and one that they repeat on the first."""
    return datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp()


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def streak_of(days: Iterable[date]) -> Streak:
    """Worked out from every day, since across time zones a player can finish them out of order."""
    streak = Streak(date.min, 0, 0)
    for day in sorted(days):
        length = streak.length + 1 if day - streak.last_day == DAY else 1
        streak = Streak(day, length, max(length, streak.longest))
    return streak


def running_length(streak: Streak | None, today: date) -> int:
    """A streak stands until a whole day has been missed."""
    return streak.length if streak and streak.last_day >= today - DAY else 0
