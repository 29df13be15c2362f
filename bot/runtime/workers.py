"""Heavy work in processes of its own, so that a slow or fatal job holds up nothing else."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from multiprocessing.process import BaseProcess
from typing import NamedTuple, TypeVar, TypeVarTuple

from bot.locales import _, current_language, speaking
from bot.runtime.errors import BusyError
from bot.runtime.locks import Locks
from solvers.errors import PuzzleError, UnreadableError

log = logging.getLogger(__name__)

WORKERS = 2
MOST_WAITING = 8
MOST_EACH = 3
TIME_LIMIT = 30.0
SHORT_TEXT = 1000

_SECRETS = ("DISCORD_TOKEN", "DATABASE_URL")

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Workers:
    """A job's function, arguments and result must be picklable. A `PuzzleError` comes through."""

    def __init__(self) -> None:
        self._workers = [_Worker() for _ in range(WORKERS)]
        self._idle = list(self._workers)
        self._free = asyncio.Semaphore(WORKERS)
        self._turns = Locks()
        self._queue: list[int] = []

    async def run(
        self, user_id: int, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        async with self._turn(user_id):
            return await self._work(partial(function, *arguments))

    async def run_on_text(
        self, user_id: int, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """A short text is read right here, which takes less time than handing it to a worker."""
        if sum(len(each) for each in arguments if isinstance(each, str)) <= SHORT_TEXT:
            return function(*arguments)
        return await self.run(user_id, function, *arguments)

    async def run_on_download(
        self, user_id: int, function: Callable[[bytes], T], fetch: Callable[[], Awaitable[bytes]]
    ) -> T:
        """The file is fetched in the user's turn, so few are in memory and no worker waits."""
        async with self._turn(user_id):
            return await self._work(partial(function, await fetch()))

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()

    @asynccontextmanager
    async def _turn(self, user_id: int) -> AsyncIterator[None]:
        """One user's jobs take turns, so that they never hold more than one worker."""
        queue = self._queue
        if len(queue) >= WORKERS + MOST_WAITING or queue.count(user_id) >= MOST_EACH:
            raise BusyError(_("I'm busy with other requests. Send yours again in a moment."))
        queue.append(user_id)
        try:
            async with self._turns[str(user_id)]:
                yield
        finally:
            queue.remove(user_id)

    async def _work(self, job: Callable[[], T]) -> T:
        async with self._free:
            worker = self._idle.pop()
            try:
                async with asyncio.timeout(TIME_LIMIT):
                    return await worker.run(job)
            except (BrokenExecutor, TimeoutError) as error:
                log.warning("A worker died or ran out of time")
                raise UnreadableError(
                    _("My reader stopped or took too long. Send that again, or something smaller.")
                ) from error
            finally:
                self._idle.append(worker)


class _Running(NamedTuple):
    pool: ProcessPoolExecutor
    process: BaseProcess


class _Worker:
    """A pool of one, since a pool fails all its jobs when one of its processes dies.

    It is started by its first job, and again after any that ends it.
    """

    def __init__(self) -> None:
        self._running: _Running | None = None

    async def run(self, job: Callable[[], T]) -> T:
        if self._running is None or not self._running.process.is_alive():
            self.stop()
            self._running = _launch()
        loop, language = asyncio.get_running_loop(), current_language.get()
        try:
            return await loop.run_in_executor(self._running.pool, _do, job, language)
        except (BrokenExecutor, asyncio.CancelledError):
            self.stop()
            raise

    def stop(self) -> None:
        if self._running:
            self._running.process.kill()
            self._running.pool.shutdown(wait=False)
            self._running = None


def _launch() -> _Running:
    # Picture decoders have had holes, so a worker inherits no secret. The settings are read by now.
    for name in [name for name in os.environ if name.upper() in _SECRETS]:
        del os.environ[name]
    os.environ["PYTHONSAFEPATH"] = "1"  # nor does it import from the working directory
    others = multiprocessing.active_children()
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
    # Any job starts the process. We look for it, since the pool has no public way to kill it.
    pool.submit(os.getpid)
    (process,) = set(multiprocessing.active_children()).difference(others)
    return _Running(pool, process)


def _settle_in() -> None:
    def end_with_the_bot() -> None:
        bot = multiprocessing.parent_process()
        assert bot is not None
        bot.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the bot still finishes its answers on Ctrl-C
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=end_with_the_bot, daemon=True).start()


def _do(job: Callable[[], T], language: str) -> T:
    """Only plain errors go back. Others may not unpickle, or would load their library to do so."""
    try:
        with speaking(language):
            return job()
    except PuzzleError as error:
        ancestors = type(error).__mro__
        plain_kind = next(kind for kind in ancestors if kind.__module__ == PuzzleError.__module__)
        raise plain_kind(error.message, unlettered=error.unlettered) from None
    except Exception as error:
        raise RuntimeError(f"A job failed: {error!r}") from error
