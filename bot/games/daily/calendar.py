"""Dates in a server's time zone."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.locales import ENGLISH

DAY = timedelta(days=1)


class Schedule(NamedTuple):
    guild_id: int
    channel_id: int
    zone: str = "UTC"
    hour: int = 9
    due_at: float | None = None
    """When to look at this schedule next. None while the post is off."""
    tried_day: date | None = None
    posted_day: date | None = None
    was_refused: bool = False
    earliest_day: date | None = None
    """The server's date never goes back before this, whatever its zone is changed to."""
    language: str = ENGLISH
    """That of whoever set the post up."""


def local_day(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def moment_of(day: date, hour: int, zone: str) -> float:
    """An hour that the clocks skip falls on the next one, and one that they repeat on the first."""
    return datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp()


def server_day(moment: float, schedule: Schedule) -> date:
    return max(local_day(moment, schedule.zone), schedule.earliest_day or date.min)


def end_of(day: date, zone: str) -> float:
    return moment_of(day + DAY, 0, zone)


def days_cut_short(moment: float, old: Schedule, new: Schedule) -> list[date]:
    """The days that a change of zone skips, or takes some hours from."""
    days = _days_between(server_day(moment, old), server_day(moment, new))
    return [day for day in days if end_of(day, new.zone) < end_of(day, old.zone)]


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def _days_between(first: date, last: date) -> list[date]:
    return [first + number * DAY for number in range((last - first).days + 1)]
