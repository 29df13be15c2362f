"""When more arrives than can be answered in time, all is acknowledged first and answered after."""

import asyncio

from bot.locales import _
from bot.runtime.errors import BusyError
from bot.ui.responder import Responder

BEHIND = 30
"""With more than so many waiting, the process is behind."""
MOST_WAITING = 3000

_MOST_UNDER_WAY = 200
"""How many of the waiting are worked on at once. More would only time out at the database."""


class Backlog:
    def __init__(self) -> None:
        self._waiting = 0
        self._queue = asyncio.Lock()
        self._slots = asyncio.Semaphore(_MOST_UNDER_WAY)

    async def wait_for_turn(self, responder: Responder) -> None:
        """Call this from the task that then does the interaction's work."""
        if self._waiting >= MOST_WAITING:
            raise BusyError(_("I'm far behind with my answers. Try again in a minute."))
        self._waiting += 1
        try:
            await asyncio.sleep(0)  # so that all that came in the same read is counted
            is_behind = self._waiting > BEHIND
            if is_behind:
                responder.start_deferring()
            async with self._queue:
                if is_behind:
                    await self._take_a_slot()
        finally:
            self._waiting -= 1

    async def _take_a_slot(self) -> None:
        task = asyncio.current_task()
        assert task is not None
        await asyncio.sleep(0)  # lets the event loop send its deferrals between two answers
        await self._slots.acquire()
        task.add_done_callback(lambda _: self._slots.release())
