"""One interaction, from its arrival to its last answer, by Discord's rules for each kind."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from http import HTTPStatus
from typing import NamedTuple, TypeVar

import discord

from bot.ui.composer import Composer
from bot.ui.delivery import DELIVERY_ERRORS, edit_with, or_as_text, retrying, send_with
from bot.ui.payload import Payload, Rows
from bot.ui.refusals import Refused
from bot.ui.reply import Reply

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Seconds until an unanswered interaction is deferred. Discord gives up on it after 3."""

TOKEN_LIFE = 14 * 60
"""An interaction's token lasts 15 minutes."""

_ALREADY_ANSWERED = 40060

T = TypeVar("T")

Interceptor = Callable[[discord.Interaction, Reply, Rows], Awaitable[bool]]
"""True if it has answered in the reply's stead."""


class Audience(Enum):
    """Who sees a reply."""

    CHANNEL = auto()
    USER = auto()
    IN_PLACE = auto()
    """Whoever sees the message that was clicked, since the reply takes its place."""


class Sent(NamedTuple):
    """One of an interaction's messages, which its token can change until it expires."""

    interaction: discord.Interaction
    since: float
    refused: Refused
    message_id: int | None = None
    is_a_followup: bool = False
    is_private: bool = False
    """As Discord reports it, since it makes some replies private that were sent as public."""

    def is_fresh(self, now: float) -> bool:
        return now - self.since < TOKEN_LIFE

    async def edit(self, payload: Payload) -> None:
        if self.is_a_followup and self.message_id:
            edit = partial(self.interaction.followup.edit_message, self.message_id)
            await edit_with(edit, payload, self.refused)
        else:
            await edit_with(self.interaction.edit_original_response, payload, self.refused)

    async def delete(self) -> None:
        if self.is_a_followup and self.message_id:
            await self.interaction.followup.delete_message(self.message_id)
        else:
            await self.interaction.delete_original_response()


class Responder:
    def __init__(
        self,
        interaction: discord.Interaction,
        audience: Audience,
        composer: Composer,
        intercept: Interceptor,
        refused: Refused,
        now: float,
        on_first_answer: Callable[[float], object],
    ) -> None:
        self.original = Sent(interaction, now, refused)
        self.interaction = interaction
        self.audience = audience
        self.composer = composer
        self.language = composer.language_of(interaction.user.id, interaction.locale.value)
        self._intercept = intercept
        self.refused = refused
        self.answered_to: Audience | None = None
        """Whom the first answer went to, which cannot be changed afterwards."""
        self._on_first_answer = on_first_answer
        self._arrived = time.perf_counter()
        self._is_thinking = False
        self._turn = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        interaction.extras["responder"] = self

    @staticmethod
    def of(interaction: discord.Interaction) -> "Responder":
        responder: Responder = interaction.extras["responder"]
        return responder

    def defer_after(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self.start_deferring)

    def start_deferring(self) -> None:
        """In the background, unless the interaction has been answered by then."""

        async def defer() -> None:
            try:
                await self.defer()
            except DELIVERY_ERRORS as error:
                log.warning("Could not defer an interaction: %s", error)

        if self._deferral is None:
            self._deferral = asyncio.create_task(defer())

    async def defer(self) -> None:
        """Show that an answer is coming, or in place, acknowledge the click without a sign."""
        async with self._turn:
            if self.answered_to is not None:
                return
            thinking = self.audience is not Audience.IN_PLACE
            defer = self.interaction.response.defer
            request = partial(defer, ephemeral=self.is_private, thinking=thinking)
            await self._answer_first(self.audience, request)
            self._is_thinking = thinking

    @property
    def is_private(self) -> bool:
        return self.audience is Audience.USER

    async def compose(self, reply: Reply, buttons: Rows = ()) -> Payload | None:
        """In the user's own palette. None for a spoiler, which has been answered in private."""
        if await self._intercept(self.interaction, reply, buttons):
            return None
        user, server = self.interaction.user.id, self.interaction.guild_id
        return await self.composer.for_user(user, reply, buttons, guild_id=server)

    async def send(self, payload: Payload, audience: Audience | None = None) -> Sent:
        """As the first answer, in place of the "thinking" placeholder, or as a follow-up."""
        audience = audience or self.audience
        original = self.original
        async with self._turn:
            if self.answered_to is None:
                return await or_as_text(partial(self._answer, audience), payload, self.refused)
            was_thinking = self._is_thinking
            self._is_thinking = False
            if was_thinking and self.answered_to is not audience:
                # Until the placeholder has been edited, a follow-up would take its place.
                await original.edit(Payload.of(Reply("…")))
                await retrying(original.delete)
            elif was_thinking or audience is Audience.IN_PLACE:
                try:
                    return await self._edit_original(payload)
                except discord.HTTPException as error:
                    # In a channel with too many edits, a follow-up can still fill the placeholder.
                    if not (was_thinking and error.status == HTTPStatus.TOO_MANY_REQUESTS):
                        raise
            follow_up = partial(
                self.interaction.followup.send, ephemeral=audience is Audience.USER, wait=True
            )
            followup = await send_with(follow_up, payload, self.refused)
            return original._replace(
                message_id=followup.id, is_a_followup=True, is_private=followup.flags.ephemeral
            )

    async def open(self, form: discord.ui.Modal) -> None:
        async with self._turn:
            await self._answer_first(
                Audience.USER, partial(self.interaction.response.send_modal, form)
            )

    async def _edit_original(self, payload: Payload) -> Sent:
        message = await edit_with(self.interaction.edit_original_response, payload, self.refused)
        return self.original._replace(message_id=message.id, is_private=message.flags.ephemeral)

    async def _answer(self, audience: Audience, payload: Payload) -> Sent:
        response = self.interaction.response
        is_private = audience is Audience.USER

        def request() -> Awaitable[discord.InteractionCallbackResponse | None]:
            if audience is Audience.IN_PLACE:
                return response.edit_message(view=payload.view(), attachments=payload.files())
            view, files = payload.view(), payload.files()
            return response.send_message(view=view, files=files, ephemeral=is_private)

        if receipt := await self._answer_first(audience, request):
            return self.original._replace(
                message_id=receipt.message_id, is_private=receipt.is_ephemeral()
            )
        return self.original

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


async def send(interaction: discord.Interaction, reply: Reply, buttons: Rows = ()) -> None:
    """Answer the interaction's audience, in the user's own palette."""
    responder = Responder.of(interaction)
    if payload := await responder.compose(reply, buttons):
        await responder.send(payload)
