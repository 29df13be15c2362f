"""Forms. Their ids say all that a submission needs, so they are routed as buttons are."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any

import discord
from discord import ui

from bot.ui.buttons import Button
from bot.ui.responder import Responder

Field = ui.Label[ui.Modal]


class Form(Button, id="{unique}"):
    """A subclass's `id` has a place for `unique`, as well as for its own fields."""

    unique: str = field(default_factory=lambda: secrets.token_urlsafe(4), kw_only=True)
    """Phones keep what was typed by the form's id, and would show it in the next one."""

    async def open(
        self, interaction: discord.Interaction, title: str, fields: Sequence[Field]
    ) -> None:
        modal = ui.Modal(title=title, custom_id=self.custom_id)
        for each in fields:
            modal.add_item(each)
        modal.stop()  # its id says all, so discord.py need not remember it
        await Responder.of(interaction).open_form(modal)


def submitted_values(interaction: discord.Interaction) -> dict[str, str]:
    """By each field's id, the text that was typed or the option that was chosen."""
    data: Mapping[str, Any] = interaction.data or {}
    fields = (label["component"] for label in data["components"])
    return {
        each["custom_id"]: each.get("value") or "".join(each.get("values", ())) for each in fields
    }


def submitted_choices(interaction: discord.Interaction) -> dict[str, list[str]]:
    """By each menu's or group of tick boxes' id, all the options that were chosen."""
    data: Mapping[str, Any] = interaction.data or {}
    fields = (label["component"] for label in data["components"])
    return {each["custom_id"]: each.get("values") or [] for each in fields}


def submitted_file(interaction: discord.Interaction) -> discord.Attachment | None:
    data: Mapping[str, Any] = interaction.data or {}
    for file in data.get("resolved", {}).get("attachments", {}).values():
        return discord.Attachment(data=file, state=interaction.client._connection)
    return None
