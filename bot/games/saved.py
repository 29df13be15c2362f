"""Saved games of any kind. A move is in the database before anyone hears of it."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.errors import IDLE_DAYS, GameGoneError
from bot.games.game_type import Clock, GameType, State
from bot.locks import Locks
from bot.storage import games
from bot.storage.database import Database, Transaction
from bot.storage.errors import NewerFormatError

Events = TypeVar("Events")


@dataclass(frozen=True, slots=True)
class Game(Generic[State]):
    id: str
    state: State
    version: int = 0


class Games:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._turns = Locks()

    async def start(self, kind: GameType[State], state: State) -> Game[State]:
        game = Game(new_id(), state)
        async with self._database.transaction() as transaction:
            await self.add(transaction, kind, game)
        return game

    async def rematch(
        self, kind: GameType[State], last_id: str, state: State
    ) -> tuple[Game[State], bool]:
        """The game that follows another, and whether it is new. All who ask get the same one."""
        game = Game(hashlib.sha256(last_id.encode()).hexdigest()[: len(last_id)], state)
        async with self._database.transaction() as transaction:
            if await self.add(transaction, kind, game):
                return game, True
            game = await self._load(transaction, kind, game.id)
        if kind.is_over(game.state):
            return await self.rematch(kind, game.id, state)
        return game, False

    async def add(self, transaction: Transaction, kind: GameType[State], game: Game[State]) -> bool:
        if is_new := await games.add(transaction, self._saved(kind, game)):
            await games.change_players(transaction, game.id, set(), kind.players(game.state))
        return is_new

    async def load(self, kind: GameType[State], game_id: str) -> Game[State]:
        async with self._database.transaction() as transaction:
            return await self._load(transaction, kind, game_id)

    async def move(
        self, kind: GameType[State], game_id: str, apply: Callable[[State], tuple[State, Events]]
    ) -> tuple[Game[State], Events]:
        """The lock keeps this process's moves in order. The version guards against the others'."""
        async with self._turns[game_id]:
            while True:
                async with self._database.transaction() as transaction:
                    before = await self._load(transaction, kind, game_id)
                    state, events = apply(before.state)
                    if state is before.state:
                        return before, events
                    after = Game(game_id, state, before.version + 1)
                    if await self._save(transaction, kind, before, after):
                        return after, events

    async def message_of(self, game_id: str) -> int | None:
        async with self._database.transaction() as transaction:
            return await games.message_of(transaction, game_id)

    async def set_message(self, game_id: str, message_id: int) -> None:
        async with self._database.transaction() as transaction:
            await games.set_message(transaction, game_id, message_id)

    async def remove_idle(self) -> int:
        async with self._database.transaction() as transaction:
            return await games.remove_idle(transaction, self._idle_since())

    async def count_live(self) -> dict[str, int]:
        async with self._database.transaction() as transaction:
            return await games.count_live(transaction, self._idle_since())

    async def _load(
        self, transaction: Transaction, kind: GameType[State], game_id: str
    ) -> Game[State]:
        saved = await games.get(transaction, game_id)
        if saved is None or saved.kind != kind.name or saved.moved_at < self._idle_since():
            raise GameGoneError
        return Game(game_id, restore(kind, saved), saved.version)

    async def _save(
        self,
        transaction: Transaction,
        kind: GameType[State],
        before: Game[State],
        after: Game[State],
    ) -> bool:
        if not await games.save(transaction, self._saved(kind, after)):
            return False
        await games.change_players(
            transaction, after.id, kind.players(before.state), kind.players(after.state)
        )
        if kind.is_over(after.state) and not kind.is_over(before.state):
            await kind.record(transaction, after.state)
        return True

    def _saved(self, kind: GameType[State], game: Game[State]) -> games.SavedGame:
        state, is_over = kind.dump(game.state), kind.is_over(game.state)
        return games.SavedGame(
            game.id, kind.name, kind.format, state, game.version, is_over, self._clock()
        )

    def _idle_since(self) -> float:
        return self._clock() - IDLE_DAYS * 24 * 3600


def new_id() -> str:
    return secrets.token_hex(8)


def restore(kind: GameType[State], saved: games.SavedGame) -> State:
    if saved.format > kind.format:
        raise NewerFormatError(
            f"A {kind.name} game was saved by a newer release (format {saved.format})."
        )
    return kind.load(saved.state)
