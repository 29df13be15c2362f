"""What a game shows in a message, and the means to change that message later."""

import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from bot.replies.reply import Reply
from bot.ui.payload import Payload, Rows
from bot.ui.responder import redraw

TOKEN_LIFE = 14 * 60
"""An interaction's token lasts 15 minutes."""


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
            reply.picture and reply.picture.alt,
            [getattr(button, "custom_id", None) for row in self.buttons for button in row],
        )
        return 1000 + zlib.crc32(repr(content).encode()) % 2**30

    def message(self, *, colour_blind: bool = False) -> Payload:
        return Payload.of(self.reply, self.buttons, colour_blind=colour_blind, stamp=self.stamp)


def stamp_on(message: discord.Message) -> int | None:
    return next((getattr(container, "id", None) for container in message.components), None)


@dataclass(frozen=True, slots=True)
class Handle:
    """One of an interaction's messages, which its token can change until it expires."""

    interaction: discord.Interaction
    followup_id: int | None = None

    async def edit(self, message: Payload) -> None:
        edit: Callable[..., Awaitable[object]] = self.interaction.edit_original_response
        if self.followup_id:
            edit = partial(self.interaction.followup.edit_message, self.followup_id)
        await redraw(edit, message)

    async def delete(self) -> None:
        if self.followup_id:
            await self.interaction.followup.delete_message(self.followup_id)
        else:
            await self.interaction.delete_original_response()
