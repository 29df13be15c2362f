"""Forms of one field that a button opens. They are routed by their ids, as buttons are."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

import discord
from discord import ui

from bot.ui.buttons import Button
from bot.ui.responder import Responder


async def open_form(
    interaction: discord.Interaction,
    kind: Callable[[str], Button],
    title: str,
    field: ui.Label[ui.Modal],
) -> None:
    # Phones keep what was typed by the form's id, and would show it in the next one.
    form = ui.Modal(title=title, custom_id=kind(secrets.token_urlsafe(4)).custom_id)
    form.add_item(field)
    form.stop()  # its id says all, so discord.py need not remember it
    await Responder.of(interaction).open(form)


def submitted_text(interaction: discord.Interaction) -> str:
    data: Mapping[str, Any] = interaction.data or {}
    return str(data["components"][0]["component"]["value"])


def submitted_file(interaction: discord.Interaction) -> discord.Attachment:
    data: Mapping[str, Any] = interaction.data or {}
    (file,) = data["resolved"]["attachments"].values()
    return discord.Attachment(data=file, state=interaction.client._connection)
