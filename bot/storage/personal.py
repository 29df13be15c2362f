"""Every row about a user or a server. Tables are found by their columns, so none is forgotten."""

from typing import Any

from sqlalchemy import Table, delete, select

from bot.storage.database import Transaction
from bot.storage.tables import game_players, hidden_members, metadata


async def rows_of_user(transaction: Transaction, user_id: int) -> dict[str, list[dict[str, Any]]]:
    found = {}
    for table in _tables_with("user_id"):
        rows = await transaction.execute(select(table).where(table.c.user_id == user_id))
        found[table.name] = [dict(row) for row in rows.mappings()]
    return found


async def erase_user(transaction: Transaction, user_id: int) -> None:
    for table in _tables_with("user_id"):
        if table is not hidden_members:  # that is the server's decision
            await transaction.execute(delete(table).where(table.c.user_id == user_id))


async def erase_server(transaction: Transaction, guild_id: int) -> None:
    for table in _tables_with("guild_id"):
        await transaction.execute(delete(table).where(table.c.guild_id == guild_id))


def _tables_with(column: str) -> list[Table]:
    # A game's list of players changes only together with the game.
    return [
        table for table in metadata.sorted_tables if column in table.c and table is not game_players
    ]
