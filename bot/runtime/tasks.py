"""Work in the background: what a shutdown should wait for, and what comes round again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def watch(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self.watch(task)
        task.add_done_callback(_log_failure)

    async def finish(self, seconds: float) -> None:
        """Wait for all of them, but no longer than this."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        while self._running and loop.time() < deadline:
            await asyncio.wait(self._running, timeout=deadline - loop.time())


class Repeating:
    """In place of discord.py's `tasks.loop`, which sleeps for as long as the clock was set back."""

    def __init__(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        self._work = work
        self._seconds = seconds
        self._task: asyncio.Task[None] | None = None

    def start(self, after: float = 0) -> None:
        """Start the rounds, unless they are running already."""
        if self._task is None:
            self._task = asyncio.create_task(self._repeat(after))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _repeat(self, after: float) -> None:
        await asyncio.sleep(after)
        while True:
            try:
                await self._work()
            except Exception:  # which would end the rounds for good
                log.exception("A round of %s failed", self._work.__qualname__)
            await asyncio.sleep(self._seconds)


def _log_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("A background task failed", exc_info=error)
