import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.storage.database import Database, parse_url
from bot.storage.errors import BadUrlError, NewerFormatError, StorageError
from bot.storage.tables import metadata
from tests.support.postgres import free_port


@pytest.fixture
def database_url(either_database):
    return either_database


async def test_the_migrations_build_the_schema_that_the_queries_expect(store):
    async with store.database.transaction() as transaction:
        differences = await transaction.run_sync(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
    assert differences == []


async def test_of_several_that_start_together_one_migrates(open_store, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await asyncio.gather(*(open_store().database.open() for _ in range(4)))
    assert caplog.text.count("Migrated") == 1


async def test_a_newer_database_is_refused(store, open_store):
    async with store.database.transaction() as transaction:
        await transaction.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(NewerFormatError, match="newer release"):
        await open_store().database.open()


async def test_a_newer_file_is_left_untouched(tmp_path):
    file = tmp_path / "newer.db"
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    database = Database(f"sqlite:///{file}")
    with pytest.raises(NewerFormatError):
        await database.open()
    await database.close()
    assert file.read_bytes() == before


async def test_a_database_that_is_out_of_reach_is_a_storage_error(tmp_path):
    (tmp_path / "junk.db").write_text("not a database" * 100)
    for url in (
        f"postgresql://kibitz@127.0.0.1:{free_port()}/none",
        f"sqlite:///{tmp_path}/no/such/folder.db",
        f"sqlite:///{tmp_path}/junk.db",
    ):
        database = Database(url)
        with pytest.raises(StorageError):
            await database.open()
        await database.close()


@pytest.mark.parametrize(
    "url",
    [
        "kibitz.db",
        "mysql://me:secret@db/x",
        "sqlite://",
        "sqlite://kibitz.db",
        "postgresql://me:secret@db:port/x",
    ],
)
def test_a_bad_url_is_refused_without_quoting_it(url):
    with pytest.raises(BadUrlError) as refusal:
        parse_url(url)
    assert "secret" not in str(refusal.value)


async def test_the_log_names_the_file_in_full_and_says_when_it_is_new(
    tmp_path, monkeypatch, caplog
):
    caplog.set_level(logging.INFO, "bot")
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        async with Database("sqlite:///kibitz.db") as database:
            await database.open()
    file = tmp_path / "kibitz.db"
    assert caplog.messages == [f"The database is new and empty: {file}", f"The database is {file}"]


@pytest.mark.parametrize(("before", "after"), [(None, 0o600), (0o644, 0o600), (0o640, 0o640)])
async def test_other_users_cannot_read_the_file_or_its_logs(tmp_path, sqlite_url, before, after):
    if before:
        (tmp_path / "test.db").touch()
        (tmp_path / "test.db").chmod(before)
    async with Database(sqlite_url) as database:
        await database.ping()
        assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [after] * 3
