"""Watches a SQLite file. An open connection notices neither that it is gone nor that it is junk."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from bot.storage.errors import StorageError

DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

_BRIEF = 0.5
"""Seconds that a transaction waits for an examination. That of a large file goes on without it."""
_FREE, _REST = 0.02, 100
"""For each second of CPU over _FREE that an examination takes, the next waits _REST seconds."""
_ADVICE = "Restore a backup with: kibitz restore FILE --replace"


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
        return str(error) if code_of(error) in (*DAMAGE_CODES, sqlite3.SQLITE_ERROR) else None
    return None if verdict == "ok" else verdict.splitlines()[-1]


def code_of(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def move(file: Path, target: Path) -> None:
    """Move the file and its logs, which would otherwise damage the next file of that name."""
    for suffix in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{target}{suffix}")


class WatchedFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.generation = 0
        """Goes up when the connections that are open can no longer be trusted."""
        self._inode: int | None = None
        self._written_at: int | None = None
        self._damage: str | None = None
        self._examination: asyncio.Task[None] | None = None
        self._examined: int | None = None
        self._rests_until = 0.0

    async def examine(self) -> None:
        """Check the whole file if it has changed. That is rare, since writes go to its log."""
        self._look()
        is_due = self._written_at != self._examined and time.monotonic() >= self._rests_until
        if is_due and not self._examination:
            self._examination = asyncio.create_task(self._examine())
            await asyncio.wait([self._examination], timeout=_BRIEF)
        self.check()

    def check(self) -> None:
        self._look()
        if self._damage:
            raise StorageError(f"{self._path} is damaged: {self._damage}. {_ADVICE}")

    def suspect(self, reason: str) -> None:
        """A query met damage. The file counts as damaged until an examination clears it."""
        self._damage, self._examined = reason, None
        self.generation += 1

    async def close(self) -> None:
        if self._examination:
            await self._examination

    def _look(self) -> None:
        try:
            status = self._path.stat()
        except FileNotFoundError:
            status = None
        if status is None or not status.st_size:
            if self._inode is not None:  # connecting would start an empty database in silence
                raise StorageError(f"{self._path} has been deleted or emptied. {_ADVICE}")
            return
        if self._inode not in (None, status.st_ino):
            self.generation += 1
            self._damage, self._examined, self._rests_until = None, None, 0
        self._inode, self._written_at = status.st_ino, status.st_mtime_ns

    async def _examine(self) -> None:
        generation, self._examined = self.generation, self._written_at
        try:
            found, seconds = await asyncio.to_thread(self._timed_damage)
        finally:
            self._examination = None
        if generation == self.generation:  # or else the verdict is on another file
            self._rests_until = time.monotonic() + _REST * max(seconds - _FREE, 0)
            self._damage = found
            if found:
                self.generation += 1

    def _timed_damage(self) -> tuple[str | None, float]:
        start = time.thread_time()
        return damage(self._path), time.thread_time() - start
