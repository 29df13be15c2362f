"""Transactions on PostgreSQL that end in time, even if the server has stopped answering."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any
from weakref import WeakSet

from sqlalchemy import URL, event, exc, text
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage import postgres_url
from bot.storage.deadline import Deadline
from bot.storage.errors import BadUrlError, TooSlowError, UnconfirmedError

_GRACE = 0.4
"""Seconds past the deadline for the answer of a server that has kept to it."""
_TIMEOUTS = ("statement_timeout", "idle_in_transaction_session_timeout")
_LIMIT = text("SELECT " + ", ".join(f"set_config('{name}', :ms, true)" for name in _TIMEOUTS))


class Postgres:
    def __init__(self, url: URL, **options: object) -> None:
        try:
            self.engine = create_async_engine(
                "postgresql+asyncpg://",
                pool_size=8,
                connect_args=postgres_url.connect_arguments(url),
                **options,
            )
        except ModuleNotFoundError:
            raise BadUrlError(
                "PostgreSQL needs an extra. In the project's folder, run: "
                'pip install ".[postgres]"'
            ) from None
        self._drivers: WeakSet[Any] = WeakSet()
        event.listen(
            self.engine.sync_engine,
            "connect",
            lambda connection, _: self._drivers.add(connection.driver_connection),
        )

    async def prepare(self) -> None:
        """The server needs nothing before the first connection."""

    @asynccontextmanager
    async def transaction(self, deadline: Deadline) -> AsyncIterator[AsyncConnection]:
        async with AsyncExitStack() as ending:
            try:
                connection = await ending.enter_async_context(self._begin(deadline))
            except exc.DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                # It died while in the pool, which has now dropped the others too.
                connection = await ending.enter_async_context(self._begin(deadline))
            yield connection
            if deadline.is_set:
                # A server that wakes up late must not act on the COMMIT that it then finds. This
                # makes it end the session first, provided that it read this in time.
                half = deadline.left / 2
                await _limit(connection, half)
                deadline.check(reserve=max(half, 0))
            await _commit(connection)

    async def close(self) -> None:
        for driver in self._drivers:
            driver.terminate()  # a polite goodbye waits for the server's
        await self.engine.dispose()

    @asynccontextmanager
    async def _begin(self, deadline: Deadline) -> AsyncIterator[AsyncConnection]:
        deadline.check()
        async with self.engine.connect() as connection:
            deadline.check()
            async with _cut_off_after(deadline, connection), connection.begin():
                await _limit(connection, deadline.left)
                yield connection


async def _commit(connection: AsyncConnection) -> None:
    try:
        await connection.commit()
    except (exc.DBAPIError, OSError) as error:
        if isinstance(error, OSError) or error.connection_invalidated:
            raise UnconfirmedError("The connection ended during a commit.") from error
        raise


async def _limit(connection: AsyncConnection, seconds: float) -> None:
    """For this transaction only, so that it holds behind a pooler as well."""
    if math.isfinite(seconds):
        await connection.execute(_LIMIT, {"ms": str(max(int(seconds * 1000), 1))})
    else:
        for name in _TIMEOUTS:  # not a SELECT, after which a backup could not choose its isolation
            await connection.exec_driver_sql(f"SET LOCAL {name} = 0")


@asynccontextmanager
async def _cut_off_after(deadline: Deadline, connection: AsyncConnection) -> AsyncIterator[None]:
    """Closing the socket ends any wait at once. Cancelling would wait for the server to agree."""
    if not deadline.is_set:
        yield
        return
    driver: Any = (await connection.get_raw_connection()).driver_connection
    timer = asyncio.get_running_loop().call_later(deadline.left + _GRACE, driver.terminate)
    try:
        yield
    except exc.DBAPIError as error:
        if error.connection_invalidated and deadline.left <= 0:
            raise TooSlowError from error
        raise
    finally:
        timer.cancel()
