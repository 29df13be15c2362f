"""Display names. Anyone's is remembered for a while, but only a player's is stored."""

from collections.abc import Set
from contextlib import suppress

from cachetools import TTLCache
from sqlalchemy import select

from bot.clock import Clock
from bot.storage.database import Database, upsert
from bot.storage.errors import StorageError
from bot.storage.tables import game_players, names

_MOST_REMEMBERED = 2000
_FRESH_FOR = 600
_LOOKUP_TIMEOUT = 0.3


class Names:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._seen: TTLCache[int, str] = TTLCache(_MOST_REMEMBERED, _FRESH_FOR, clock)
        self._stored: TTLCache[int, str | None] = TTLCache(_MOST_REMEMBERED, _FRESH_FOR, clock)

    def see(self, user_id: int, name: str) -> None:
        self._seen[user_id] = name

    def unstored(self, players: Set[int]) -> set[int]:
        seen = (each for each in players if each in self._seen)
        return {each for each in seen if self._seen.get(each) != self._stored.get(each)}

    async def store(self, user_id: int) -> None:
        """Unless they have left all games meanwhile, as `/privacy delete` has them do."""
        if not self.unstored({user_id}):
            return
        name = self._stored[user_id] = self._seen[user_id]
        plays = select(game_players.c.user_id).where(game_players.c.user_id == user_id).limit(1)
        try:
            async with self._database.transaction() as transaction:
                if await transaction.scalar(plays):
                    await upsert(transaction, names, {"user_id": user_id}, {"name": name})
        except StorageError:
            self._stored.pop(user_id, None)  # so that their next move tries again

    async def of(self, user_ids: Set[int]) -> dict[int, str]:
        """Without those that are not known, or that the database does not give at once."""
        if missing := [
            each for each in user_ids if not (each in self._seen or each in self._stored)
        ]:
            query = select(names).where(names.c.user_id.in_(missing))
            with suppress(StorageError):
                async with self._database.transaction(seconds=_LOOKUP_TIMEOUT) as transaction:
                    stored = {row.user_id: row.name for row in await transaction.execute(query)}
                self._stored.update(dict.fromkeys(missing) | stored)
        found = {each: self._seen.get(each) or self._stored.get(each) for each in user_ids}
        return {user_id: name for user_id, name in found.items() if name}

    def forget(self, user_id: int) -> None:
        self._seen.pop(user_id, None)
        self._stored.pop(user_id, None)
