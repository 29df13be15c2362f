"""A SQLite database as a file: creating it, checking it and moving it."""

import logging
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from stat import S_IROTH

from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_SUFFIXES = ("", "-wal", "-shm", "-journal")
"""Of the file itself and of its logs."""
_OWNER_ONLY = 0o600
"""The file holds hands of cards and tomorrow's daily puzzle. SQLite gives its logs the same."""


def prepare(file: Path) -> None:
    """Create the file, or make sure that it is sound. Either way, other users cannot read it."""
    if is_gone(file):
        file.touch(_OWNER_ONLY)
        log.info("The database is new and empty: %s", file)
    elif found := damage(file):
        raise StorageError(
            f"{file} is damaged: {found}. Restore a backup with: kibitz restore FILE --replace"
        )
    else:
        log.info("The database is %s", file)
    for part in (Path(f"{file}{suffix}") for suffix in _SUFFIXES):
        with suppress(FileNotFoundError, PermissionError):  # only its owner may change it
            if part.stat().st_mode & S_IROTH:
                part.chmod(_OWNER_ONLY)


def is_gone(file: Path) -> bool:
    return not (file.exists() and file.stat().st_size)


def damage(file: Path) -> str | None:
    """What is wrong with the file. One that is merely locked or out of reach is not damaged."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as fresh:
            (verdict,) = fresh.execute("PRAGMA integrity_check(1)").fetchone()
    except UnicodeDecodeError:  # SQLite's message quotes the junk
        return "its schema is unreadable"
    except sqlite3.Error as error:
        return str(error) if error.sqlite_errorcode & 0xFF in _DAMAGE_CODES else None
    return None if verdict == "ok" else verdict.splitlines()[-1]


def move(file: Path, target: Path) -> None:
    """Move the file and its logs, which would otherwise damage the next file of that name."""
    for suffix in _SUFFIXES:
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{target}{suffix}")
