"""The JSON that Discord sends, as far as discord.py needs it."""

import copy

from tests.support.messages import COMPONENTS_V2, EPHEMERAL, FILE, GALLERY, walk

BOT = 900_000_000_000_000_001
GUILD = 2 << 22 << 30
NOW = "2026-01-01T00:00:00+00:00"
MANAGE_SERVER = str(1 << 5)
_OPTION_TYPES = {str: 3, int: 4, bool: 5, dict: 11}
_EVERYDAY_PERMISSIONS = str(0b1100_1100_0000_0000)


def channel_of(guild_id):
    return (guild_id or 0) + 1


def user(id_):
    return {"id": str(id_), "username": f"user{id_}", "discriminator": "0", "avatar": None}


def application(install_types):
    return {
        "id": str(BOT),
        "name": "Kibitz",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "verify_key": "",
        "owner": user(1),
        "integration_types_config": {kind: {} for kind in install_types},
    }


def ready(shard, guild_ids, url):
    return {
        "user": user(BOT),
        "guilds": [{"id": str(id_), "unavailable": True} for id_ in guild_ids],
        "session_id": str(shard[0]),
        "resume_gateway_url": url,
        "shard": shard,
        "application": {"id": str(BOT), "flags": 0},
    }


def guild(id_, channels=1, roles=0):
    return {
        "id": str(id_),
        "name": "Server",
        "unavailable": False,
        "owner_id": str(BOT),  # which gives the bot every permission
        "members": [{"user": user(BOT), "roles": [], "flags": 0}],
        "channels": [_channel(id_ + number) for number in range(channels)],
        "roles": [{"id": str(id_ + number), "name": f"Role {number}"} for number in range(roles)],
    }


def _channel(guild_id):
    kind = {"type": 0, "name": "cards", "position": 0} if guild_id else {"type": 1}
    return {"id": str(channel_of(guild_id)), **kind}


def registered(command, id_):
    """A command as Discord hands it back: with ids added, and defaults left out."""

    def lean(value):
        if isinstance(value, dict):
            return {k: lean(v) for k, v in value.items() if v is not False and v != []}
        return list(map(lean, value)) if isinstance(value, list) else value

    permissions = command.get("default_member_permissions")
    added = {"id": str(id_), "application_id": str(BOT), "version": "1", "nsfw": False}
    added["default_member_permissions"] = permissions and str(permissions)
    return {"description": "", **lean(command), **added}


def without_localizations(value):
    if isinstance(value, dict):
        return {k: without_localizations(v) for k, v in value.items() if "localizations" not in k}
    return list(map(without_localizations, value)) if isinstance(value, list) else value


def attachment(id_, name, size, url):
    return {"id": str(id_), "filename": name, "size": size, "url": url, "proxy_url": url}


def command(name, options):
    name, *subcommand = name.split()
    files = {value["id"]: value for value in options.values() if isinstance(value, dict)}
    given = [
        {
            "name": key,
            "type": _OPTION_TYPES[type(value)],
            "value": value["id"] if isinstance(value, dict) else value,
        }
        for key, value in options.items()
    ]
    if subcommand:
        given = [{"name": subcommand[0], "type": 1, "options": given}]
    return {
        "id": "1",
        "type": 1,
        "name": name,
        "options": given,
        "resolved": {"attachments": files},
    }


def message(posted):
    components = copy.deepcopy(posted.shown.components) if posted.history else []
    for number, part in enumerate(walk(components), start=1):
        part.setdefault("id", number)
        if part["type"] in (GALLERY, FILE):
            (part.get("file") or part["items"][0]["media"])["proxy_url"] = "attachment://"
    payload = {
        "id": str(posted.id),
        "channel_id": str(posted.channel_id),
        "author": user(BOT),
        "type": 0,
        "content": "",
        "timestamp": NOW,
        "edited_timestamp": None,
        "attachments": [],
        "embeds": [],
        "flags": COMPONENTS_V2 | (EPHEMERAL if posted.private else 0),
        "components": components,
    }
    if posted.asker:
        asked = {
            "id": "1",
            "type": 2,
            "user": user(posted.asker),
            "authorizing_integration_owners": {},
        }
        payload["interaction_metadata"] = asked
    return payload


def interaction(id_, kind, data, user_id, guild_id, clicked, bot_is_in_guild):
    payload = {
        "id": str(id_),
        "application_id": str(BOT),
        "type": kind,
        "token": f"token-{id_}",
        "version": 1,
        "data": data,
        "channel": _channel(guild_id),
        "attachment_size_limit": 10 * 2**20,
        "app_permissions": _EVERYDAY_PERMISSIONS,
        "authorizing_integration_owners": {"0": str(guild_id or 0)}
        if bot_is_in_guild
        else {"1": "1"},
    }
    if guild_id:
        member = {
            "user": user(user_id),
            "roles": [],
            "flags": 0,
            "permissions": _EVERYDAY_PERMISSIONS,
        }
        payload |= {"guild_id": str(guild_id), "member": member, "context": 0}
    else:
        payload |= {"user": user(user_id), "context": 1}
    return payload | ({"message": message(clicked)} if clicked else {})
