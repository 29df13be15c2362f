"""Dates in a server's time zone."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.games.daily.queries.runs import Streak
from solvers.errors import UnreadableError, quote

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


def matching_zones(typed: str) -> list[str]:
    """Those whose city starts with what was typed come first."""
    key = _key(typed)
    found = [zone for name, zone in _zones().items() if key in name]
    return sorted(found, key=lambda zone: (zone != "UTC", not _city(zone).startswith(key), zone))


def read_zone(typed: str) -> str:
    """A zone's name in any case, or its city alone where that leaves no doubt."""
    key = _key(typed)
    if key in _zones():
        return _zones()[key]
    in_city = [zone for zone in _zones().values() if _city(zone) == key]
    if len({datetime(2026, 1, 1, tzinfo=ZoneInfo(zone)).utcoffset() for zone in in_city}) == 1:
        return in_city[-1]
    names = _zones() | {_city(zone): zone for zone in _zones().values()}
    nearest = [names[name] for name in get_close_matches(key, names, n=1)] or ["Europe/Berlin"]
    raise UnreadableError(
        f"{quote(typed)} is no time zone that I know. Pick one from the list, like {nearest[0]}."
    )


@cache
def _zones() -> dict[str, str]:
    # In Etc/GMT+2 the sign is the reverse of what people mean, so those are left out.
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return {_key(zone): zone for zone in ("UTC", *sorted(places))}


def _key(name: str) -> str:
    return "_".join(name.lower().split())


def _city(zone: str) -> str:
    return _key(zone).rpartition("/")[2]
