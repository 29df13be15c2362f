"""What users and servers have chosen."""

from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Select, bindparam, select

from bot.storage.database import Transaction, upsert
from bot.storage.tables import servers, users
from solvers.maumau.rules import Rules


class Choices(NamedTuple):
    house_rules: Rules | None = None
    colour_blind: bool = False
    turn_pings: bool = False
    board_text: bool = False


_RULES: TypeAdapter[Rules | None] = TypeAdapter(Rules | None)
_OF_USER = select(*users.c[Choices._fields]).where(users.c.user_id == bindparam("id"))
_OF_SERVER = select(servers.c.house_rules, servers.c.colour_blind).where(
    servers.c.guild_id == bindparam("id")
)


async def of_user(transaction: Transaction, user_id: int) -> Choices:
    return await _choices(transaction, _OF_USER, user_id)


async def users_who_chose(transaction: Transaction, most: int) -> frozenset[int]:
    return frozenset(await transaction.scalars(select(users.c.user_id).limit(most)))


async def of_server(transaction: Transaction, guild_id: int) -> Choices:
    return await _choices(transaction, _OF_SERVER, guild_id)


async def change_user(transaction: Transaction, user_id: int, **values: object) -> None:
    await upsert(transaction, users, {"user_id": user_id}, _as_columns(values))


async def change_server(transaction: Transaction, guild_id: int, **values: object) -> None:
    await upsert(transaction, servers, {"guild_id": guild_id}, _as_columns(values))


async def known_servers(transaction: Transaction) -> dict[int, bool]:
    """Each with whether the bot has been seen in it."""
    rows = await transaction.execute(select(servers.c.guild_id, servers.c.had_bot))
    return {row.guild_id: row.had_bot for row in rows}


async def _choices(transaction: Transaction, query: Select[Any], owner_id: int) -> Choices:
    rules, *switches = (await transaction.execute(query, {"id": owner_id})).first() or (None,)
    return Choices(_RULES.validate_python(rules), *switches)


def _as_columns(values: dict[str, object]) -> dict[str, object]:
    return {
        name: _RULES.dump_python(value, mode="json") if isinstance(value, Rules) else value
        for name, value in values.items()
    }
