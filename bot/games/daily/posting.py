"""When a server's daily post is due, and which process gets to send it.

A process claims a post by moving its due time a little ahead. If it dies before it has marked the
post as sent, the post falls due again, and whoever claims it then knows to look in the channel.
"""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from sqlalchemy import select, update

from bot.games.daily import streaks
from bot.games.daily.calendar import (
    DAY,
    Schedule,
    days_cut_short,
    moment_of,
    server_day,
)
from bot.locales import ENGLISH
from bot.runtime.clock import Clock
from bot.storage.database import Database, Transaction, insert_new
from bot.storage.tables import daily_schedules

CLAIM_SECONDS = 120


class DuePost(NamedTuple):
    """A post that this process has claimed, and now has to send."""

    schedule: Schedule
    day: date
    may_be_posted: bool


class Posting:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def schedule(self, guild_id: int) -> Schedule | None:
        async with self._database.transaction() as transaction:
            return await _of_server(transaction, guild_id)

    async def today(self, guild_id: int | None) -> date:
        return server_day(self._clock(), await self._schedule_or_default(guild_id))

    async def zone(self, guild_id: int | None) -> str:
        return (await self._schedule_or_default(guild_id)).zone

    async def turn_on(
        self, guild_id: int, channel_id: int, zone: str, hour: int, language: str = ENGLISH
    ) -> Schedule:
        def changed(old: Schedule) -> Schedule:
            new = self._in_zone(old, zone)._replace(
                channel_id=channel_id, hour=hour, was_refused=False, language=language
            )
            return new._replace(due_at=self._next_due(new))

        return await self._add_or_change(guild_id, changed)

    async def set_zone(self, guild_id: int, zone: str) -> Schedule:
        """The post stays on or off, as it was."""

        def changed(old: Schedule) -> Schedule:
            new = self._in_zone(old, zone)
            if old.due_at is None:
                return new
            return new._replace(due_at=self._next_due(new))

        return await self._add_or_change(guild_id, changed)

    async def turn_off(self, guild_id: int) -> Schedule | None:
        """The time zone stays, so that the server's date does not jump."""
        return await self._change(guild_id, lambda old: old._replace(due_at=None))

    async def due(self) -> list[Schedule]:
        due_at = daily_schedules.c.due_at
        query = select(daily_schedules).where(due_at <= self._clock()).order_by(due_at)
        async with self._database.transaction() as transaction:
            return [Schedule(*row) for row in await transaction.execute(query)]

    async def claim(self, seen: Schedule) -> DuePost | None:
        """None if another process has it, or if the post that was due is an earlier day's."""
        now = self._clock()
        day, due_at = server_day(now, seen), self._next_due(seen)
        if due_at > now:
            claimed = seen._replace(due_at=due_at)
        else:
            claimed = seen._replace(due_at=now + CLAIM_SECONDS, tried_day=day)
        async with self._database.transaction() as transaction:
            is_ours = await change_schedule(transaction, seen, claimed)
        # One that is long overdue may come from a backup that was restored after it was posted.
        may_be_posted = seen.tried_day == day or now - due_at > 2 * CLAIM_SECONDS
        return DuePost(claimed, day, may_be_posted) if is_ours and due_at <= now else None

    async def mark_posted(self, post: DuePost) -> None:
        def posted(old: Schedule) -> Schedule:
            new = old._replace(posted_day=post.day)
            if old.due_at is None:  # it has been turned off meanwhile
                return new
            return new._replace(due_at=self._next_due(new))

        await self._change(post.schedule.guild_id, posted)

    async def mark_refused(self, post: DuePost) -> None:
        """Turn the post off, unless it has been set up anew meanwhile."""
        off = post.schedule._replace(due_at=None, was_refused=True)
        async with self._database.transaction() as transaction:
            await change_schedule(transaction, post.schedule, off)

    async def _schedule_or_default(self, guild_id: int | None) -> Schedule:
        schedule = await self.schedule(guild_id) if guild_id else None
        return schedule or Schedule(guild_id=0, channel_id=0)

    def _in_zone(self, old: Schedule, zone: str) -> Schedule:
        """The date never goes back, since the solutions of earlier dates have been on offer."""
        return old._replace(zone=zone, earliest_day=server_day(self._clock(), old))

    def _next_due(self, schedule: Schedule) -> float:
        day = server_day(self._clock(), schedule)
        if schedule.posted_day == day:
            day += DAY
        return moment_of(day, schedule.hour, schedule.zone)

    async def _add_or_change(
        self, guild_id: int, change: Callable[[Schedule], Schedule]
    ) -> Schedule:
        blank = Schedule(guild_id, channel_id=0)
        async with self._database.transaction() as transaction:
            await insert_new(transaction, daily_schedules, blank._asdict())
        schedule = await self._change(guild_id, change)
        assert schedule is not None
        return schedule

    async def _change(
        self, guild_id: int, change: Callable[[Schedule], Schedule]
    ) -> Schedule | None:
        while True:
            async with self._database.transaction() as transaction:
                before = await _of_server(transaction, guild_id)
                if before is None:
                    return None
                after = change(before)
                if await change_schedule(transaction, before, after):
                    lost = days_cut_short(self._clock(), before, after)
                    to_recount = await streaks.excuse(transaction, guild_id, lost)
                    break
        for player in to_recount:  # one at a time, so that other servers get their turns
            async with self._database.transaction() as transaction:
                await streaks.recount(transaction, player)
        return after


async def change_schedule(transaction: Transaction, before: Schedule, after: Schedule) -> bool:
    """False, and no change, if the row is no longer as `before` has it."""
    unchanged = (daily_schedules.c[name] == value for name, value in before._asdict().items())
    statement = update(daily_schedules).where(*unchanged).values(after._asdict())
    return (await transaction.execute(statement)).rowcount == 1


async def _of_server(transaction: Transaction, guild_id: int) -> Schedule | None:
    query = select(daily_schedules).where(daily_schedules.c.guild_id == guild_id)
    row = (await transaction.execute(query)).first()
    return Schedule(*row) if row else None
