"""Users' and servers' choices, cached so that a solver's answer hardly waits for the database."""

import asyncio

from bot.runtime.clock import Clock
from bot.storage import settings, tables
from bot.storage.choice_cache import ChoiceCache
from bot.storage.database import Database
from bot.storage.deadline import PATIENCE
from bot.storage.settings import Choices
from solvers.maumau.rules import BASIC, Rules, SavedRules

_LOOKUP_TIMEOUT = 0.3
_RULES_TIMEOUT = 1.0
"""Longer, since the wrong rules change the answer and not only its colours."""


class Preferences:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._users = ChoiceCache(tables.users, database, clock)
        self._servers = ChoiceCache(tables.servers, database, clock)

    async def load(self) -> None:
        """At the start, so that even the first answer has choices to fall back on."""
        await asyncio.gather(self._users.refresh(PATIENCE), self._servers.refresh(PATIENCE))

    async def of_user(self, user_id: int) -> Choices:
        """The last known, if the database does not answer at once."""
        return await self._users.get(user_id, _LOOKUP_TIMEOUT) or Choices()

    def language_of_user(self, user_id: int) -> str | None:
        """Every interaction asks for this, so it never waits for the database."""
        return self._users.last_known(user_id).language

    async def of_server(self, guild_id: int) -> Choices:
        return await self._servers.get(guild_id, _LOOKUP_TIMEOUT) or Choices()

    async def rules_for_checks(self, user_id: int, guild_id: int | None) -> Rules | None:
        """The house rules in force, or else the judge's. None if there is no telling."""
        server = await self._servers.get(guild_id, _RULES_TIMEOUT) if guild_id else Choices()
        if server is None:
            return None
        own = Choices() if server.house_rules else await self._users.get(user_id, _RULES_TIMEOUT)
        return SavedRules(own.house_rules, server.house_rules).in_force(BASIC) if own else None

    async def stored(self, user_id: int, guild_id: int | None) -> tuple[Choices, Choices | None]:
        """For showing the settings themselves, where a guess will not do."""
        async with self._database.transaction() as transaction:
            server = await settings.of_server(transaction, guild_id) if guild_id else None
            return await settings.of_user(transaction, user_id), server

    async def change_user(self, user_id: int, **values: object) -> None:
        async with self._database.transaction() as transaction:
            await settings.change_user(transaction, user_id, **values)
            choices = await settings.of_user(transaction, user_id)
        self._users.note(user_id, choices)

    async def change_server(self, guild_id: int, **values: object) -> None:
        async with self._database.transaction() as transaction:
            await settings.change_server(transaction, guild_id, **values)
            choices = await settings.of_server(transaction, guild_id)
        self._servers.note(guild_id, choices)

    def forget_user(self, user_id: int) -> None:
        self._users.note(user_id, Choices())

    def forget_server(self, guild_id: int) -> None:
        self._servers.note(guild_id, Choices())
