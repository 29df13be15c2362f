"""What users and servers have chosen."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from bot.storage.database import Transaction, upsert
from bot.storage.tables import servers, users


class Choices(NamedTuple):
    colour_blind: bool = False
    turn_pings: bool = False
    board_text: bool = False


_OF_USER = select(*users.c[Choices._fields]).where(users.c.user_id == bindparam("id"))
_OF_SERVER = select(servers.c.colour_blind).where(servers.c.guild_id == bindparam("id"))


async def of_user(transaction: Transaction, user_id: int) -> Choices:
    return Choices(*(await transaction.execute(_OF_USER, {"id": user_id})).first() or ())


async def users_who_chose(transaction: Transaction, most: int) -> frozenset[int]:
    return frozenset(await transaction.scalars(select(users.c.user_id).limit(most)))


async def of_server(transaction: Transaction, guild_id: int) -> Choices:
    return Choices(*(await transaction.execute(_OF_SERVER, {"id": guild_id})).first() or ())


async def change_user(transaction: Transaction, user_id: int, **values: bool) -> None:
    await upsert(transaction, users, {"user_id": user_id}, values)


async def change_server(transaction: Transaction, guild_id: int, **values: object) -> None:
    await upsert(transaction, servers, {"guild_id": guild_id}, values)


async def known_servers(transaction: Transaction) -> dict[int, bool]:
    """Each with whether the bot has been seen in it."""
    rows = await transaction.execute(select(servers.c.guild_id, servers.c.had_bot))
    return {row.guild_id: row.had_bot for row in rows}
