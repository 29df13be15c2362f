"""What an interaction and its message tell."""

from collections.abc import Iterable, Iterator
from typing import Any

import discord

from bot.locales import _
from solvers.errors import MoveError


def installed_guild_id(interaction: discord.Interaction) -> int | None:
    """The guild's id, if the guild has installed the app. A user's own install does not count."""
    guild_id = interaction.guild_id
    if guild_id and (interaction.is_guild_integration() or interaction.client.get_guild(guild_id)):
        return guild_id
    return None


def managed_guild_id(interaction: discord.Interaction) -> int:
    """The guild's id, for a change that only its managers may make."""
    if (guild_id := installed_guild_id(interaction)) is None:
        raise MoveError(_("That works only in a server that has added Kibitz."))
    if not interaction.permissions.manage_guild:
        raise MoveError(_("That needs the Manage Server permission."))
    return guild_id


def reachable_channel_id(interaction: discord.Interaction) -> int | None:
    """The channel's id, if the bot can reach it without an interaction's token."""
    is_present = (
        interaction.client.get_guild(interaction.guild_id or 0) or interaction.context.dm_channel
    )
    return interaction.channel_id if is_present else None


def channel_for_posts(interaction: discord.Interaction) -> discord.PartialMessageable | None:
    """The channel, if the bot may post messages of its own there."""
    allowed, channel_id = interaction.app_permissions, reachable_channel_id(interaction)
    in_a_thread = isinstance(interaction.channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_a_thread else allowed.send_messages
    if channel_id and (interaction.guild_id is None or (allowed.view_channel and may_send)):
        return interaction.client.get_partial_messageable(channel_id)
    return None


def clicked_message(interaction: discord.Interaction) -> discord.Message:
    assert interaction.message is not None
    return interaction.message


def is_own_message(interaction: discord.Interaction) -> bool:
    """Whether the clicked message answers something that the same user asked."""
    asked = clicked_message(interaction).interaction_metadata
    return asked is None or asked.user.id == interaction.user.id


def button_labels(message: discord.Message) -> dict[str, str | None]:
    """By the buttons' ids."""

    def within(parts: Iterable[Any]) -> Iterator[tuple[str, str | None]]:
        for part in parts:
            if isinstance(part, discord.Button) and part.custom_id:
                yield part.custom_id, part.label
            yield from within(getattr(part, "children", ()))

    return dict(within(message.components))
