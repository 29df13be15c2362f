"""The connection to SQLite or PostgreSQL. Whatever goes wrong with it is a `StorageError`."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any, Self

from sqlalchemy import URL, Table, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage import schema
from bot.storage.errors import BadUrlError, StorageError

Transaction = AsyncConnection

_PATIENCE = 5
"""Seconds to wait for a connection, a lock or an answer."""
_FORMS = "Write it as sqlite:///path/to/file.db or postgresql://user:password@host/name."


class Database:
    def __init__(self, url: str) -> None:
        self._engine = _create_engine(parse_url(url))
        self._opening = asyncio.Lock()
        self._is_open = False

    async def open(self) -> None:
        """Migrate. If the database is down at start, its first use does this instead."""
        with _translated():
            async with asyncio.timeout(_PATIENCE):
                await self._opening.acquire()
            try:
                if not self._is_open:
                    async with self._engine.connect() as connection:
                        await connection.run_sync(schema.upgrade)
                    self._is_open = True
            finally:
                self._opening.release()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._engine.dispose()

    async def is_up_to_date(self) -> bool:
        """Unlike all else, this does not migrate."""
        with _translated():
            async with self._engine.connect() as connection:
                return await connection.run_sync(schema.is_newest)

    async def scrub(self) -> None:
        """SQLite's log keeps deleted rows until it is emptied."""
        async with self.transaction() as transaction:
            if transaction.dialect.name == "sqlite":
                await transaction.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def ping(self) -> None:
        async with self.transaction() as transaction:
            await transaction.exec_driver_sql("SELECT version_num FROM alembic_version")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        if not self._is_open:
            await self.open()
        with _translated():
            async with self._engine.begin() as connection:
                yield connection


def insert(transaction: Transaction, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, which both databases spell alike."""
    return (sqlite if transaction.dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


async def insert_new(transaction: Transaction, table: Table, row: Mapping[str, Any]) -> bool:
    """False, and no change, if the row's key is taken."""
    statement = insert(transaction, table).on_conflict_do_nothing()
    return (await transaction.execute(statement, row)).rowcount == 1


async def upsert(
    transaction: Transaction, table: Table, key: Mapping[str, Any], values: Mapping[str, Any]
) -> None:
    statement = insert(transaction, table).values(**key, **values)
    await transaction.execute(
        statement.on_conflict_do_update(index_elements=table.primary_key, set_=values)
    )


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise BadUrlError(f"DATABASE_URL is not a database URL. {_FORMS}") from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return url.set(drivername="sqlite+aiosqlite")
    if backend in ("postgresql", "postgres"):
        query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
        return url.set(drivername="postgresql+asyncpg", query=query)
    raise BadUrlError(f"DATABASE_URL names neither a SQLite file nor PostgreSQL. {_FORMS}")


def _create_engine(url: URL) -> AsyncEngine:
    # Parameters are hidden from errors, and so from the log, because they include hands of cards.
    options: dict[str, Any] = {
        "hide_parameters": True,
        "pool_timeout": _PATIENCE,
        "max_overflow": 0,
    }
    if url.get_backend_name() == "sqlite":
        # SQLite has one writer, and our own queue is fairer than its busy handler.
        engine = create_async_engine(
            url, pool_size=1, connect_args={"timeout": _PATIENCE}, **options
        )
        event.listen(engine.sync_engine, "connect", _configure_sqlite)
        return engine
    timeouts = {"timeout": _PATIENCE, "command_timeout": _PATIENCE * 6}
    try:
        return create_async_engine(
            url, pool_size=8, pool_pre_ping=True, connect_args=timeouts, **options
        )
    except ModuleNotFoundError:
        raise BadUrlError(
            'PostgreSQL needs an extra. In the project\'s folder, run: pip install ".[postgres]"'
        ) from None


def _configure_sqlite(connection: DBAPIConnection, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")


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
