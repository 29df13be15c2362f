"""The `rules` option, which /maumau check and /maumau play share, and what it falls back on."""

import discord
from discord.app_commands import locale_str

from bot.storage.preferences import Preferences
from bot.ui.interactions import installed_guild_id
from bot.ui.options import translated_choices
from solvers.maumau.rules import SavedRules

BASE_CHOICES = translated_choices(locale_str("basic"), locale_str("maumau"), locale_str("crazy8"))
RULES_CHOICES = [*BASE_CHOICES, *translated_choices(locale_str("house"))]


async def load_saved_rules(
    preferences: Preferences, interaction: discord.Interaction
) -> SavedRules:
    own, server = await preferences.stored(interaction.user.id, installed_guild_id(interaction))
    return SavedRules(own.house_rules, server.house_rules if server else None)
