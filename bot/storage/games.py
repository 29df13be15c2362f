"""Saved games."""

from collections.abc import Set
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.exc import IntegrityError

from bot.runtime.errors import IDLE_DAYS
from bot.storage.database import Database, Transaction, insert_new, upsert
from bot.storage.deadline import PATIENCE
from bot.storage.tables import game_messages, game_players, games

_IDLE_SECONDS = IDLE_DAYS * 24 * 3600
_BATCH = 100


class SavedGame(NamedTuple):
    id: str
    kind: str
    format: int
    state: dict[str, Any]
    version: int
    is_over: bool
    moved_at: float

    def is_idle(self, now: float) -> bool:
        return self.moved_at < now - _IDLE_SECONDS


class Location(NamedTuple):
    """Of a game's board. It has a channel only where the bot can reach that by itself."""

    message_id: int
    channel_id: int | None
    guild_id: int | None
    language: str
    """That of whoever started the game. It stays when the board is posted afresh."""


class Ping(NamedTuple):
    message_id: int
    seat: int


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


async def location_of(transaction: Transaction, game_id: str) -> Location | None:
    query = select(*game_messages.c[Location._fields]).where(game_messages.c.game_id == game_id)
    row = (await transaction.execute(query)).first()
    return Location(*row) if row else None


async def set_location(
    database: Database, game_id: str, location: Location, seconds: float = PATIENCE
) -> None:
    with suppress(IntegrityError):  # the game is gone
        async with database.transaction(seconds=seconds) as transaction:
            await upsert(transaction, game_messages, {"game_id": game_id}, location._asdict())


async def ping_of(transaction: Transaction, game_id: str) -> Ping | None:
    query = select(*game_messages.c["ping_id", "ping_seat"]).where(
        game_messages.c.game_id == game_id
    )
    row = (await transaction.execute(query)).first()
    return Ping(*row) if row and row.ping_id else None


async def set_ping(transaction: Transaction, game_id: str, ping: Ping | None) -> None:
    message_id, seat = ping or (None, None)
    of_this_game = update(game_messages).where(game_messages.c.game_id == game_id)
    await transaction.execute(of_this_game.values(ping_id=message_id, ping_seat=seat))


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


async def remove(transaction: Transaction, game_id: str) -> None:
    await transaction.execute(delete(games).where(games.c.id == game_id))


async def remove_idle(database: Database, now: float) -> int:
    """Returns how many. Each transaction removes only a few, so that others get their turns."""
    is_idle = games.c.moved_at < now - _IDLE_SECONDS
    batch = delete(games).where(games.c.id.in_(select(games.c.id).where(is_idle).limit(_BATCH)))
    total = 0
    while True:
        async with database.transaction() as transaction:
            removed = (await transaction.execute(batch)).rowcount
        total += removed
        if removed < _BATCH:
            return total


async def count_live(transaction: Transaction, now: float) -> dict[str, int]:
    since = now - _IDLE_SECONDS
    live = select(games.c.kind, func.count()).where(~games.c.is_over, games.c.moved_at >= since)
    return {kind: count for kind, count in await transaction.execute(live.group_by(games.c.kind))}  # noqa: C416
