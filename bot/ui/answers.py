"""Sending a puzzle's answer. One that rests on a guess stays private, and can be edited."""

from collections.abc import Sequence

import discord

from bot.replies import problems
from bot.replies.reply import Reply
from bot.ui.invocation import Invocation, edit_button
from bot.ui.payload import Rows
from bot.ui.responder import Audience, Responder, send


async def send_answer(
    interaction: discord.Interaction, reply: Reply, doubts: Sequence[str], buttons: Rows = ()
) -> None:
    if doubts:
        invocation = Invocation.of(interaction)
        reply = problems.doubted(reply, doubts, invocation.typed if invocation else {})
        buttons = [*buttons, *edit_button(invocation)]
        Responder.of(interaction).audience = Audience.USER
    await send(interaction, reply, buttons)
