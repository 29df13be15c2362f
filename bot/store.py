"""All that the bot remembers, behind one object that the cogs share."""

import random
from functools import partial
from typing import Any

from bot.errors import GameGoneError
from bot.games.daily.posting import Posting
from bot.games.daily.runs import DAILY, Dailies
from bot.games.daily.standings import Standings
from bot.games.game_type import Clock, GameType, Json
from bot.games.maumau.saved import MAUMAU
from bot.games.race.saved import RACE
from bot.games.saved import Games, restore
from bot.storage import games, personal, records, settings
from bot.storage.database import Database
from bot.storage.preferences import Preferences

KINDS: dict[str, GameType[Any]] = {kind.name: kind for kind in (RACE, DAILY, MAUMAU)}


class Store:
    def __init__(self, database: Database, clock: Clock, rng: random.Random) -> None:
        self.database = database
        self.clock = clock
        self.rng = rng
        self.games = Games(database, clock)
        self.preferences = Preferences(database, clock)
        self.dailies = Dailies(database, self.games, clock, rng)
        self.standings = Standings(database)
        self.posting = Posting(database, clock)

    async def records(self, user_id: int) -> list[records.Record]:
        async with self.database.transaction() as transaction:
            return await records.of_player(transaction, user_id)

    async def export_user(self, user_id: int) -> Json:
        async with self.database.transaction() as transaction:
            rows = await personal.rows_of_user(transaction, user_id)
            saved = await games.of_player(transaction, user_id)
        parts = [
            {"id": game.id, "kind": game.kind, **kind.export(restore(kind, game), user_id)}
            for game in saved
            for kind in [KINDS[game.kind]]
        ]
        return {"user_id": user_id, **rows, "saved_games": parts}

    async def erase_user(self, user_id: int) -> None:
        await self.games.remove_idle()  # these can no longer be loaded, so not changed either
        async with self.database.transaction() as transaction:
            saved = await games.of_player(transaction, user_id)
        for game in saved:
            kind = KINDS[game.kind]
            try:
                await self.games.move(kind, game.id, partial(_forget, kind, user_id))
            except GameGoneError:
                await self.games.remove_idle()
        # Last, so that a game that ended meanwhile leaves no record behind.
        async with self.database.transaction() as transaction:
            await personal.erase_user(transaction, user_id)
        self.preferences.forget(user_id)
        await self.database.scrub()

    async def known_servers(self) -> list[int]:
        async with self.database.transaction() as transaction:
            return await settings.server_ids(transaction)

    async def erase_server(self, guild_id: int) -> None:
        async with self.database.transaction() as transaction:
            await personal.erase_server(transaction, guild_id)
        self.preferences.forget(guild_id)


def _forget(kind: GameType[Any], user_id: int, state: object) -> tuple[object, None]:
    return kind.forget(state, user_id), None
