"""/privacy export and /privacy delete."""

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.account import words
from bot.storage.user_data import UserData
from bot.ui.buttons import Button, handles
from bot.ui.responder import Audience, send


class DeleteButton(Button, id="privacy:delete"):
    pass


class Privacy(commands.GroupCog, name="privacy", description="What Kibitz holds on you"):
    def __init__(self, user_data: UserData) -> None:
        self._user_data = user_data

    @app_commands.command(
        description="Get everything Kibitz holds on you, as a file",
        extras={"audience": Audience.USER},
    )
    async def export(self, interaction: discord.Interaction) -> None:
        data = await self._user_data.export_user(interaction.user.id)
        await send(interaction, words.export(data))

    @app_commands.command(
        description="Delete everything Kibitz holds on you", extras={"audience": Audience.USER}
    )
    async def delete(self, interaction: discord.Interaction) -> None:
        confirm = DeleteButton().labelled("Delete everything", ButtonStyle.danger)
        await send(interaction, words.CONFIRM_DELETION, [[confirm]])

    @handles(DeleteButton)
    async def confirm(self, interaction: discord.Interaction, _: DeleteButton) -> None:
        await self._user_data.erase_user(interaction.user.id)
        await send(interaction, words.DELETED)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Privacy(bot.user_data))
