"""Users' and servers' choices, cached so that a solver's answer hardly waits for the database."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from cachetools import TTLCache

from bot.clock import Clock
from bot.storage import settings
from bot.storage.database import Database, Transaction
from bot.storage.errors import StorageError
from bot.storage.settings import Choices
from solvers.maumau.rules import BASIC, Rules

T = TypeVar("T")
_Query = Callable[[Transaction, int], Awaitable[T]]

_FRESH_FOR = 60
"""Seconds until a choice that was made through another process is noticed."""
_LOOKUP_TIMEOUT = 0.3
_RULES_TIMEOUT = 1.0
"""Longer, since the wrong rules change the answer and not only its colours."""
_MOST_PENDING = 500
_MOST_LISTED = 20_000


class Preferences:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._known: TTLCache[tuple[object, int], Any] = TTLCache(2000, _FRESH_FOR, clock)
        self._pending: dict[tuple[object, int], asyncio.Task[Any]] = {}

    async def of_user(self, user_id: int) -> Choices:
        """The defaults, if the database does not answer at once."""
        return await self._of_user(user_id, _LOOKUP_TIMEOUT) or Choices()

    async def of_server(self, guild_id: int) -> Choices:
        return await self._look_up(settings.of_server, guild_id, _LOOKUP_TIMEOUT) or Choices()

    async def rules_for_checks(self, user_id: int, guild_id: int | None) -> Rules | None:
        """The user's house rules, the server's, or the judge's. None if there is no telling."""
        choices = await self._of_user(user_id, _RULES_TIMEOUT)
        if choices and not choices.house_rules and guild_id:
            choices = await self._look_up(settings.of_server, guild_id, _RULES_TIMEOUT)
        return choices and (choices.house_rules or BASIC)

    async def stored(self, user_id: int, guild_id: int | None) -> tuple[Choices, Choices | None]:
        """For showing the settings themselves, where a guess will not do."""
        async with self._database.transaction() as transaction:
            server = await settings.of_server(transaction, guild_id) if guild_id else None
            return await settings.of_user(transaction, user_id), server

    async def change_user(self, user_id: int, **values: object) -> None:
        async with self._database.transaction() as transaction:
            await settings.change_user(transaction, user_id, **values)
        self.forget(user_id)

    async def change_server(self, guild_id: int, **values: object) -> None:
        async with self._database.transaction() as transaction:
            await settings.change_server(transaction, guild_id, **values)
        self.forget(guild_id)

    def forget(self, owner_id: int) -> None:
        self._known.pop((settings.users_who_chose, _MOST_LISTED), None)
        for query in (settings.of_user, settings.of_server):
            self._known.pop((query, owner_id), None)

    async def _of_user(self, user_id: int, patience: float) -> Choices | None:
        # Most users never choose anything. A list of those who have saves a query for the rest.
        listed = await self._look_up(settings.users_who_chose, _MOST_LISTED, patience)
        if listed is None:
            return None
        if len(listed) < _MOST_LISTED and user_id not in listed:
            return Choices()
        return await self._look_up(settings.of_user, user_id, patience)

    async def _look_up(self, query: _Query[T], argument: int, patience: float) -> T | None:
        key = query, argument
        known: T | None = self._known.get(key)
        if known is not None:
            return known
        if key not in self._pending:
            if len(self._pending) >= _MOST_PENDING:
                return None
            self._pending[key] = asyncio.create_task(self._read(query, argument))
        reading: asyncio.Task[T | None] = self._pending[key]
        await asyncio.wait([reading], timeout=patience)
        return reading.result() if reading.done() else None

    async def _read(self, query: _Query[T], argument: int) -> T | None:
        try:
            async with self._database.transaction() as transaction:
                found = self._known[query, argument] = await query(transaction, argument)
        except StorageError:
            return None
        finally:
            del self._pending[query, argument]
        return found
