"""A message that is kept at the newest version of what it shows."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import NamedTuple

import discord

from bot.locales import ENGLISH, speaking
from bot.ui.delivery import wait_at_most
from bot.ui.payload import Rows
from bot.ui.reply import Reply


class Screen(NamedTuple):
    """What one message shows."""

    reply: Reply
    buttons: Rows = ()

    @property
    def checksum(self) -> int:
        """Discord keeps it as the container's id, so it avoids the small ids that Discord gives."""
        reply = self.reply
        content = (
            reply.headline,
            reply.reason,
            reply.footer,
            reply.picture.alt if reply.picture else None,
            [button.custom_id for row in self.buttons for button in row],
        )
        return 1000 + zlib.crc32(repr(content).encode()) % 2**30


def checksum_of(message: discord.Message) -> int | None:
    """The checksum of the screen that a clicked message shows."""
    return next((getattr(container, "id", None) for container in message.components), None)


class LiveMessage:
    """Edits take turns, and each draws what is newest when its turn comes.

    So a message never goes backwards, and a version that has been overtaken is never sent.
    """

    def __init__(self, draw: Callable[[], Awaitable[Screen]], timeout: float | None = None) -> None:
        """No edit keeps the next one waiting for longer than `timeout`."""
        self.draw = draw
        self.language = ENGLISH
        """Its own, since an edit may follow from the move of someone who speaks another."""
        self.checksum: int | None = None
        """That of the screen that it shows, or None after an edit that failed."""
        self.has_timed_out = False
        """An edit that timed out may still arrive, and then hides a newer one."""
        self._timeout = timeout
        self._is_edit_queued = False
        self._lock = asyncio.Lock()

    def reserve_edit(self) -> bool:
        """Call `show` if this is True. Otherwise a queued edit will show the change anyway."""
        was_queued = self._is_edit_queued
        self._is_edit_queued = True
        return not was_queued

    async def show(
        self,
        deliver: Callable[[Screen], Awaitable[object]],
        *,
        even_if_shown: bool = False,
        queue: AbstractAsyncContextManager[object] | None = None,
    ) -> None:
        """`queue` is a lock that this message shares with others, such as those of its channel."""
        async with self._lock, queue or nullcontext():
            self._is_edit_queued = False
            with speaking(self.language):
                screen = await self.draw()
                checksum = screen.checksum
                if checksum == self.checksum and not even_if_shown:
                    return
                self.checksum = None
                try:
                    await wait_at_most(self._timeout, deliver(screen))
                except TimeoutError:
                    self.has_timed_out = True
                    raise
                self.checksum = checksum
