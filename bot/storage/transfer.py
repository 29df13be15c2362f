"""Copies everything from one database into another, of either kind, while both are in use."""

from sqlalchemy import func, select

from bot.storage.database import Database, Transaction
from bot.storage.tables import games, metadata

_BATCH = 2000


async def is_empty(database: Database) -> bool:
    async with database.transaction(seconds=None) as transaction:
        for table in metadata.sorted_tables:
            if (await transaction.execute(select(table).limit(1))).first():
                return False
    return True


async def copy(source: Database, target: Database) -> int:
    """Replace the target's rows by one moment's of the source, all or nothing. Returns how many."""
    async with (
        source.transaction(seconds=None) as reading,
        target.transaction(seconds=None) as writing,
    ):
        await _freeze(reading)
        await _lock(writing)
        newest_version = select(func.max(games.c.version))
        shown = await writing.scalar(newest_version)
        for table in reversed(metadata.sorted_tables):
            await writing.execute(table.delete())
        copied = 0
        for table in metadata.sorted_tables:
            async with reading.stream(select(table)) as rows:
                async for batch in rows.mappings().partitions(_BATCH):
                    await writing.execute(table.insert(), [dict(row) for row in batch])
                    copied += len(batch)
        if shown is not None:  # a running bot never shows a version older than one it has shown
            newest = max(shown, await writing.scalar(newest_version) or 0)
            await writing.execute(games.update().values(version=newest + 1))
    return copied


async def _freeze(reading: Transaction) -> None:
    if reading.dialect.name == "sqlite":
        await reading.exec_driver_sql("BEGIN")
    else:
        await reading.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


async def _lock(writing: Transaction) -> None:
    if writing.dialect.name == "sqlite":
        await writing.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        await writing.exec_driver_sql(f"LOCK {', '.join(metadata.tables)} IN EXCLUSIVE MODE")
