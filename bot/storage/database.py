"""The connection to SQLite or PostgreSQL. Whatever goes wrong with it is a `StorageError`."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import cache
from typing import Any, Self

from sqlalchemy import URL, Table, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import schema
from bot.storage.deadline import PATIENCE, Deadline
from bot.storage.errors import BadUrlError, StorageError, TooSlowError
from bot.storage.postgres import Postgres
from bot.storage.sqlite import Sqlite

Transaction = AsyncConnection
_Insert = sqlite.Insert | postgresql.Insert

_INSERTS: dict[str, Callable[[Table], _Insert]] = {
    "sqlite": sqlite.insert,
    "postgresql": postgresql.insert,
}
_FORMS = "Write it as sqlite:///path/to/file.db or postgresql://user:password@host/name."
# Parameters are hidden from errors, and so from the log, because they include hands of cards.
_ENGINE_OPTIONS = {"hide_parameters": True, "pool_timeout": PATIENCE, "max_overflow": 0}


class Database:
    def __init__(self, url: str) -> None:
        parts = parse_url(url)
        backend = Sqlite if parts.get_backend_name() == "sqlite" else Postgres
        self._backend = backend(parts, **_ENGINE_OPTIONS)
        self._opening = asyncio.Lock()
        self._is_open = False
        self._abandoned: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        """Migrate. If the database is down at start, its first use does this instead."""
        if self._is_open:
            return
        with _translated():
            async with asyncio.timeout(PATIENCE):
                await self._opening.acquire()
            try:
                if not self._is_open:
                    await self._backend.prepare()
                    async with self._backend.engine.connect() as connection:
                        await connection.run_sync(schema.upgrade)
                    self._is_open = True
            finally:
                self._opening.release()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        if self._abandoned:
            await asyncio.wait(self._abandoned, timeout=1)
        await self._backend.close()

    async def is_up_to_date(self) -> bool:
        """Whether the schema is the newest. Asking does not migrate it."""
        with _translated():
            async with self._backend.engine.connect() as connection:
                return await connection.run_sync(schema.is_newest)

    async def scrub(self) -> None:
        """SQLite's log keeps deleted rows until it is emptied."""
        async with self.transaction() as transaction:
            if transaction.dialect.name == "sqlite":
                await transaction.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def ping(self) -> None:
        async with self.transaction() as transaction:
            await transaction.exec_driver_sql("SELECT version_num FROM alembic_version")

    async def round_trip(self) -> float:
        """The seconds for the fastest of a few trivial queries."""
        times = []
        async with self.transaction() as transaction:
            for _ in range(5):
                start = time.perf_counter()
                await transaction.exec_driver_sql("SELECT 1")
                times.append(time.perf_counter() - start)
        return min(times)

    @asynccontextmanager
    async def transaction(self, *, seconds: float | None = PATIENCE) -> AsyncIterator[Transaction]:
        """Commits within `seconds` or is refused, whatever the database does. None is no limit.

        Only waits for the database are cut short, so the block should await nothing else.
        """
        deadline = Deadline(seconds)
        deadline.check()
        with _translated():
            async with AsyncExitStack() as ending:
                yield await self._begin_in_time(ending, deadline)

    async def _begin_in_time(self, ending: AsyncExitStack, deadline: Deadline) -> Transaction:
        """Begin a transaction, or give up at the deadline.

        A start that is late is left to finish alone: it may be migrating, and to cancel it we
        would have to wait as well.
        """
        beginning = asyncio.create_task(self._begin(deadline))
        try:
            await asyncio.wait([beginning], timeout=deadline.left if deadline.is_set else None)
            if not beginning.done():
                raise TooSlowError
        except BaseException:
            discarding = asyncio.create_task(_discard(beginning))
            self._abandoned.add(discarding)
            discarding.add_done_callback(self._abandoned.discard)
            raise
        transaction, its_ending = beginning.result()
        ending.push_async_exit(its_ending)
        return transaction

    async def _begin(self, deadline: Deadline) -> tuple[Transaction, AsyncExitStack]:
        ending = AsyncExitStack()
        try:
            await self.open()
            return await ending.enter_async_context(self._backend.transaction(deadline)), ending
        except BadUrlError as error:  # only a start stops for this
            raise StorageError(str(error)) from None


async def _discard(beginning: asyncio.Task[tuple[Transaction, AsyncExitStack]]) -> None:
    with suppress(StorageError), _translated():
        _, ending = await beginning
        await ending.aclose()


def insert(transaction: Transaction, table: Table) -> _Insert:
    """An INSERT that takes ON CONFLICT, which both databases spell alike."""
    return _INSERTS[transaction.dialect.name](table)


async def insert_new(transaction: Transaction, table: Table, row: Mapping[str, Any]) -> bool:
    """False, and no change, if the row's key is taken."""
    statement = _insert_or_update(transaction.dialect.name, table, ())
    return (await transaction.execute(statement, row)).rowcount == 1


async def upsert(
    transaction: Transaction, table: Table, key: Mapping[str, Any], values: Mapping[str, Any]
) -> None:
    statement = _insert_or_update(transaction.dialect.name, table, tuple(values))
    await transaction.execute(statement, {**key, **values})


@cache
def _insert_or_update(dialect: str, table: Table, updated: tuple[str, ...]) -> _Insert:
    """Cached, since building a statement takes longer than running it."""
    statement = _INSERTS[dialect](table)
    if not updated:
        return statement.on_conflict_do_nothing()
    new_values = {column: statement.excluded[column] for column in updated}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=new_values)


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise BadUrlError(f"DATABASE_URL is not a database URL. {_FORMS}") from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return url.set(drivername="sqlite+aiosqlite")
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql")
    raise BadUrlError(f"DATABASE_URL names neither a SQLite file nor PostgreSQL. {_FORMS}")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.DataError):
        raise  # our bug, and not the database's trouble
    except exc.DBAPIError as error:
        raise StorageError(str(error.orig)) from error
    except Exception as error:
        # While connecting, asyncpg's own errors come through SQLAlchemy as they are.
        from_driver = type(error).__module__.startswith("asyncpg")
        if from_driver or isinstance(error, OSError | exc.TimeoutError):
            raise StorageError(str(error) or type(error).__name__) from error
        raise
