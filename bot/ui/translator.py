"""The descriptions of the commands, their options and their choices, in each language."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.locales import ENGLISH, _, first_spoken, speaking

_TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)
"""The names of commands and options are the same in every language, as the docs spell them."""


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        language = first_spoken(locale.value)
        if language == ENGLISH or context.location not in _TRANSLATED:
            return None
        with speaking(language):
            return _(string.message)
