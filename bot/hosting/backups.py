"""`kibitz backup` and `kibitz restore`. A backup is always a SQLite file, even of PostgreSQL."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import load_settings
from bot.storage import sqlite_file, transfer
from bot.storage.database import Database, parse_url


class BackupError(Exception):
    """Nothing was changed, and the message says why."""


async def back_up(file: Path) -> str:
    url = load_settings().database_url.get_secret_value()
    async with Database(url) as source:
        _check_backup(url, file)
        if not await source.is_up_to_date():
            raise BackupError(
                f"{_named(url)} is not of this release. Back it up with the release that uses it."
            )
        async with _new_file(file) as target:
            rows = await transfer.copy(source, target)
    return f"Saved {rows:,} rows of {_named(url)} in {file}."


async def restore(file: Path, *, replace: bool) -> str:
    with TemporaryDirectory() as folder:
        copy = Path(folder, "backup.db")  # it may need migrating, and the file has to stay as it is
        _snapshot(file, copy)
        url = load_settings().database_url.get_secret_value()
        async with Database(f"sqlite:///{copy}") as source, Database(url) as target:
            await source.open()
            place = _file_of(url)
            if place and (sqlite_file.is_gone(place) or sqlite_file.damage(place)):
                rows, note = await _restore_as_new_file(source, place, replace=replace)
            else:
                await target.open()
                if not replace and not await transfer.is_empty(target):
                    raise BackupError("The database holds data already. To lose it, add --replace.")
                rows = await transfer.copy(source, target)
                note = ""
    return f"Restored {rows:,} rows from {file} into {_named(url)}.{note}"


async def _restore_as_new_file(source: Database, place: Path, *, replace: bool) -> tuple[int, str]:
    """Put a new file in the place of one that is damaged or gone."""
    kept = place.with_name(f"{place.name}.damaged-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    is_damaged = not sqlite_file.is_gone(place)
    if is_damaged and not replace:
        raise BackupError(f"{place} is damaged. To set it aside and restore, add --replace.")
    async with _new_file(place) as target:
        rows = await transfer.copy(source, target)
        sqlite_file.move(place, kept)
    note = f" The damaged file is kept as {kept}." if is_damaged else ""
    return rows, f"{note} If the bot is running, restart it."


@asynccontextmanager
async def _new_file(file: Path) -> AsyncIterator[Database]:
    """Built beside its final place, so that it is there whole or not at all."""
    if not file.parent.is_dir():
        raise BackupError(f"There is no folder {file.parent}.")
    with TemporaryDirectory(dir=file.parent) as folder:
        unfinished = Path(folder, "backup.db")
        async with Database(f"sqlite:///{unfinished}") as database:
            yield database
        _publish(unfinished, file)


def _file_of(url: str) -> Path | None:
    parts = parse_url(url)
    return Path(str(parts.database)).resolve() if parts.get_backend_name() == "sqlite" else None


def _named(url: str) -> str:
    parts = parse_url(url)
    return str(_file_of(url) or f"{parts.database} on {parts.host or 'this machine'}")


def _check_backup(url: str, file: Path) -> None:
    if place := _file_of(url):
        if sqlite_file.is_gone(place):
            raise BackupError(f"There is no database at {place}. Is DATABASE_URL set?")
        _check_sound(place, place)
    if file.exists():
        raise BackupError(f"{file} exists already. Choose another name.")


def _check_sound(file: Path, name: Path) -> None:
    if damage := sqlite_file.damage(file):
        raise BackupError(f"{name} is damaged: {damage}.")


def _publish(unfinished: Path, file: Path) -> None:
    with closing(sqlite3.connect(unfinished)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")  # one file, readable from anywhere
    unfinished.rename(file)


def _snapshot(file: Path, copy: Path) -> None:
    if not file.exists():
        raise BackupError(f"There is no file {file}.")
    try:
        with (
            closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(copy)) as snapshot,
        ):
            original.execute("SELECT 1 FROM alembic_version, games LIMIT 1")
            original.backup(snapshot)
    except sqlite3.Error as error:
        raise BackupError(f"{file} is no Kibitz database: {error}.") from None
    _check_sound(copy, file)
