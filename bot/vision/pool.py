"""Hands photos to worker processes, so that a slow or fatal one holds up nothing else."""

import asyncio
import json
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.errors import BusyError
from bot.locks import Locks
from bot.vision import ONE_THREAD, require_extra
from bot.vision.sighting import Layout, Sighting
from solvers.errors import TooLargeError, UnreadableError
from solvers.sets.cards import Card

log = logging.getLogger(__name__)

WORKERS = 2
MOST_WAITING = 8
MOST_EACH = 3
TIME_LIMIT = 30.0


class _Worker:
    """Started by its first photo, and again after any that ends it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, photo: bytes) -> bytes:
        """Blocks. The answer is empty if the process died or ran out of time."""
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = _launch()
        process, answer = self._process, b""
        assert process.stdin
        assert process.stdout
        deadline = threading.Timer(TIME_LIMIT, process.kill)
        deadline.start()
        with suppress(OSError, ValueError):  # the pipe is broken, or closed by `stop`
            process.stdin.writelines((b"%d\n" % len(photo), photo))
            process.stdin.flush()
            answer = process.stdout.readline()
        deadline.cancel()
        if not answer.endswith(b"\n"):
            self.stop()
            return b""
        return answer

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


class Photos:
    def __init__(self) -> None:
        self._workers = [_Worker() for _ in range(WORKERS)]
        self._idle = list(self._workers)
        self._free = asyncio.Semaphore(WORKERS)
        self._turns = Locks()
        self._queue: list[int] = []

    async def read(self, user_id: int, fetch: Callable[[], Awaitable[bytes]]) -> Sighting:
        """One user's photos take turns, so that they never hold more than one worker."""
        require_extra()
        queue = self._queue
        if len(queue) >= WORKERS + MOST_WAITING or queue.count(user_id) >= MOST_EACH:
            raise BusyError("I'm busy with other photos. Send yours again in a moment.")
        queue.append(user_id)
        try:
            async with self._turns[str(user_id)]:
                return _sighting(await self._ask(await fetch()))
        finally:
            queue.remove(user_id)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()

    async def _ask(self, photo: bytes) -> bytes:
        async with self._free:
            worker = self._idle.pop()
            try:
                return await asyncio.to_thread(worker.ask, photo)
            finally:
                self._idle.append(worker)


def _launch() -> subprocess.Popen[bytes]:
    """Picture decoders have had holes, so the worker is not told the bot's secrets."""
    secrets = ("DISCORD_TOKEN", "DATABASE_URL")
    environment = {name: value for name, value in os.environ.items() if name.upper() not in secrets}
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "bot.vision.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment | ONE_THREAD,
    )


def _sighting(answer: bytes) -> Sighting:
    match json.loads(answer or "null"):
        case [cards, [columns, cells, upright], unsure, may_lack]:
            layout = Layout(columns, tuple(cells), upright)
            return Sighting(tuple(map(Card, cards)), layout, tuple(unsure), may_lack)
        case {"error": kind, "message": message}:
            raise (TooLargeError if kind == TooLargeError.__name__ else UnreadableError)(message)
    log.warning("A photo worker died or ran out of time")
    raise UnreadableError(
        "My photo reader stopped or took too long. Send the picture again, or a smaller one."
    )
