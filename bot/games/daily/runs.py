"""The daily puzzle: one stored board a date, and one run at it for each player."""

import asyncio
import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar

from bot.errors import GameGoneError
from bot.games.daily import run_queries as daily
from bot.games.daily import schedule_queries as schedules
from bot.games.daily.calendar import DAY, local_day, streak_of
from bot.games.daily.run_queries import SavedRun
from bot.games.game_type import Clock, GameType, Json
from bot.games.race.saved import RaceType
from bot.games.saved import Game, Games, new_id
from bot.storage import settings
from bot.storage.database import Database, Transaction
from solvers.errors import MoveError
from solvers.sets.cards import Card
from solvers.sets.game import Event, Move, Race, apply
from solvers.sets.modes import Cards, Mode, puzzle_board

PENALTY = 10
"""Seconds for a wrong claim. There are only 220 triples to try."""

_MODE = Mode("daily", fixed=True, lockout=0)
_NIGHT_OWL = 3 * 3600
"""For so long after it began, a run from before midnight is resumed in place of the new day's."""


@dataclass(frozen=True, slots=True)
class Run:
    day: date
    race: Race
    is_seen: bool = False

    @property
    def player(self) -> int:
        return self.race.starter


class _SoloRace(RaceType):
    modes: ClassVar[Mapping[str, Mode]] = {_MODE.name: _MODE}


class DailyType(GameType[Run]):
    name = "daily"
    _race = _SoloRace()

    def dump(self, state: Run) -> Json:
        return {"day": str(state.day), "is_seen": state.is_seen, **self._race.dump(state.race)}

    def load(self, saved: Json) -> Run:
        return Run(date.fromisoformat(saved["day"]), self._race.load(saved), saved["is_seen"])

    def players(self, state: Run) -> set[int]:
        return self._race.players(state.race)

    def is_over(self, state: Run) -> bool:
        return self._race.is_over(state.race)

    async def record(self, transaction: Transaction, state: Run) -> None:
        race, player = state.race, state.player
        assert race.ended_at is not None
        seconds = race.ended_at - race.started_at + PENALTY * race.misses
        result = SavedRun(player, state.day, None, seconds, race.misses, ranked=not race.hinted)
        await daily.finish(transaction, result)
        if runs := await daily.finished_runs(transaction, player):
            await daily.save_streak(transaction, player, streak_of(run.day for run in runs))

    def export(self, state: Run, user_id: int) -> Json:
        return {"day": str(state.day), **self._race.export(state.race, user_id)}

    def forget(self, state: Run, user_id: int) -> Run:
        return replace(state, race=self._race.forget(state.race, user_id))


DAILY = DailyType()


def hard_sets_on(day: date) -> int:
    """How many of the six sets differ in all four features: none on Monday, all on Sunday."""
    return day.weekday()


class Dailies:
    def __init__(self, database: Database, games: Games, clock: Clock, rng: random.Random) -> None:
        self._database = database
        self._games = games
        self._clock = clock
        self._rng = rng
        self._drawing = asyncio.Lock()  # at midnight, many ask at once

    async def today(self, guild_id: int | None) -> date:
        async with self._database.transaction() as transaction:
            schedule = await schedules.of_server(transaction, guild_id) if guild_id else None
        return local_day(self._clock(), schedule.zone if schedule else "UTC")

    async def enrol(self, user_id: int, guild_id: int, *, is_home: bool) -> None:
        """Put a player on a server's leaderboard, wherever they did their runs."""
        async with self._database.transaction() as transaction:
            await daily.add_member(transaction, guild_id, user_id)
            if is_home:
                await settings.note_server(transaction, guild_id)

    async def board(self, day: date) -> Cards:
        """Drawn when it is first asked for, so there is nothing to know of it before."""
        async with self._drawing:
            while True:
                async with self._database.transaction() as transaction:
                    stored = await daily.board(transaction, day)
                if stored:
                    return tuple(map(Card, stored))
                cards = await asyncio.to_thread(puzzle_board, self._rng, hard_sets_on(day))
                async with self._database.transaction() as transaction:
                    await daily.offer_board(transaction, day, cards)

    async def open(self, user_id: int, today: date) -> Game[Run]:
        """The run that the player is in or has finished today, or else a new one."""
        while True:
            if game := await self._begun(user_id, today):
                return game
            race = Race(_MODE, user_id, self._clock(), await self.board(today))
            game = Game(new_id(), Run(today, race))
            async with self._database.transaction() as transaction:
                if await daily.begin(transaction, user_id, today, game.id):
                    await self._games.add(transaction, DAILY, game)
                    return game

    async def start_clock(self, game_id: str) -> None:
        """Call this once the board has been delivered. Only the first time counts."""

        def seen(run: Run) -> tuple[Run, None]:
            started = Run(run.day, replace(run.race, started_at=self._clock()), is_seen=True)
            return run if run.is_seen else started, None

        await self._games.move(DAILY, game_id, seen)

    async def move(
        self, game_id: str, user_id: int, move: Move
    ) -> tuple[Game[Run], tuple[Event, ...]]:
        def step(run: Run) -> tuple[Run, tuple[Event, ...]]:
            if run.player != user_id:
                raise MoveError("This run is no longer yours. Use /daily play.")
            race, events = apply(run.race, move, self._rng)
            return run if race is run.race else Run(run.day, race, is_seen=True), events

        return await self._games.move(DAILY, game_id, step)

    async def reveal(self, user_id: int, day: date) -> Cards:
        """A board, for showing its solution. Elsewhere on earth it may still be that day."""
        async with self._database.transaction() as transaction:
            await daily.unrank_unless_finished(transaction, user_id, day)
        return await self.board(day)

    async def _begun(self, user_id: int, today: date) -> Game[Run] | None:
        async with self._database.transaction() as transaction:
            todays = await daily.run(transaction, user_id, today)
            last_nights = await daily.run(transaction, user_id, today - DAY)
        if todays and todays.game_id:
            return await self._games.load(DAILY, todays.game_id)
        if last_nights and last_nights.game_id and last_nights.seconds is None:
            try:
                game = await self._games.load(DAILY, last_nights.game_id)
            except GameGoneError:
                return None
            if game.state.is_seen and self._clock() - game.state.race.started_at < _NIGHT_OWL:
                return game
        return None
