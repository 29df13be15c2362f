"""The bot behind an interaction, with its proper type."""

from typing import TYPE_CHECKING, cast

import discord

from bot.store import Store

if TYPE_CHECKING:
    from bot.client import Kibitz


def kibitz(interaction: discord.Interaction) -> "Kibitz":
    return cast("Kibitz", interaction.client)


def store(interaction: discord.Interaction) -> Store:
    return kibitz(interaction).store


def home_server(interaction: discord.Interaction) -> int | None:
    """The server's id, if the bot is a member there and not merely brought along by a user."""
    guild_id = interaction.guild_id
    if guild_id and (interaction.is_guild_integration() or interaction.client.get_guild(guild_id)):
        return guild_id
    return None
