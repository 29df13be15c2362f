"""One interaction, from its arrival to its last answer, by Discord's rules for each kind."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeVar

import aiohttp
import discord

from bot.replies.pictures import SetPicture
from bot.replies.reply import Reply
from bot.ui.context import kibitz, store
from bot.ui.payload import Payload, Rows

log = logging.getLogger(__name__)

NETWORK_ERRORS = (OSError, aiohttp.ClientError, TimeoutError)
DELIVERY_ERRORS = (discord.HTTPException, *NETWORK_ERRORS)
DEFER_AFTER = 1.5
"""Seconds until an unanswered interaction is deferred. Discord gives up on it after 3."""

_ALREADY_ANSWERED = 40060
_RETRY_PAUSES = (0.0, 0.2, 1.0)

T = TypeVar("T")


class _Stage(Enum):
    NEW = auto()
    THINKING_PUBLICLY = auto()
    THINKING_PRIVATELY = auto()
    ANSWERED = auto()


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._arrived = time.perf_counter()
        self._stage = _Stage.NEW
        self._turn = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        self.replaces = False
        """Whether the answer takes the place of the message that was clicked."""

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Responder":
        if "responder" not in interaction.extras:
            interaction.extras["responder"] = cls(interaction)
        responder: Responder = interaction.extras["responder"]
        return responder

    def defer_if_slow(self, *, private: bool | None) -> asyncio.TimerHandle:
        async def defer() -> None:
            try:
                await self.defer(private=private)
            except DELIVERY_ERRORS as error:
                log.warning("Could not defer a slow interaction: %s", error)

        def start() -> None:
            self._deferral = asyncio.create_task(defer())

        return asyncio.get_running_loop().call_later(DEFER_AFTER, start)

    async def defer(self, *, private: bool | None = None) -> None:
        """Show that an answer is coming, or with None, acknowledge a click without a sign."""
        async with self._turn:
            if self._stage is not _Stage.NEW:
                return
            response = self._interaction.response
            if private is None or self.replaces:
                await self._first_answer(response.defer)
                self._stage = _Stage.ANSWERED
            else:
                await self._first_answer(lambda: response.defer(ephemeral=private, thinking=True))
                self._stage = _Stage.THINKING_PRIVATELY if private else _Stage.THINKING_PUBLICLY

    async def send(self, message: Payload, *, private: bool) -> int | None:
        """Add a message. Returns its id if it is a follow-up, and None if it is the original."""
        interaction = self._interaction
        async with self._turn:
            if self._stage is _Stage.THINKING_PUBLICLY and private:
                # Until the placeholder has been edited, a follow-up would take its public place.
                await self._edit_original(Payload.of(Reply("…")))
                await retrying(interaction.delete_original_response)
                self._stage = _Stage.ANSWERED
            if self._stage is _Stage.NEW:
                await self._first_answer(
                    lambda: interaction.response.send_message(
                        view=message.view(), files=message.files(), ephemeral=private
                    )
                )
            elif self._stage is _Stage.ANSWERED:
                # Not retried: a follow-up whose receipt was lost would appear twice.
                sent = await interaction.followup.send(
                    view=message.view(),
                    files=message.files(),
                    ephemeral=private,
                    allowed_mentions=message.mentions(),
                    wait=True,
                )
                return sent.id
            else:
                await self._edit_original(message)
            self._stage = _Stage.ANSWERED
            return None

    async def edit(self, message: Payload) -> None:
        """Change the message that was clicked, or the one that was the first answer."""
        async with self._turn:
            if self._stage is _Stage.NEW:
                response = self._interaction.response
                await self._first_answer(
                    lambda: response.edit_message(view=message.view(), attachments=message.files())
                )
            else:
                await self._edit_original(message)
            self._stage = _Stage.ANSWERED

    async def open(self, form: discord.ui.Modal) -> None:
        async with self._turn:
            await self._first_answer(lambda: self._interaction.response.send_modal(form))
            self._stage = _Stage.ANSWERED

    async def _first_answer(self, request: Callable[[], Awaitable[object]]) -> None:
        try:
            await retrying(request)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ANSWERED:
                raise
            log.warning("Already answered: by a retried request, or another process on this shard")
        waited = time.perf_counter() - self._arrived
        kibitz(self._interaction).metrics.acknowledgements.observe(waited)

    async def _edit_original(self, message: Payload) -> None:
        await redraw(self._interaction.edit_original_response, message)


async def send(
    interaction: discord.Interaction, reply: Reply, buttons: Rows = (), *, private: bool = False
) -> None:
    """Answer the user, in their own palette."""
    colour_blind = False
    if isinstance(reply.picture, SetPicture):
        colour_blind = (
            await store(interaction).preferences.of_user(interaction.user.id)
        ).colour_blind
    responder, message = (
        Responder.of(interaction),
        Payload.of(reply, buttons, colour_blind=colour_blind),
    )
    await (
        responder.edit(message) if responder.replaces else responder.send(message, private=private)
    )


async def redraw(edit: Callable[..., Awaitable[object]], message: Payload) -> None:
    """Each try gets a fresh view and fresh files, since sending uses them up."""
    await retrying(lambda: edit(view=message.view(), attachments=message.files()))


async def retrying(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries what Discord answers, but not a connection that is reset."""
    for pause in _RETRY_PAUSES:
        try:
            return await request()
        except NETWORK_ERRORS as error:
            log.warning("Retrying a request after %s", type(error).__name__)
            await asyncio.sleep(pause)
    return await request()
