"""Transactions on SQLite that end in time."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from bot.storage import sqlite_file
from bot.storage.deadline import PATIENCE, Deadline

_LONGEST_LOCK_WAIT = 60
"""Even with no deadline, since Ctrl-C cannot end the wait."""
_STEP_MS = 250
_INSTRUCTIONS = 100_000
"""How often a long query looks at the clock."""


class Sqlite:
    def __init__(self, url: URL, **options: object) -> None:
        self._file = Path(str(url.database)).absolute()
        # SQLite has one writer, and our own queue is fairer than its busy handler.
        self.engine = create_async_engine(url, pool_size=1, **options)
        event.listen(self.engine.sync_engine, "connect", _configure)
        event.listen(self.engine.sync_engine, "before_cursor_execute", _limit_statement)

    async def prepare(self) -> None:
        await asyncio.to_thread(sqlite_file.prepare, self._file)

    @asynccontextmanager
    async def transaction(self, deadline: Deadline) -> AsyncIterator[AsyncConnection]:
        async with self.engine.begin() as connection:
            yield await connection.execution_options(deadline=deadline)
            deadline.check()

    async def close(self) -> None:
        await self.engine.dispose()


def _configure(connection: DBAPIConnection, entry: ConnectionPoolEntry) -> None:
    connection.run_async(
        lambda driver: driver.set_progress_handler(partial(_is_late, entry.info), _INSTRUCTIONS)
    )
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")


def _is_late(info: dict[str, Any]) -> bool:
    deadline: Deadline | None = info.get("deadline")
    return deadline is not None and deadline.left <= 0


def _limit_statement(connection: Connection, *_: object) -> None:
    """Let SQLite wait for a lock only until the deadline, since nothing can interrupt that wait.

    The limit is rounded down to a coarse step, so that it seldom has to be set again.
    """
    connection.info["deadline"] = connection.get_execution_options().get("deadline")
    deadline: Deadline = connection.info["deadline"] or Deadline(PATIENCE)
    deadline.check()
    wait = math.floor(min(deadline.left, _LONGEST_LOCK_WAIT) * 1000 / _STEP_MS) * _STEP_MS
    if connection.info.get("lock_wait") != wait:
        connection.connection.cursor().execute(f"PRAGMA busy_timeout = {wait}")
        connection.info["lock_wait"] = wait
