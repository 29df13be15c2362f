"""Asking first, in private, before something that cannot be undone."""

import discord
from discord import ButtonStyle

from bot.locales import _
from bot.ui.buttons import Button
from bot.ui.reply import Reply, Tone
from bot.ui.responder import Audience, send


class CancelButton(Button, id="cancel"):
    pass


async def ask_if_sure(
    interaction: discord.Interaction, question: str, cost: str, yes: Button, label: str
) -> None:
    row = [yes.labelled(label, ButtonStyle.danger), CancelButton().labelled(_("Cancel"))]
    await send(interaction, Reply(question, (cost,), tone=Tone.NO), [row], Audience.USER)


async def cancel(interaction: discord.Interaction, button: CancelButton) -> None:
    await send(interaction, Reply(_("Nothing was changed")))
