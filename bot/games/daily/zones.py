"""Time zones as people name them, from the tables of the tz database."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from bot.locales import ENGLISH, LANGUAGES
from bot.locales.catalogue import babel_locale
from solvers.errors import UnreadableError
from solvers.messages import Listing, Message, quote

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.]?([0-5][0-9]))?")
_FIXED = re.compile(r"Etc/GMT([+-][1-9][0-9]?)")
_SHORT_NAMES = {"US": ("US", "USA"), "GB": ("UK",), "AE": ("UAE",), "NZ": ("NZ",)}
"""Of the countries that people seldom write in full."""
_LIKE_A_TYPO = 0.85
"""How alike two names must be. Any less, and England is taken for Greenland."""


def read_zone(typed: str) -> str:
    """A zone by its name, city, country, abbreviation or offset, where that leaves no doubt."""
    key = _key(typed)
    meant = _meanings(key)
    if len(meant) == 1:
        return meant[0]
    if meant:
        raise UnreadableError(
            Message(
                "{typed} can mean {zones}. Pick one of them.",
                typed=quote(typed),
                zones=Listing(map(zone_name, meant), "or"),
            )
        )
    begun = sorted(name for name in _names() if key and name.startswith(key))
    close = begun or get_close_matches(key, _names(), n=1, cutoff=_LIKE_A_TYPO)
    if not close or _OFFSET.fullmatch(key):
        raise UnreadableError(
            Message(
                "{typed} is no time zone that I know. Type a large city near you, or your "
                "country's full name.",
                typed=quote(typed),
            )
        )
    raise UnreadableError(
        Message(
            "{typed} is no time zone that I know. Pick one from the list, like {zone}.",
            typed=quote(typed),
            zone=zone_name(_meanings(close[0])[0]),
        )
    )


def matching_zones(typed: str) -> list[str]:
    """Names that `read_zone` takes: what the text means, then what it begins, then the rest."""
    key = _key(typed)
    names = sorted(
        (name for name in _names() if key in name),
        key=lambda name: (name != "utc", not name.startswith(key), name),
    )
    others = (zone for name in names for zone in _names()[name])
    return list(dict.fromkeys(map(zone_name, (*_meanings(key), *others))))


def zone_name(zone: str) -> str:
    """In Etc/GMT+8 the sign is the reverse of what people mean, so it is shown as UTC-8."""
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone


def _meanings(key: str) -> list[str]:
    if offset := _OFFSET.fullmatch(key):
        sign, hours, minutes = offset.groups("0")
        return _at_offset(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
    if usual := _usual().get(key):
        return [usual]
    return _distinct(_names().get(key, ()))


def _at_offset(offset: timedelta) -> list[str]:
    if not offset:
        return ["UTC"]
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest:
        return _names().get(_key(f"Etc/GMT{-hours:+}"), [])
    # The database has fixed zones for whole hours only.
    sometimes = [zone for zone in _main_zones() if offset in _clock(zone)]
    always = [zone for zone in sometimes if set(_clock(zone)) == {offset}]
    return _distinct(always or sometimes)


def _distinct(zones: Iterable[str]) -> list[str]:
    """Of zones whose clocks agree all year, only the best known."""
    with_abbreviations_first = sorted(zones, key=lambda zone: not _abbreviations(zone))
    best_known_first = sorted(with_abbreviations_first, key=lambda zone: zone not in _main_zones())
    by_clock: dict[object, str] = {}
    for zone in best_known_first:
        by_clock.setdefault(_clock(zone), zone)
    return list(by_clock.values())


@cache
def _names() -> dict[str, list[str]]:
    names = defaultdict(list)
    for name, zone in _namings():
        names[_key(name)].append(zone)
    return dict(names)


def _namings() -> Iterator[tuple[str, str]]:
    """Each name that a user may type, with a zone that it can mean."""
    yield "UTC", "UTC"
    countries = dict(_table("iso3166.tab"))
    places = {zone: countries[code] for code, _, zone, *_ in _table("zone.tab")}
    for zone, country in places.items():
        name, _, aside = country.replace("&", "and").partition(" (")  # as in "Korea (South)"
        yield from ((each, zone) for each in (name, f"{name} {aside}", f"{aside} {name}"))
    for code, _, zone, *_ in _table("zone.tab"):
        yield from ((short, zone) for short in _SHORT_NAMES.get(code, ()))
    for zone in (*places, *sorted(_all_zones() - places.keys())):
        if _FIXED.fullmatch(zone):
            yield from ((zone, zone), (zone_name(zone), zone))
        elif "/" in zone and not zone.startswith("Etc/"):
            yield from ((zone, zone), (zone.rpartition("/")[2], zone))
    for zone, comment in _main_zones().items():
        yield from ((short, zone) for short in _abbreviations(zone))
        if region := re.match(r"[\w ]+(?=\(|$)", comment):  # as in "United Kingdom (GMT/BST)"
            yield region[0], zone
    for language in LANGUAGES:
        if language != ENGLISH:
            yield from _namings_in(language)


def _namings_in(language: str) -> Iterator[tuple[str, str]]:
    """Countries and cities as another language calls them, such as Österreich and Wien."""
    locale = babel_locale(language)
    for code, _, zone, *_ in _table("zone.tab"):
        if country := locale.territories.get(code):
            yield country, zone
        if city := locale.time_zones.get(zone, {}).get("city"):
            yield city, zone


@cache
def _usual() -> dict[str, str]:
    """The abbreviations that the database has named a zone after, such as CET and EST5EDT.

    Where it has both EST and EST5EDT, the longer wins: people say EST in summer too.
    """
    usual: dict[str, str] = {}
    for named in sorted((zone for zone in _all_zones() if zone.isupper()), key=len):
        abbreviations = _abbreviations(named)
        if named[:3] not in abbreviations:
            continue
        for zone in _main_zones():
            if _abbreviations(zone) == abbreviations and _clock(zone) == _clock(named):
                usual |= {_key(each): zone for each in abbreviations}
                break
    return usual | {"gmt": "UTC"}


@cache
def _main_zones() -> dict[str, str]:
    """For each way of keeping time, the most populous place that does, and a comment on it."""
    return {zone: "".join(comment) for _, _, zone, *comment in _table("zonenow.tab")}


@cache
def _all_zones() -> set[str]:
    return available_timezones()


@cache
def _clock(zone: str) -> tuple[timedelta | None, ...]:
    """The zone's offset from UTC in each week of a year."""
    return tuple(moment.utcoffset() for moment in _coming_year(zone))


@cache
def _abbreviations(zone: str) -> set[str]:
    names = {moment.tzname() for moment in _coming_year(zone)}
    return {name for name in names if name and name.isalpha()}


def _coming_year(zone: str) -> Iterator[datetime]:
    now, place = datetime.now(UTC), ZoneInfo(zone)
    start = datetime(now.year + 1, 1, 1, 12, tzinfo=UTC)
    return ((start + timedelta(weeks=week)).astimezone(place) for week in range(52))


def _table(name: str) -> list[list[str]]:
    lines = (files("tzdata") / "zoneinfo" / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _key(name: str) -> str:
    """Without case, accents, spaces or brackets."""
    plain = unicodedata.normalize("NFKD", name.lower().replace("\N{MINUS SIGN}", "-"))
    return re.sub(r"[^\w/:.+-]|_", "", plain.replace("&", "and"))
