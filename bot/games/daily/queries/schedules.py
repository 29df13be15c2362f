"""Where and when each server gets its daily post."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import select, update

from bot.storage.database import Transaction, insert_new
from bot.storage.tables import daily_schedules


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


async def of_server(transaction: Transaction, guild_id: int) -> Schedule | None:
    query = select(daily_schedules).where(daily_schedules.c.guild_id == guild_id)
    row = (await transaction.execute(query)).first()
    return Schedule(*row) if row else None


async def due(transaction: Transaction, now: float) -> list[Schedule]:
    due_at = daily_schedules.c.due_at
    rows = await transaction.execute(select(daily_schedules).where(due_at <= now).order_by(due_at))
    return [Schedule(*row) for row in rows]


async def beyond(transaction: Transaction, moment: float, day: date) -> list[Schedule]:
    """Those that are due after that moment, or are kept at a date after that day."""
    is_beyond = (daily_schedules.c.due_at > moment) | (daily_schedules.c.earliest_day > day)
    rows = await transaction.execute(select(daily_schedules).where(is_beyond))
    return [Schedule(*row) for row in rows]


async def add(transaction: Transaction, schedule: Schedule) -> None:
    """Unless the server has one."""
    await insert_new(transaction, daily_schedules, schedule._asdict())


async def change(transaction: Transaction, before: Schedule, after: Schedule) -> bool:
    """False, and no change, if the row is no longer as `before` has it."""
    unchanged = (daily_schedules.c[name] == value for name, value in before._asdict().items())
    statement = update(daily_schedules).where(*unchanged).values(after._asdict())
    return (await transaction.execute(statement)).rowcount == 1
