"""The `rules` option, which /maumau check and /maumau play share, and what it falls back on."""

import discord

from bot.storage.preferences import Preferences
from bot.ui.interactions import home_server
from bot.ui.options import choices
from solvers.maumau.rules import HOUSE, RULE_SETS, SavedRules

RULES_CHOICES = choices([*RULE_SETS, HOUSE])


async def load_saved_rules(
    preferences: Preferences, interaction: discord.Interaction
) -> SavedRules:
    own, server = await preferences.stored(interaction.user.id, home_server(interaction))
    return SavedRules(own.house_rules, server.house_rules if server else None)
