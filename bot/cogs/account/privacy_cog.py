"""/privacy export and /privacy delete."""

from typing import Any

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.account import words
from bot.locales import _
from bot.storage.user_data import UserData
from bot.ui.buttons import Button, handles
from bot.ui.confirmation import CancelButton
from bot.ui.responder import Audience, Responder, send


class DeleteButton(Button, id="privacy:delete"):
    pass


class Privacy(
    commands.GroupCog, name="privacy", description=locale_str("What Kibitz holds on you")
):
    def __init__(self, user_data: UserData) -> None:
        self._user_data = user_data

    @app_commands.command(
        description=locale_str("Get everything Kibitz holds on you, as a file"),
        extras={"audience": Audience.USER},
    )
    async def export(self, interaction: discord.Interaction) -> None:
        data = await self._user_data.export_user(interaction.user.id)
        await send(interaction, words.export(_with_ids_as_text(data)))

    @app_commands.command(
        description=locale_str("Delete everything Kibitz holds on you"),
        extras={"audience": Audience.USER},
    )
    async def delete(self, interaction: discord.Interaction) -> None:
        confirm = DeleteButton().labelled(_("Delete everything"), ButtonStyle.danger)
        cancel = CancelButton().labelled(_("Cancel"))
        await send(interaction, words.deletion_question(), [[confirm, cancel]])

    @handles(DeleteButton)
    async def confirm(self, interaction: discord.Interaction, button: DeleteButton) -> None:
        await self._user_data.erase_user(interaction.user.id)
        Responder.of(interaction).drafts.forget_user(interaction.user.id)
        await send(interaction, words.deleted())


def _with_ids_as_text(data: dict[str, Any]) -> dict[str, Any]:
    """JavaScript rounds a number as large as an id, so `user_id` gets `user_id_str` beside it."""
    copy: dict[str, Any] = {}
    for key, value in data.items():
        if isinstance(value, list):
            value = [_with_ids_as_text(row) if isinstance(row, dict) else row for row in value]
        copy[key] = value
        if key.endswith("_id") and isinstance(value, int):
            copy[f"{key}_str"] = str(value)
    return copy


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Privacy(bot.user_data))
