"""The members whom a server hides from its standings and posts. Their results are kept."""

from typing import Any

from sqlalchemy import Select, delete, select, union

from bot.storage.database import Transaction, insert_new
from bot.storage.tables import daily_members, hidden_members, server_records


def members_query(guild_id: int) -> Select[Any]:
    return select(hidden_members.c.user_id).where(hidden_members.c.guild_id == guild_id)


async def members(transaction: Transaction, guild_id: int) -> set[int]:
    return set(await transaction.scalars(members_query(guild_id)))


async def players(transaction: Transaction, guild_id: int) -> set[int]:
    """All who can appear in the server's standings, even if they have left it."""
    query = union(
        select(daily_members.c.user_id).where(daily_members.c.guild_id == guild_id),
        select(server_records.c.user_id).where(server_records.c.guild_id == guild_id),
    )
    return set(await transaction.scalars(query))


async def hide(transaction: Transaction, guild_id: int, user_id: int) -> None:
    await insert_new(transaction, hidden_members, {"guild_id": guild_id, "user_id": user_id})


async def let_back(transaction: Transaction, guild_id: int, user_id: int) -> None:
    row = hidden_members.c
    await transaction.execute(
        delete(hidden_members).where(row.guild_id == guild_id, row.user_id == user_id)
    )
