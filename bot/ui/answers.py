"""Sending a puzzle's answer. One that rests on a guess stays private, and can be edited."""

from collections.abc import Sequence

import discord

from bot.replies import problems
from bot.replies.reply import Reply
from bot.ui.buttons import EditButton
from bot.ui.invocation import Invocation
from bot.ui.payload import Rows
from bot.ui.responder import Responder, send


async def send_answer(
    interaction: discord.Interaction,
    reply: Reply,
    doubts: Sequence[str],
    buttons: Rows = (),
    *,
    private: bool,
) -> None:
    if doubts:
        invocation = Invocation.of(interaction)
        reply = problems.doubted(reply, doubts, invocation.typed if invocation else {})
        buttons = [*buttons, *EditButton.for_invocation(invocation)]
        Responder.of(interaction).replaces = False  # the message to replace may be public
    await send(interaction, reply, buttons, private=private or bool(doubts))
