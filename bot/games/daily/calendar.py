"""Dates in a server's time zone."""

from collections.abc import Set
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.games.daily.queries.schedules import Schedule
from bot.games.daily.queries.streaks import Streak

DAY = timedelta(days=1)
WIDEST_GAP = 2 * DAY
"""Between the dates of two places at one moment."""

_FIRST_ZONE = "Etc/GMT-14"


def local_day(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def moment_of(day: date, hour: int, zone: str) -> float:
    """An hour that the clocks skip falls on the next one, and one that they repeat on the first."""
    return datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp()


def latest_day(moment: float) -> date:
    """Anywhere on earth. A later date can only have come from a clock that was wrong."""
    return local_day(moment, _FIRST_ZONE)


def server_day(moment: float, schedule: Schedule) -> date:
    local, kept = local_day(moment, schedule.zone), schedule.earliest_day
    return kept if kept and local < kept <= latest_day(moment) else local


def end_of(day: date, zone: str) -> float:
    return moment_of(day + DAY, 0, zone)


def days_cut_short(moment: float, old: Schedule, new: Schedule) -> list[date]:
    """The days that a change of zone skips, or takes some hours from."""
    first, last = server_day(moment, old), server_day(moment, new)
    days = (first + number * DAY for number in range((last - first).days + 1))
    return [day for day in days if end_of(day, new.zone) < end_of(day, old.zone)]


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def streak_of(solved: Set[date], excused: Set[date]) -> Streak:
    """Worked out from every day, since across time zones a player can finish them out of order.

    An excused day carries a streak on, and adds nothing to it.
    """
    streak = Streak(date.min, 0, 0)
    for day in sorted(solved | excused):
        follows = day - streak.last_day == DAY
        if follows or day in solved:
            length = (streak.length if follows else 0) + (day in solved)
            streak = Streak(day, length, max(length, streak.longest))
    return streak


def running_length(streak: Streak | None, today: date) -> int:
    """A streak stands until a whole day has been missed."""
    if streak and today - DAY <= streak.last_day <= today + WIDEST_GAP:
        return streak.length
    return 0
