"""A server's standings. They are kept as totals, so reading them never reads a game."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import select

from bot.storage import hidden
from bot.storage.database import Transaction, insert
from bot.storage.tables import daily_schedules, server_records

ALL_TIME = "all"


class Total(NamedTuple):
    user_id: int
    games: int
    wins: int


async def week_at(transaction: Transaction, guild_id: int, moment: float) -> str:
    """The period of the week, which begins on Monday in the server's time zone."""
    query = select(daily_schedules.c.zone).where(daily_schedules.c.guild_id == guild_id)
    zone = await transaction.scalar(query) or "UTC"
    day = datetime.fromtimestamp(moment, ZoneInfo(zone)).date()
    return str(day - timedelta(days=day.weekday()))


async def add(
    transaction: Transaction, guild_id: int, kind: str, has_won: Mapping[int, bool], now: float
) -> None:
    """Fold one game into the totals of this week and of all time."""
    statement = insert(transaction, server_records)
    old, new = server_records.c, statement.excluded
    statement = statement.on_conflict_do_update(
        index_elements=server_records.primary_key,
        set_={"games": old.games + new.games, "wins": old.wins + new.wins},
    )
    week = await week_at(transaction, guild_id, now)
    rows = [
        {
            "guild_id": guild_id,
            "period": period,
            "kind": kind,
            "user_id": user_id,
            "games": 1,
            "wins": int(has_won[user_id]),
        }
        for period in (ALL_TIME, week)
        for user_id in sorted(has_won)  # one order, so no deadlock
    ]
    await transaction.execute(statement, rows)


async def totals(transaction: Transaction, guild_id: int, kind: str, period: str) -> list[Total]:
    """Most wins first, then fewest games. Hidden members are left out."""
    records = server_records.c
    query = (
        select(records.user_id, records.games, records.wins)
        .where(records.guild_id == guild_id, records.period == period, records.kind == kind)
        .where(records.user_id.not_in(hidden.members_query(guild_id)))
        .order_by(records.wins.desc(), records.games, records.user_id)
    )
    return [Total(*row) for row in await transaction.execute(query)]
