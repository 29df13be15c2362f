"""/settings."""

from collections.abc import Callable
from typing import Any, Literal

import discord
from discord import ButtonStyle, app_commands, ui
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.account import words
from bot.cogs.account.hidden_cog import HiddenPageButton
from bot.locales import LANGUAGES, _, first_spoken, speaking
from bot.storage.preferences import Preferences
from bot.storage.settings import Choices
from bot.ui.buttons import Button, handles
from bot.ui.interactions import installed_guild_id, managed_guild_id
from bot.ui.responder import Audience, send

_Whose = Literal["user", "server"]
Setting = Literal["colour_blind", "turn_pings", "board_text"]
_Row = list[ui.Button[Any]]

_LANGUAGES_IN_A_ROW = 3


class SettingButton(Button, id="setting:{owner}:{name}:{value}"):
    """The id holds the value to set, so a double tap does not undo itself."""

    owner: _Whose
    name: Setting
    value: bool


class LanguageButton(Button, id="language:{owner}:{language}"):
    owner: _Whose
    language: str | None = None
    """None leaves it to the user's Discord, or for a server, to whoever starts a game."""


class SettingsCog(commands.Cog):
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @app_commands.command(
        description=locale_str(
            "Your language, the colour-blind palette, boards as text, and pings for your turn"
        ),
        extras={"audience": Audience.USER},
    )
    async def settings(self, interaction: discord.Interaction) -> None:
        await self._show(interaction)

    @handles(SettingButton)
    async def switch(self, interaction: discord.Interaction, button: SettingButton) -> None:
        await self._change(interaction, button.owner, {button.name: button.value})

    @handles(LanguageButton)
    async def choose_language(
        self, interaction: discord.Interaction, button: LanguageButton
    ) -> None:
        await self._change(interaction, button.owner, {"language": button.language})

    async def _change(
        self, interaction: discord.Interaction, owner: _Whose, change: dict[str, object]
    ) -> None:
        if owner == "user":
            await self._preferences.change_user(interaction.user.id, **change)
        else:
            await self._preferences.change_server(managed_guild_id(interaction), **change)
        await self._show(interaction)

    async def _show(self, interaction: discord.Interaction) -> None:
        own, server = await self._preferences.stored(
            interaction.user.id, installed_guild_id(interaction)
        )
        with speaking(first_spoken(own.language, interaction.locale.value)):  # it may be new
            rows = _own_rows(own)
            if server and interaction.permissions.manage_guild:
                rows += _server_rows(server)
            await send(interaction, words.settings(own, server), rows)


def _own_rows(own: Choices) -> list[_Row]:
    return [
        *_language_rows("user", own.language, words.language_name),
        [
            _switch("user", "colour_blind", _("Colour-blind"), own),
            _switch("user", "turn_pings", _("Turn pings"), own),
        ],
        [_switch("user", "board_text", _("Board as text"), own)],
    ]


def _server_rows(server: Choices) -> list[_Row]:
    def label(language: str | None) -> str:
        return _("Server: {language}", language=words.language_name(language))

    return [
        *_language_rows("server", server.language, label),
        [_switch("server", "colour_blind", _("Server colour-blind"), server)],
        [HiddenPageButton().labelled(_("Hidden members"))],
    ]


def _language_rows(
    owner: _Whose, chosen: str | None, label: Callable[[str | None], str]
) -> list[_Row]:
    buttons = [
        LanguageButton(owner, language).labelled(label(language), _style(language == chosen))
        for language in (None, *LANGUAGES)
    ]
    return list(discord.utils.as_chunks(buttons, _LANGUAGES_IN_A_ROW))


def _switch(owner: _Whose, name: Setting, setting: str, choices: Choices) -> ui.Button[Any]:
    is_on: bool = getattr(choices, name)
    label = _("{setting}: {state}", setting=setting, state=words.on_or_off(is_on))
    return SettingButton(owner, name, not is_on).labelled(label, _style(is_on))


def _style(is_on: bool) -> ButtonStyle:
    return ButtonStyle.success if is_on else ButtonStyle.secondary


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(SettingsCog(bot.preferences))
