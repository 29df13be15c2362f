"""Users' and servers' choices, cached so that a solver's answer never waits for the database."""

import asyncio
from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.play.kind import Clock
from bot.storage import settings
from bot.storage.database import Database, Transaction
from bot.storage.errors import StorageError
from bot.storage.settings import Choices

_Query = Callable[[Transaction, int], Awaitable[Choices]]

_FRESH_FOR = 60
"""Seconds until a choice that was made through another process is noticed."""
_PATIENCE = 0.3
_MOST_PENDING = 50


class Preferences:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._known: TTLCache[tuple[_Query, int], Choices] = TTLCache(2000, _FRESH_FOR, clock)
        self._pending: set[asyncio.Task[Choices]] = set()

    async def of_user(self, user_id: int) -> Choices:
        """The defaults, if the database does not answer at once."""
        return await self._look_up(settings.of_user, user_id)

    async def of_server(self, guild_id: int) -> Choices:
        return await self._look_up(settings.of_server, guild_id)

    async def stored(self, user_id: int, guild_id: int | None) -> tuple[Choices, Choices | None]:
        """For showing the settings themselves, where a guess will not do."""
        async with self._database.transaction() as transaction:
            server = await settings.of_server(transaction, guild_id) if guild_id else None
            return await settings.of_user(transaction, user_id), server

    async def change_user(self, user_id: int, **values: bool) -> None:
        async with self._database.transaction() as transaction:
            await settings.change_user(transaction, user_id, **values)
        self.forget(user_id)

    async def change_server(self, guild_id: int, **values: bool) -> None:
        async with self._database.transaction() as transaction:
            await settings.change_server(transaction, guild_id, **values)
        self.forget(guild_id)

    def forget(self, owner_id: int) -> None:
        for query in (settings.of_user, settings.of_server):
            self._known.pop((query, owner_id), None)

    async def _look_up(self, query: _Query, owner_id: int) -> Choices:
        if (known := self._known.get((query, owner_id))) is not None:
            return known
        if len(self._pending) >= _MOST_PENDING:
            return Choices()
        reading = asyncio.create_task(self._read(query, owner_id))
        self._pending.add(reading)
        reading.add_done_callback(self._pending.discard)
        await asyncio.wait([reading], timeout=_PATIENCE)
        return reading.result() if reading.done() else Choices()

    async def _read(self, query: _Query, owner_id: int) -> Choices:
        try:
            async with self._database.transaction() as transaction:
                choices = await query(transaction, owner_id)
        except StorageError:
            return Choices()
        self._known[query, owner_id] = choices
        return choices
