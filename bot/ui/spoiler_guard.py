"""An answer that would spoil a game is private, and is held back until its cost is accepted."""

import asyncio
import secrets
from dataclasses import replace
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.locales import _
from bot.runtime.clock import Clock
from bot.spoilers import Spoiler, SpoilerCheck
from bot.ui import problems
from bot.ui.buttons import Button
from bot.ui.confirmation import ask_first
from bot.ui.payload import Rows
from bot.ui.reply import Reply
from bot.ui.responder import TOKEN_LIFE, Audience, Responder, send

_MOST_HELD = 200
_MOST_CHECKED_AT_ONCE = 3
"""A board of codes takes milliseconds, so a file of many is checked in a thread."""


class AcceptCostButton(Button, id="spoil:{key}"):
    key: str


class _Held(NamedTuple):
    spoiler: Spoiler
    reply: Reply
    buttons: Rows


class SpoilerGuard:
    def __init__(self, clock: Clock) -> None:
        self.checks: list[SpoilerCheck] = []
        """A game adds its own when it is loaded."""
        self._held: TTLCache[str, _Held] = TTLCache(_MOST_HELD, TOKEN_LIFE, clock)

    async def intercept(
        self, interaction: discord.Interaction, reply: Reply, buttons: Rows
    ) -> bool:
        """True if the reply is a spoiler. The user has then been answered, or asked first."""
        if len(reply.disclosures) > _MOST_CHECKED_AT_ONCE:
            spoilers = await asyncio.to_thread(self._spoilers_in, reply)
        else:
            spoilers = self._spoilers_in(reply)
        if not spoilers:
            return False
        responder = Responder.of(interaction)
        if not _stays_private(responder):
            responder.audience = Audience.USER
            reply = replace(reply, footer=(*reply.footer, spoilers[0].why_private))
        for spoiler in spoilers:
            if cost := await spoiler.cost_for(interaction.user.id):
                yes = AcceptCostButton(secrets.token_hex(8))
                self._held[yes.key] = _Held(spoiler, reply, buttons)
                await ask_first(interaction, cost.question, cost.consequence, yes, cost.agreement)
                return True
        await send(interaction, replace(reply, disclosures=()), buttons)
        return True

    async def accept(self, interaction: discord.Interaction, button: AcceptCostButton) -> None:
        """The reply passes the guard again, since it may spoil more than one game."""
        held = self._held.get(button.key)
        if held is None:
            gone = problems.notice(
                _("I no longer have that answer"), _("This tap cost you nothing. Ask me again.")
            )
            await send(interaction, gone)
            return
        await held.spoiler.charge(interaction.user.id)
        await send(interaction, held.reply, held.buttons)

    def _spoilers_in(self, reply: Reply) -> list[Spoiler]:
        return [
            spoiler
            for disclosure in reply.disclosures
            for check in self.checks
            for spoiler in check(disclosure)
        ]


def _stays_private(responder: Responder) -> bool:
    if responder.audience is Audience.IN_PLACE:
        message = responder.interaction.message
        return message is not None and message.flags.ephemeral
    return responder.is_private
