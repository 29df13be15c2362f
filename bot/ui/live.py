"""A message that is kept at the newest version of what it shows."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import NamedTuple

import discord

from bot.locales import ENGLISH, speaking
from bot.ui.payload import Rows
from bot.ui.reply import Reply


class Screen(NamedTuple):
    reply: Reply
    buttons: Rows = ()

    @property
    def stamp(self) -> int:
        """A fingerprint of the content, clear of the small ids that Discord hands out itself."""
        reply = self.reply
        content = (
            reply.headline,
            reply.reason,
            reply.footer,
            reply.picture.alt if reply.picture else None,
            [button.custom_id for row in self.buttons for button in row],
        )
        return 1000 + zlib.crc32(repr(content).encode()) % 2**30


def stamp_on(message: discord.Message) -> int | None:
    """Discord keeps a screen's stamp as its container's id, so a click tells what it shows."""
    return next((getattr(container, "id", None) for container in message.components), None)


class LiveMessage:
    """Edits take turns, and each draws what is newest when its turn comes.

    So a message never goes backwards, and a version that has been overtaken is never sent.
    """

    def __init__(self, draw: Callable[[], Awaitable[Screen]], seconds: float) -> None:
        """No edit keeps the next one waiting for longer than `seconds`."""
        self.draw = draw
        self.language = ENGLISH
        """Its own, since an edit may follow from the move of someone who speaks another."""
        self.stamp: int | None = None
        """The stamp of the screen that it shows, or None after an edit that failed."""
        self.has_timed_out = False
        """An edit that was given up may still arrive, and then hides a newer one."""
        self._seconds = seconds
        self._is_due = False
        self._turn = asyncio.Lock()

    def mark_due(self) -> bool:
        """False if an edit is waiting for its turn already, since that will show the change."""
        was_due = self._is_due
        self._is_due = True
        return not was_due

    async def show(
        self,
        deliver: Callable[[Screen], Awaitable[object]],
        *,
        even_if_shown: bool = False,
        queue: AbstractAsyncContextManager[object] | None = None,
    ) -> None:
        """`queue` is a lock that this message shares with others, such as those of its channel."""
        async with self._turn, queue or nullcontext():
            self._is_due = False
            with speaking(self.language):
                screen = await self.draw()
                stamp = screen.stamp
                if stamp == self.stamp and not even_if_shown:
                    return
                self.stamp = None
                await self._in_time(deliver(screen))
                self.stamp = stamp

    async def _in_time(self, edit: Awaitable[object]) -> None:
        try:
            async with asyncio.timeout(self._seconds):
                await edit
        except TimeoutError:
            self.has_timed_out = True
            raise
