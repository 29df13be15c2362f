"""Each player's totals, for each game and mode."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, case, func, select

from bot.storage.database import Transaction, insert
from bot.storage.tables import records

_BESTS = ("best_alone", "best_together")


class Record(NamedTuple):
    user_id: int
    kind: str
    mode: str
    games: int = 1
    wins: int = 0
    sets: int = 0
    best_alone: float | None = None
    best_together: float | None = None


async def add(transaction: Transaction, results: Iterable[Record]) -> None:
    """Fold one game's results into the totals."""
    statement = insert(transaction, records)
    old, new = records.c, statement.excluded
    sums = {name: old[name] + new[name] for name in ("games", "wins", "sets")}
    bests = {name: _least(old[name], new[name]) for name in _BESTS}
    statement = statement.on_conflict_do_update(
        index_elements=records.primary_key, set_=sums | bests
    )
    for result in sorted(results, key=lambda result: result.user_id):  # one order, so no deadlock
        await transaction.execute(statement, result._asdict())


async def of_player(transaction: Transaction, user_id: int) -> list[Record]:
    query = (
        select(records)
        .where(records.c.user_id == user_id)
        .order_by(records.c.games.desc(), records.c.mode)
    )
    return [Record(*row) for row in await transaction.execute(query)]


def _least(old: ColumnElement[Any], new: ColumnElement[Any]) -> ColumnElement[Any]:
    return case((new < old, new), else_=func.coalesce(old, new))
