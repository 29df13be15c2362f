"""All that is held on a user or a server, for exporting and erasing it."""

from typing import Any, Protocol

from bot.runtime.clock import Clock
from bot.storage import dailies, games, personal
from bot.storage.database import Database
from bot.storage.names import Names
from bot.storage.preferences import Preferences


class GameData(Protocol):
    """The saved games of one kind, whose insides only that game knows."""

    def export(self, saved: games.SavedGame, user_id: int) -> dict[str, Any]: ...

    async def forget(self, game_id: str, user_id: int) -> None: ...


class UserData:
    def __init__(
        self, database: Database, preferences: Preferences, names: Names, clock: Clock
    ) -> None:
        self._clock = clock
        self._names = names
        self._database = database
        self._preferences = preferences
        self.games: dict[str, GameData] = {}
        """Each game adds itself here when it is loaded."""

    async def export_user(self, user_id: int) -> dict[str, Any]:
        async with self._database.transaction() as transaction:
            rows = await personal.rows_of_user(transaction, user_id)
            saved = await games.of_player(transaction, user_id)
        parts = [
            {"id": game.id, "kind": game.kind, **self.games[game.kind].export(game, user_id)}
            for game in saved
        ]
        return {"user_id": user_id, **rows, "saved_games": parts}

    async def erase_user(self, user_id: int) -> None:
        """Two facts stay, or else deleting would be a way to cheat: that a server has hidden the
        user, and that they have seen a daily board whose date is not over.
        """
        async with self._database.transaction() as transaction:
            saved = await games.of_player(transaction, user_id)
        for game in saved:
            await self.games[game.kind].forget(game.id, user_id)
        # Last, so that a game that ended meanwhile leaves no record behind.
        async with self._database.transaction() as transaction:
            seen = await dailies.days_seen(transaction, user_id, self._clock())
            await personal.erase_user(transaction, user_id)
            for day in seen:
                await dailies.mark_as_seen(transaction, user_id, day)
        self._preferences.forget_user(user_id)
        self._names.forget_user(user_id)
        await self._database.scrub()

    async def erase_server(self, guild_id: int) -> None:
        async with self._database.transaction() as transaction:
            await personal.erase_server(transaction, guild_id)
        self._preferences.forget_server(guild_id)
        self._names.forget_server(guild_id)
