"""The last known choices of all users, or of all servers. Most never make one, so they are few."""

import asyncio
import logging
import math

from sqlalchemy import Table

from bot.runtime.clock import Clock
from bot.storage import settings
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.settings import Choices

log = logging.getLogger(__name__)

_FRESH_FOR = 60
"""Seconds until a choice that was made through another process is noticed."""
_PAGE = 2000


class ChoiceCache:
    def __init__(self, table: Table, database: Database, clock: Clock) -> None:
        self._table = table
        self._database = database
        self._clock = clock
        self._known: dict[int, Choices] = {}
        self._read_at = -math.inf
        self._reading: asyncio.Task[None] | None = None
        self._noted: dict[int, Choices] = {}
        """Since the latest reading began, which may therefore lack them."""

    async def get(self, owner_id: int, patience: float) -> Choices | None:
        """The last known, if the database takes longer than `patience`. None if there are none."""
        await self.refresh(patience)
        has_been_read = self._read_at > -math.inf
        return self._known.get(owner_id, Choices() if has_been_read else None)

    def last_known(self, owner_id: int) -> Choices:
        """Without any wait. If they are stale, they are read again for the next call."""
        self._read_if_stale()
        return self._known.get(owner_id, Choices())

    async def refresh(self, patience: float) -> None:
        if reading := self._read_if_stale():
            await asyncio.wait([reading], timeout=patience)

    def note(self, owner_id: int, choices: Choices) -> None:
        """Call this once a change is saved."""
        self._known[owner_id] = self._noted[owner_id] = choices

    def _read_if_stale(self) -> asyncio.Task[None] | None:
        if self._clock() - self._read_at < _FRESH_FOR:
            return None
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read())
        return self._reading

    async def _read(self) -> None:
        self._noted = {}
        found: dict[int, Choices] = {}
        last_id = 0
        try:
            while True:
                async with self._database.transaction() as transaction:
                    page = await settings.chosen(transaction, self._table, last_id, _PAGE)
                found |= page
                if len(page) < _PAGE:
                    break
                last_id = max(page)
        except StorageError as error:
            log.debug("The last known settings stay in use: %s", error)
        else:
            self._known, self._read_at = found | self._noted, self._clock()
