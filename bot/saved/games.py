"""The saved games of one type. A move is in the database before anyone hears of it."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.runtime.clock import Clock
from bot.runtime.errors import GameGoneError, GameIdleError
from bot.runtime.locks import Locks
from bot.saved.game_type import GameType, Json, State
from bot.storage import games, server_records
from bot.storage.database import Database, Transaction
from bot.storage.deadline import Deadline
from bot.storage.errors import NewerFormatError
from bot.ui.buttons import GameId

Events = TypeVar("Events")

_MOVE_SECONDS = 4.5


@dataclass(frozen=True, slots=True)
class Game(Generic[State]):
    id: GameId
    state: State
    version: int = 0


class SavedGames(Generic[State]):
    def __init__(self, game_type: GameType[State], database: Database, clock: Clock) -> None:
        self.type = game_type
        self.database = database
        self.clock = clock
        self.subscribers: list[Callable[[Game[State]], None]] = []
        self._locks = Locks()

    def publish(self, game: Game[State]) -> None:
        """Every change comes through here once it is saved, whatever caused it.

        So does a move that is refused, since it was probably made on a message that is out of date.
        """
        for subscriber in self.subscribers:
            subscriber(game)

    async def start(self, state: State) -> Game[State]:
        game = Game(new_id(), state)
        async with self.database.transaction() as transaction:
            await self.add(transaction, game)
        return game

    async def rematch(self, last_id: str, state: State) -> Game[State]:
        """The game that follows another. All who ask get the same one."""
        digest = hashlib.sha256(last_id.encode()).hexdigest()
        game = Game(GameId(digest[: len(last_id)]), state)
        async with self.database.transaction() as transaction:
            if not await self.add(transaction, game):
                game = await self._load(transaction, game.id)
        if self.type.is_over(game.state):
            return await self.rematch(game.id, state)
        self.publish(game)
        return game

    async def add(self, transaction: Transaction, game: Game[State]) -> bool:
        """False, and no change, if the game's id is taken."""
        is_new = await games.add(transaction, self._row(game))
        if is_new:
            await games.change_players(transaction, game.id, set(), self.type.players(game.state))
        return is_new

    async def load(self, game_id: str) -> Game[State]:
        async with self.database.transaction() as transaction:
            game = await self._load(transaction, game_id)
        self.publish(game)
        return game

    async def move(
        self, game_id: str, apply: Callable[[State], tuple[State, Events]]
    ) -> tuple[Game[State], Events]:
        """The lock keeps this process's moves in order. The version guards against the others'."""
        deadline = Deadline(_MOVE_SECONDS)  # for the queue too, or the waits in it would add up
        async with self._locks[game_id]:
            while True:
                async with self.database.transaction(seconds=deadline.left) as transaction:
                    game = before = await self._load(transaction, game_id)
                    try:
                        state, events = apply(before.state)
                    except Exception:
                        self.publish(before)
                        raise
                    if state is not before.state:
                        game = Game(before.id, state, before.version + 1)
                        if not await self._save(transaction, before, game):
                            continue
                self.publish(game)
                return game, events

    async def change(self, game_id: str, change: Callable[[State], State]) -> Game[State]:
        game, _ = await self.move(game_id, lambda state: (change(state), None))
        return game

    def export(self, saved: games.SavedGame, user_id: int) -> Json:
        return self.type.export(self._restore(saved), user_id)

    async def forget(self, game_id: str, user_id: int) -> None:
        try:
            await self.change(game_id, lambda state: self.type.forget(state, user_id, self.clock()))
        except GameGoneError:  # it is idle, or nothing is left of it for the others
            async with self.database.transaction() as transaction:
                await games.remove(transaction, game_id)

    async def _load(self, transaction: Transaction, game_id: str) -> Game[State]:
        saved = await games.get(transaction, game_id)
        if saved is None or saved.kind != self.type.name:
            raise GameGoneError
        if saved.is_idle(self.clock()):
            raise GameIdleError
        return Game(GameId(game_id), self._restore(saved), saved.version)

    def _restore(self, saved: games.SavedGame) -> State:
        if saved.format > self.type.format:
            raise NewerFormatError(
                f"A {saved.kind} game was saved by a newer release (format {saved.format})."
            )
        return self.type.load(saved.state)

    async def _save(
        self, transaction: Transaction, before: Game[State], after: Game[State]
    ) -> bool:
        if not await games.save(transaction, self._row(after)):
            return False
        old_players, new_players = self.type.players(before.state), self.type.players(after.state)
        await games.change_players(transaction, after.id, old_players, new_players)
        if self.type.is_over(after.state) and not self.type.is_over(before.state):
            await self.type.record(transaction, after.state)
            await self._add_to_standings(transaction, after)
        return True

    async def _add_to_standings(self, transaction: Transaction, game: Game[State]) -> None:
        """Only a game between people counts, and only in the server where its board is."""
        has_won = self.type.contestants(game.state)
        if len(has_won) < 2:
            return
        location = await games.location_of(transaction, game.id)
        if location and location.guild_id:
            await server_records.add(
                transaction, location.guild_id, self.type.name, has_won, self.clock()
            )

    def _row(self, game: Game[State]) -> games.SavedGame:
        return games.SavedGame(
            id=game.id,
            kind=self.type.name,
            format=self.type.format,
            state=self.type.dump(game.state),
            version=game.version,
            is_over=self.type.is_over(game.state),
            moved_at=self.clock(),
        )


def new_id() -> GameId:
    return GameId(secrets.token_hex(8))
