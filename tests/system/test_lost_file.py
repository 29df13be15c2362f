"""A SQLite file that is damaged is noticed at the start, and a restore replaces it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage.database import Database
from tests.support.postgres import free_port
from tests.support.sets import sets_on
from tests.system.test_operating import get, kibitz
from tests.system.test_race import tap, total_score


def scribbled_on(file):
    """In one table that no move reads. The header stays sound."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = connection.execute(
            "SELECT rootpage FROM sqlite_schema WHERE name = 'daily_boards'"
        ).fetchone()
    with file.open("r+b") as content:
        content.seek((page - 1) * 4096)
        content.write(b"junk" * 1024)


def overwritten(file):
    scribbled_on(file)
    file.write_bytes(b"junk" * 10_000)


def emptied(file):
    file.write_bytes(b"")


@pytest.mark.parametrize("harm", [scribbled_on, overwritten, emptied, Path.unlink])
async def test_a_restore_replaces_it_and_the_game_goes_on(host, loopback, sqlite_url, harm):
    file = host.folder / "test.db"
    bot = await host.start(DATABASE_URL=sqlite_url)
    board = await loopback.ask("set play", mode="puzzle")
    first, second, *_ = sets_on(board.shown)
    await tap(loopback, board, first)
    await loopback.until(lambda: total_score(board.shown) == 1)
    assert (await kibitz(host.folder, sqlite_url, "backup", "night.db"))[0] == 0
    await bot.stop()

    harm(file)
    remains = file.read_bytes() if file.exists() else b""
    assert (await kibitz(host.folder, sqlite_url, "backup", "useless.db"))[0] == 1
    status, said = await kibitz(host.folder, sqlite_url, "restore", "night.db", "--replace")
    assert status == 0, said
    if remains:
        (kept,) = host.folder.glob("test.db.damaged-*[0-9]")
        assert (kept.read_bytes(), kept.name in said) == (remains, True)
    assert {each.stat().st_mode & 0o777 for each in host.folder.glob("*.db")} == {0o600}

    await host.start(DATABASE_URL=sqlite_url)
    await tap(loopback, board, second, user=2)
    await loopback.until(lambda: total_score(board.shown) == 2)


async def test_damage_is_noticed_at_start_and_never_replaced_unasked(host, sqlite_url):
    file, port = host.folder / "test.db", free_port()
    async with Database(sqlite_url) as database:
        await database.open()
    await kibitz(host.folder, sqlite_url, "backup", "night.db")
    scribbled_on(file)
    before = file.read_bytes()
    bot = await host.start(DATABASE_URL=sqlite_url, METRICS_PORT=str(port))
    await bot.logged("Ready")
    assert ((await get(port, "health"))[0], "kibitz restore" in bot.log) == (503, True)

    status, said = await kibitz(host.folder, sqlite_url, "restore", "night.db")
    assert (status, "--replace" in said, file.read_bytes()) == (1, True, before)
    status, said = await kibitz(host.folder, "sqlite:///other.db", "restore", "test.db")
    assert (status, "test.db is damaged" in said) == (1, True)
    await kibitz(host.folder, sqlite_url, "restore", "night.db", "--replace")
    assert (await get(port, "health"))[0] == 200
