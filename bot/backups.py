"""`kibitz backup` and `kibitz restore`. A backup is a SQLite database, whichever kind it is of."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import load_settings
from bot.storage import transfer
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
        # Beside its final place, so that a backup is there whole or not at all.
        with TemporaryDirectory(dir=file.parent) as folder:
            unfinished = Path(folder, "backup.db")
            async with Database(f"sqlite:///{unfinished}") as target:
                rows = await transfer.copy(source, target)
            _publish(unfinished, file)
    return f"Saved {rows:,} rows of {_named(url)} in {file}."


async def restore(file: Path, *, replace: bool) -> str:
    with TemporaryDirectory() as folder:
        copy = Path(folder, "backup.db")  # it may need migrating, and the file has to stay as it is
        _snapshot(file, copy)
        url = load_settings().database_url.get_secret_value()
        async with Database(f"sqlite:///{copy}") as source, Database(url) as target:
            await source.open()
            if not replace and not await transfer.is_empty(target):
                raise BackupError("The database holds data already. To lose it, add --replace.")
            rows = await transfer.copy(source, target)
    return f"Restored {rows:,} rows from {file} into {_named(url)}."


def _named(url: str) -> str:
    parts = parse_url(url)
    if parts.get_backend_name() == "sqlite":
        return str(Path(str(parts.database)).resolve())
    return f"{parts.database} on {parts.host or 'this machine'}"


def _check_backup(url: str, file: Path) -> None:
    parts = parse_url(url)
    if parts.get_backend_name() == "sqlite" and not Path(str(parts.database)).exists():
        raise BackupError(f"There is no database at {parts.database}. Is DATABASE_URL set?")
    if file.exists():
        raise BackupError(f"{file} exists already. Choose another name.")
    if not file.parent.is_dir():
        raise BackupError(f"There is no folder {file.parent}.")


def _publish(unfinished: Path, file: Path) -> None:
    with closing(sqlite3.connect(unfinished)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")  # one file, readable from anywhere
    unfinished.chmod(0o600)
    unfinished.rename(file)


def _snapshot(file: Path, copy: Path) -> None:
    try:
        with (
            closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(copy)) as snapshot,
        ):
            original.execute("SELECT 1 FROM alembic_version, games LIMIT 1")
            original.backup(snapshot)
    except sqlite3.Error as error:
        raise BackupError(f"{file} is no Kibitz database: {error}.") from None
