"""Loading and saving the house rules of whoever asks, and of the server that they ask in."""

import discord

from bot.storage.preferences import Preferences
from bot.ui.interactions import installed_guild_id, managed_guild_id
from solvers.maumau.rules import Owner, Rules, SavedRules


def is_manager(interaction: discord.Interaction) -> bool:
    return installed_guild_id(interaction) is not None and interaction.permissions.manage_guild


class HouseRules:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    async def load(self, interaction: discord.Interaction) -> SavedRules:
        guild_id = installed_guild_id(interaction)
        own, server = await self._preferences.stored(interaction.user.id, guild_id)
        return SavedRules(own.house_rules, server.house_rules if server else None)

    async def save(
        self, interaction: discord.Interaction, owner: Owner, rules: Rules | None
    ) -> None:
        """None removes them. The server's are refused to anyone but a manager."""
        if owner is Owner.USER:
            await self._preferences.change_user(interaction.user.id, house_rules=rules)
        else:
            await self._preferences.change_server(managed_guild_id(interaction), house_rules=rules)
