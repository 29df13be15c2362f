"""Sending a puzzle's answer. One that rests on a guess stays private, and can be edited."""

from collections.abc import Sequence

import discord

from bot.replies import problems
from bot.replies.reply import Reply
from bot.ui.buttons import EditButton
from bot.ui.drafts import Draft
from bot.ui.exchange import Exchange, send
from bot.ui.message import Rows


async def send_answer(
    interaction: discord.Interaction,
    reply: Reply,
    doubts: Sequence[str],
    buttons: Rows = (),
    *,
    private: bool,
) -> None:
    if doubts:
        draft = Draft.of(interaction)
        reply = problems.doubted(reply, doubts, draft.typed if draft else {})
        buttons = [*buttons, *EditButton.for_draft(draft)]
        Exchange.of(interaction).replaces = False  # the message to replace may be public
    await send(interaction, reply, buttons, private=private or bool(doubts))
