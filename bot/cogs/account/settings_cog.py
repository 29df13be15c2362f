"""/settings."""

from typing import Any, Literal

import discord
from discord import ButtonStyle, app_commands, ui
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.account import words
from bot.cogs.account.hidden_cog import HiddenPageButton
from bot.storage.preferences import Preferences
from bot.storage.settings import Choices
from bot.ui.buttons import Button, handles
from bot.ui.interactions import home_server, managed_server
from bot.ui.responder import Audience, send

_Whose = Literal["user", "server"]
Setting = Literal["colour_blind", "turn_pings", "board_text"]


class SettingButton(Button, id="setting:{owner}:{name}:{value}"):
    """The id holds the value to set, so a double tap does not undo itself."""

    owner: _Whose
    name: Setting
    value: bool


class SettingsCog(commands.Cog):
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @app_commands.command(
        description="The colour-blind palette, boards as text, and pings for your turn",
        extras={"audience": Audience.USER},
    )
    async def settings(self, interaction: discord.Interaction) -> None:
        await self._show(interaction)

    @handles(SettingButton)
    async def change(self, interaction: discord.Interaction, button: SettingButton) -> None:
        change: dict[str, bool] = {button.name: button.value}
        if button.owner == "user":
            await self._preferences.change_user(interaction.user.id, **change)
        else:
            await self._preferences.change_server(managed_server(interaction), **change)
        await self._show(interaction)

    async def _show(self, interaction: discord.Interaction) -> None:
        own, server = await self._preferences.stored(interaction.user.id, home_server(interaction))
        rows = [
            [
                _switch("user", "colour_blind", "Colour-blind", own),
                _switch("user", "turn_pings", "Turn pings", own),
            ],
            [_switch("user", "board_text", "Board as text", own)],
        ]
        if server and interaction.permissions.manage_guild:
            rows.append([_switch("server", "colour_blind", "Server colour-blind", server)])
            rows.append([HiddenPageButton().labelled("Hidden members")])
        await send(interaction, words.settings(own, server), rows)


def _switch(owner: _Whose, name: Setting, label: str, choices: Choices) -> ui.Button[Any]:
    is_on: bool = getattr(choices, name)
    style = ButtonStyle.success if is_on else ButtonStyle.secondary
    return SettingButton(owner, name, not is_on).labelled(
        f"{label}: {'on' if is_on else 'off'}", style
    )


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(SettingsCog(bot.preferences))
