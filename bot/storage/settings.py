"""What users and servers have chosen."""

from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Column, Table, or_, select

from bot.storage.database import Transaction, upsert
from bot.storage.stored_rules import StoredRules
from bot.storage.tables import servers, users
from solvers.maumau.rules import Rules


class Choices(NamedTuple):
    house_rules: Rules | None = None
    language: str | None = None
    colour_blind: bool = False
    turn_pings: bool = False
    board_text: bool = False


_RULES: TypeAdapter[Rules | None] = TypeAdapter(StoredRules | None)


async def of_user(transaction: Transaction, user_id: int) -> Choices:
    return await _of_owner(transaction, users, user_id)


async def of_server(transaction: Transaction, guild_id: int) -> Choices:
    return await _of_owner(transaction, servers, guild_id)


async def chosen(
    transaction: Transaction, table: Table, after_id: int, most: int
) -> dict[int, Choices]:
    """A page of the users or servers whose choices are not the defaults."""
    (owner,) = table.primary_key
    columns = _columns(table)
    rules, language, *switches = columns
    has_chosen = or_(rules.is_not(None), language.is_not(None), *switches)
    query = select(owner, *columns).where(owner > after_id, has_chosen)
    rows = await transaction.execute(query.order_by(owner).limit(most))
    return {owner_id: _choices(*values) for owner_id, *values in rows}


async def change_user(transaction: Transaction, user_id: int, **values: object) -> None:
    await upsert(transaction, users, {"user_id": user_id}, _as_columns(values))


async def change_server(transaction: Transaction, guild_id: int, **values: object) -> None:
    await upsert(transaction, servers, {"guild_id": guild_id}, _as_columns(values))


async def servers_that_had_the_bot(transaction: Transaction) -> dict[int, float | None]:
    """Each with the time at which the bot left it, or None if it has not."""
    query = select(servers.c.guild_id, servers.c.left_at).where(servers.c.had_bot)
    return {row.guild_id: row.left_at for row in await transaction.execute(query)}


async def _of_owner(transaction: Transaction, table: Table, owner_id: int) -> Choices:
    (owner,) = table.primary_key
    row = (await transaction.execute(select(*_columns(table)).where(owner == owner_id))).first()
    return _choices(*row) if row else Choices()


def _columns(table: Table) -> list[Column[Any]]:
    """The columns that hold choices. A server has only house rules, a language and a palette."""
    return [table.c[name] for name in Choices._fields if name in table.c]


def _choices(rules: object, language: str | None, *switches: bool) -> Choices:
    return Choices(_RULES.validate_python(rules), language, *switches)


def _as_columns(values: dict[str, object]) -> dict[str, object]:
    return {
        name: _RULES.dump_python(value, mode="json") if isinstance(value, Rules) else value
        for name, value in values.items()
    }
