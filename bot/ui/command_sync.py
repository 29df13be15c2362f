"""Register the commands with Discord, but only when they differ from what it holds."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.ui.delivery import DELIVERY_ERRORS

log = logging.getLogger(__name__)

_ANYWHERE = frozenset(
    ("type", "name", "description", "options", "required", "choices", "value", "autocomplete",
     "channel_types", "min_value", "max_value", "min_length", "max_length", "nsfw",
     "default_member_permissions", "name_localizations", "description_localizations")
)  # fmt: skip
_GLOBAL_ONLY = frozenset(("contexts", "integration_types"))
_ENTRY_POINT = 4
_MOST_SERVERS_CHECKED = 100


async def sync_commands(tree: app_commands.CommandTree[Any], guild_id: int | None = None) -> None:
    client: discord.Client = tree.client
    assert client.application_id is not None
    guild = discord.Object(guild_id) if guild_id else None
    if guild:
        tree.copy_global_to(guild=guild)
    held = await _held_commands(client, guild_id)
    assert tree.translator is not None
    wanted = [
        await command.get_translated_payload(tree, tree.translator)
        for command in tree.get_commands(guild=guild)
    ]
    keys = _ANYWHERE if guild else _ANYWHERE | _GLOBAL_ONLY
    # Switching Activities on creates one, and Discord refuses a sync that leaves it out.
    entry_points = [each for each in held if each.get("type") == _ENTRY_POINT]
    everything: list[Any] = [*wanted, *entry_points]
    if _comparable(held, keys) == _comparable(everything, keys):
        log.info("Commands are up to date")
        return
    if guild:
        await client.http.bulk_upsert_guild_commands(client.application_id, guild.id, everything)
    else:
        await client.http.bulk_upsert_global_commands(client.application_id, everything)
    log.info("Synced %d commands", len(wanted))


async def remove_leftovers(client: discord.Client, dev_guild_id: int | None) -> None:
    """Commands from an earlier DEV_GUILD_ID stay beside the global ones, and so show twice.

    Discord has no list of such servers. Asking each is only worth it for a small bot.
    """
    application_id, http = client.application_id, client.http
    if application_id is None or len(client.guilds) > _MOST_SERVERS_CHECKED:
        return
    for guild in client.guilds:
        try:
            if guild.id != dev_guild_id and await http.get_guild_commands(application_id, guild.id):
                await http.bulk_upsert_guild_commands(application_id, guild.id, [])
                log.info("Removed leftover commands from server %d", guild.id)
        except DELIVERY_ERRORS as error:
            log.debug("Could not check server %d for leftover commands: %s", guild.id, error)


async def _held_commands(client: discord.Client, guild_id: int | None) -> list[dict[str, Any]]:
    """Discord returns their translations only on request, and discord.py never asks."""
    scope = f"/guilds/{guild_id}" if guild_id else ""
    route = Route("GET", f"/applications/{client.application_id}{scope}/commands")
    held: list[dict[str, Any]] = await client.http.request(
        route, params={"with_localizations": "true"}
    )
    return held


def _comparable(
    commands: Iterable[Mapping[str, Any]], keys: frozenset[str]
) -> dict[tuple[int, str], object]:
    return {(each.get("type", 1), each["name"]): _essence(each, keys) for each in commands}


def _essence(value: object, keys: frozenset[str]) -> object:
    """Discord adds ids and versions, leaves out defaults, and returns some numbers as text."""
    if isinstance(value, Mapping):
        return {
            key: item if key.endswith("_localizations") else _essence(item, keys)
            for key, item in value.items()
            if key in keys and item is not False and item not in (None, "", [], {})
        }
    if isinstance(value, list):
        items = [_essence(item, keys) for item in value]
        are_plain_values = all(isinstance(item, str) for item in items)  # in no fixed order
        return sorted(items, key=str) if are_plain_values else items
    return str(value)
