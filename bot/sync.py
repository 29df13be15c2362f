"""Register the commands with Discord, but only when they differ from what it holds."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)

_ANYWHERE = frozenset(
    ("type", "name", "description", "options", "required", "choices", "value", "autocomplete",
     "channel_types", "min_value", "max_value", "min_length", "max_length", "nsfw",
     "default_member_permissions")
)  # fmt: skip
_GLOBAL_ONLY = frozenset(("contexts", "integration_types"))


async def sync_commands(tree: app_commands.CommandTree[Any], guild_id: int | None = None) -> None:
    client: discord.Client = tree.client
    assert client.application_id is not None
    guild = discord.Object(guild_id) if guild_id else None
    if guild:
        tree.copy_global_to(guild=guild)
        held = await client.http.get_guild_commands(client.application_id, guild.id)
    else:
        held = await client.http.get_global_commands(client.application_id)
    wanted = [command.to_dict(tree) for command in tree.get_commands(guild=guild)]
    keys = _ANYWHERE if guild else _ANYWHERE | _GLOBAL_ONLY
    if _comparable(held, keys) == _comparable(wanted, keys):
        log.info("Commands are up to date")
    else:
        await tree.sync(guild=guild)
        log.info("Synced %d commands", len(wanted))


def _comparable(
    commands: Iterable[Mapping[str, Any]], keys: frozenset[str]
) -> dict[tuple[int, str], object]:
    return {(each.get("type", 1), each["name"]): _essence(each, keys) for each in commands}


def _essence(value: object, keys: frozenset[str]) -> object:
    """Discord adds ids and versions, leaves out defaults, and returns some numbers as text."""
    if isinstance(value, Mapping):
        return {
            key: _essence(item, keys)
            for key, item in value.items()
            if key in keys and item is not False and item not in (None, "", [])
        }
    if isinstance(value, list):
        items = [_essence(item, keys) for item in value]
        return sorted(map(str, items)) if all(isinstance(item, str) for item in items) else items
    return str(value)
