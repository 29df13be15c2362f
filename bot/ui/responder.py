"""Answering one interaction, by Discord's rules for first answers, deferrals and follow-ups."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from http import HTTPStatus
from typing import NamedTuple, TypeVar

import discord

from bot.locales import _
from bot.runtime.errors import BusyError
from bot.ui.composer import Composer
from bot.ui.delivery import DELIVERY_ERRORS, edit_with, or_as_text, retrying, send_with
from bot.ui.drafts import Draft, Drafts
from bot.ui.interactions import channel_for_posts
from bot.ui.payload import Payload, Rows
from bot.ui.reply import Reply

log = logging.getLogger(__name__)

TOKEN_LIFE = 14 * 60
"""An interaction's token lasts 15 minutes."""

_ALREADY_ANSWERED = 40060

T = TypeVar("T")


class Audience(Enum):
    """Who sees a reply."""

    CHANNEL = auto()
    USER = auto()
    IN_PLACE = auto()
    """Whoever sees the message that was clicked, since the reply takes its place."""


async def send(
    interaction: discord.Interaction,
    reply: Reply,
    buttons: Rows = (),
    audience: Audience | None = None,
) -> None:
    """Answer in the user's own palette. The audience defaults to that of the command or button."""
    responder, user_id = Responder.of(interaction), interaction.user.id
    payload = await responder.composer.for_user(user_id, reply, buttons, interaction.guild_id)
    await responder.send(payload, audience)


class SentMessage(NamedTuple):
    """One of an interaction's messages, which its token can change until it expires."""

    interaction: discord.Interaction
    id: int | None = None
    """None if Discord's receipt was lost."""
    is_private: bool = False
    """As Discord reports it, since it makes some replies private that were sent as public."""
    is_followup: bool = False

    async def edit(self, payload: Payload) -> None:
        if self.is_followup and self.id:
            await edit_with(partial(self.interaction.followup.edit_message, self.id), payload)
        else:
            await edit_with(self.interaction.edit_original_response, payload)

    async def delete(self) -> None:
        if self.is_followup and self.id:
            await self.interaction.followup.delete_message(self.id)
        else:
            await self.interaction.delete_original_response()


class Responder:
    def __init__(
        self,
        interaction: discord.Interaction,
        audience: Audience,
        composer: Composer,
        drafts: Drafts,
        on_first_answer: Callable[[float], object],
    ) -> None:
        self.interaction = interaction
        self.composer = composer
        self.language = composer.language_of(interaction.user.id, interaction.locale.value)
        self.drafts = drafts
        self.draft: Draft | None = None
        """What the user typed, if anything. An error or a question hands it back to them."""
        self.answered_to: Audience | None = None
        """Whom the first answer went to, which cannot be changed afterwards."""
        self._audience = audience
        self._on_first_answer = on_first_answer
        self._arrived = time.perf_counter()
        self._is_thinking = False
        self._lock = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        interaction.extras["responder"] = self

    @staticmethod
    def of(interaction: discord.Interaction) -> "Responder":
        responder: Responder = interaction.extras["responder"]
        return responder

    @property
    def is_private(self) -> bool:
        """Whether the user asked in private, and so has to be answered in private."""
        if self._audience is Audience.IN_PLACE:
            message = self.interaction.message
            return message is not None and message.flags.ephemeral
        return self._audience is Audience.USER

    async def send(self, payload: Payload, audience: Audience | None = None) -> SentMessage:
        if audience is Audience.CHANNEL and self.is_private:
            audience = Audience.USER
        return await self._deliver(payload, audience or self._audience)

    async def post_in_channel(
        self, payload: Payload, nonce: str | None = None
    ) -> discord.Message | SentMessage:
        """Post what belongs to the channel and answers nobody, such as a game's board.

        A plain message comes first, since a follow-up to a private message looks orphaned.
        """
        if channel := channel_for_posts(self.interaction):
            with suppress(discord.Forbidden, discord.NotFound):
                return await send_with(channel.send, payload, nonce)
        await self.defer()
        return await self._deliver(payload, Audience.CHANNEL)

    async def open_form(self, form: discord.ui.Modal) -> None:
        async with self._lock:
            if self.answered_to is not None:  # Discord takes a form only as the first answer
                raise BusyError(_("I was too slow to open the form. Try again."))
            await self._answer_first(
                Audience.USER, partial(self.interaction.response.send_modal, form)
            )

    async def defer(self) -> None:
        """Show that an answer is coming, or in place, acknowledge the click without a sign."""
        async with self._lock:
            if self.answered_to is not None:
                return
            thinking = self._audience is not Audience.IN_PLACE
            ephemeral = self._audience is Audience.USER
            defer = partial(self.interaction.response.defer, ephemeral=ephemeral, thinking=thinking)
            await self._answer_first(self._audience, defer)
            self._is_thinking = thinking

    def start_deferring(self) -> None:
        """Defer in the background, unless the interaction has been answered already."""

        async def defer() -> None:
            try:
                await self.defer()
            except DELIVERY_ERRORS as error:
                log.warning("Could not defer an interaction: %s", error)

        if self._deferral is None:
            self._deferral = asyncio.create_task(defer())

    async def _deliver(self, payload: Payload, audience: Audience) -> SentMessage:
        """As the first answer, in place of the "thinking" placeholder, or as a follow-up."""
        if self._deferral:
            await self._deferral
        async with self._lock:
            if self.answered_to is None:
                return await or_as_text(partial(self._respond, audience), payload)
            was_thinking, self._is_thinking = self._is_thinking, False
            if was_thinking and self.answered_to is not audience:
                # Until the placeholder has been edited, a follow-up would take its place.
                await self._edit_original(Payload.of(Reply("…")))
                await retrying(self.interaction.delete_original_response)
            elif was_thinking or audience is Audience.IN_PLACE:
                try:
                    return await self._edit_original(payload)
                except discord.HTTPException as error:
                    # In a channel with too many edits, a follow-up can still fill the placeholder.
                    if not (was_thinking and error.status == HTTPStatus.TOO_MANY_REQUESTS):
                        raise
            return await self._follow_up(payload, ephemeral=audience is Audience.USER)

    async def _respond(self, audience: Audience, payload: Payload) -> SentMessage:
        response = self.interaction.response

        def request() -> Awaitable[discord.InteractionCallbackResponse | None]:
            view, files = payload.view(), payload.files()
            if audience is Audience.IN_PLACE:
                return response.edit_message(view=view, attachments=files)
            ephemeral = audience is Audience.USER
            return response.send_message(view=view, files=files, ephemeral=ephemeral)

        if receipt := await self._answer_first(audience, request):
            return SentMessage(self.interaction, receipt.message_id, receipt.is_ephemeral())
        return SentMessage(self.interaction)

    async def _edit_original(self, payload: Payload) -> SentMessage:
        message = await edit_with(self.interaction.edit_original_response, payload)
        return SentMessage(self.interaction, message.id, message.flags.ephemeral)

    async def _follow_up(self, payload: Payload, *, ephemeral: bool) -> SentMessage:
        follow_up = partial(self.interaction.followup.send, ephemeral=ephemeral, wait=True)
        message = await send_with(follow_up, payload)
        return SentMessage(self.interaction, message.id, message.flags.ephemeral, is_followup=True)

    async def _answer_first(
        self, audience: Audience, request: Callable[[], Awaitable[T]]
    ) -> T | None:
        receipt = None
        try:
            receipt = await retrying(request)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ANSWERED:
                raise
            log.warning("Already answered: by a retried request, or another process on this shard")
        self.answered_to = audience
        self._on_first_answer(time.perf_counter() - self._arrived)
        return receipt
