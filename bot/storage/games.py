"""Saved games."""

from collections.abc import Set
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, select, update

from bot.storage.database import Transaction, insert_new, upsert
from bot.storage.tables import game_messages, game_players, games


class SavedGame(NamedTuple):
    id: str
    kind: str
    format: int
    state: dict[str, Any]
    version: int
    is_over: bool
    moved_at: float


# These two run for every tap, so they are built once.
_BY_ID = select(games).where(games.c.id == bindparam("game"))
_UNLESS_CHANGED = update(games).where(
    games.c.id == bindparam("game"), games.c.version == bindparam("seen")
)


async def add(transaction: Transaction, game: SavedGame) -> bool:
    """False if the id is taken."""
    return await insert_new(transaction, games, game._asdict())


async def get(transaction: Transaction, game_id: str) -> SavedGame | None:
    row = (await transaction.execute(_BY_ID, {"game": game_id})).first()
    return SavedGame(*row) if row else None


async def save(transaction: Transaction, game: SavedGame) -> bool:
    """Write the version after the one that was read. False if someone else got there first."""
    values = {**game._asdict(), "game": game.id, "seen": game.version - 1}
    del values["id"]
    return (await transaction.execute(_UNLESS_CHANGED, values)).rowcount == 1


async def message_of(transaction: Transaction, game_id: str) -> int | None:
    query = select(game_messages.c.message_id).where(game_messages.c.game_id == game_id)
    message_id: int | None = await transaction.scalar(query)
    return message_id


async def set_message(transaction: Transaction, game_id: str, message_id: int) -> None:
    await upsert(transaction, game_messages, {"game_id": game_id}, {"message_id": message_id})


async def change_players(
    transaction: Transaction, game_id: str, before: Set[int], after: Set[int]
) -> None:
    if joined := after - before:
        await transaction.execute(
            game_players.insert(), [{"game_id": game_id, "user_id": user} for user in joined]
        )
    if left := before - after:
        of_this_game = game_players.c.game_id == game_id
        await transaction.execute(
            delete(game_players).where(of_this_game, game_players.c.user_id.in_(left))
        )


async def of_player(transaction: Transaction, user_id: int) -> list[SavedGame]:
    query = select(games).join(game_players).where(game_players.c.user_id == user_id)
    return [SavedGame(*row) for row in await transaction.execute(query.order_by(games.c.moved_at))]


async def remove_idle(transaction: Transaction, since: float) -> int:
    return (await transaction.execute(delete(games).where(games.c.moved_at < since))).rowcount


async def count_live(transaction: Transaction, since: float) -> dict[str, int]:
    live = select(games.c.kind, func.count()).where(~games.c.is_over, games.c.moved_at >= since)
    return {kind: count for kind, count in await transaction.execute(live.group_by(games.c.kind))}  # noqa: C416
