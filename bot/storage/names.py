"""Display names, each of which is shown only in the server where it was seen.

Anyone's is remembered for a while, but only a player's is stored.
"""

from collections.abc import Callable, Set
from contextlib import suppress
from typing import NamedTuple

from cachetools import TTLCache
from sqlalchemy import exists, select

from bot.runtime.clock import Clock
from bot.storage.database import Database, upsert
from bot.storage.errors import StorageError
from bot.storage.tables import NO_SERVER, daily_members, game_players, server_names

_MOST_REMEMBERED = 2000
_FRESH_FOR = 600
_LOOKUP_TIMEOUT = 0.3


class _Member(NamedTuple):
    guild_id: int
    user_id: int


def _member(guild_id: int | None, user_id: int) -> _Member:
    return _Member(guild_id or NO_SERVER, user_id)


class Names:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._seen: TTLCache[_Member, str] = TTLCache(_MOST_REMEMBERED, _FRESH_FOR, clock)
        self._stored: TTLCache[_Member, str | None] = TTLCache(_MOST_REMEMBERED, _FRESH_FOR, clock)

    def see(self, guild_id: int | None, user_id: int, name: str) -> None:
        self._seen[_member(guild_id, user_id)] = name

    def is_unstored(self, guild_id: int | None, user_id: int) -> bool:
        member = _member(guild_id, user_id)
        name = self._seen.get(member)
        return name is not None and name != self._stored.get(member)

    async def store(self, guild_id: int | None, user_id: int) -> None:
        """Store a player's name, unless `/privacy delete` has made them no player meanwhile."""
        if not self.is_unstored(guild_id, user_id):
            return
        member = _member(guild_id, user_id)
        name = self._stored[member] = self._seen[member]
        is_in_a_game = exists().where(game_players.c.user_id == user_id)
        is_on_a_leaderboard = exists().where(daily_members.c.user_id == user_id)
        try:
            async with self._database.transaction() as transaction:
                if await transaction.scalar(select(is_in_a_game | is_on_a_leaderboard)):
                    await upsert(transaction, server_names, member._asdict(), {"name": name})
        except StorageError:
            self._stored.pop(member, None)  # so that their next move tries again

    async def of(self, guild_id: int | None, user_ids: Set[int]) -> dict[int, str]:
        """The names that are known in this server, if the database gives them at once."""
        members = [_member(guild_id, user_id) for user_id in user_ids]
        missing = [each for each in members if each not in self._seen and each not in self._stored]
        if missing:
            with suppress(StorageError):
                await self._look_up(missing)
        found = {each.user_id: self._seen.get(each) or self._stored.get(each) for each in members}
        return {user_id: name for user_id, name in found.items() if name}

    def forget_user(self, user_id: int) -> None:
        self._forget(lambda member: member.user_id == user_id)

    def forget_server(self, guild_id: int) -> None:
        self._forget(lambda member: member.guild_id == guild_id)

    async def _look_up(self, members: list[_Member]) -> None:
        """They are all of one server."""
        query = select(server_names).where(
            server_names.c.guild_id == members[0].guild_id,
            server_names.c.user_id.in_([member.user_id for member in members]),
        )
        async with self._database.transaction(seconds=_LOOKUP_TIMEOUT) as transaction:
            stored = {row.user_id: row.name for row in await transaction.execute(query)}
        for member in members:
            self._stored[member] = stored.get(member.user_id)

    def _forget(self, is_meant: Callable[[_Member], bool]) -> None:
        for cache in (self._seen, self._stored):
            for member in [member for member in cache if is_meant(member)]:
                cache.pop(member, None)
