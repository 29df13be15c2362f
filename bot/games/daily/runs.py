"""The daily puzzle: one stored board a date, and one run at it for each player."""

import asyncio
import random
from dataclasses import replace
from datetime import date
from enum import Enum, auto

from bot.errors import GameGoneError
from bot.games.daily.calendar import DAY, end_of, latest_day
from bot.games.daily.queries import runs
from bot.games.daily.saved import DAILY, MODE, Run
from bot.games.saved import Game, SavedGames, new_id
from bot.locks import Locks
from solvers.errors import MoveError
from solvers.sets.cards import Card
from solvers.sets.game import Event, Move, Race, apply
from solvers.sets.modes import Cards, puzzle_board

DRAWN_AHEAD = 3600

_NIGHT_OWL = 3 * 3600
"""For so long after it began, a run from before midnight is resumed in place of the new day's.
And for so long after midnight, it can be finished and still count."""


class Ranking(Enum):
    """How a run that is still open stands."""

    RANKED = auto()
    HELPED = auto()
    """By a hint or by the solution. It still counts for the streak."""
    LATE = auto()


def hard_sets_on(day: date) -> int:
    """How many of the six sets differ in all four features: none on Monday, all on Sunday."""
    return day.weekday()


class Runs:
    def __init__(self, games: SavedGames[Run], rng: random.Random) -> None:
        self._games = games
        self._database = games.database
        self._clock = games.clock
        self._rng = rng
        self._drawings = Locks()

    async def enrol(self, user_id: int, guild_id: int) -> None:
        """Put a player on a server's leaderboard, wherever they did their runs."""
        async with self._database.transaction() as transaction:
            await runs.add_member(transaction, guild_id, user_id)

    async def draw_ahead(self) -> None:
        """The boards of the two latest dates on earth, as they will be in DRAWN_AHEAD seconds."""
        latest = latest_day(self._clock() + DRAWN_AHEAD)
        for day in (latest - DAY, latest):
            await self.board(day)

    async def board(self, day: date) -> Cards:
        """Drawn now if it has not been, which can take a second."""
        while True:
            async with self._database.transaction() as transaction:
                stored = await runs.board(transaction, day)
            if stored:
                return tuple(map(Card, stored))
            await self._draw_board(day)

    async def open(self, user_id: int, today: date) -> Game[Run]:
        """The run that the player is in or has finished today, or else a new one."""
        while True:
            if game := await self._begun(user_id, today):
                return game
            race = Race(MODE, user_id, self._clock(), await self.board(today))
            game = Game(new_id(), Run(today, race))
            async with self._database.transaction() as transaction:
                if await runs.begin(transaction, user_id, today, game.id):
                    await self._games.add(transaction, game)

    async def start_clock(self, game_id: str) -> None:
        """Call this once the board has been delivered. Only the first time counts."""

        def seen(run: Run) -> Run:
            started = Run(run.day, replace(run.race, started_at=self._clock()), is_seen=True)
            return run if run.is_seen else started

        await self._games.change(game_id, seen)

    async def move(
        self, game_id: str, user_id: int, move: Move, zone: str = "UTC"
    ) -> tuple[Game[Run], tuple[Event, ...]]:
        def step(run: Run) -> tuple[Run, tuple[Event, ...]]:
            _check_owner(run, user_id)
            race, events = apply(run.race, move, self._rng)
            moved = Run(run.day, race, is_seen=True, is_late=self._is_late(run, zone))
            return run if race is run.race else moved, events

        return await self._games.move(game_id, step)

    async def own(self, game_id: str, user_id: int) -> Run:
        run = (await self._games.load(game_id)).state
        _check_owner(run, user_id)
        return run

    async def ranking(self, run: Run, zone: str) -> Ranking:
        if self._is_late(run, zone):
            return Ranking.LATE
        async with self._database.transaction() as transaction:
            saved = await runs.run(transaction, run.player, run.day)
        is_ranked = saved and saved.ranked and not run.race.hinted
        return Ranking.RANKED if is_ranked else Ranking.HELPED

    async def unfinished(self, user_id: int, day: date) -> Game[Run] | None:
        async with self._database.transaction() as transaction:
            saved = await runs.run(transaction, user_id, day)
        if not (saved and saved.game_id and saved.seconds is None):
            return None
        try:
            game = await self._games.load(saved.game_id)
        except GameGoneError:
            return None
        return None if DAILY.is_over(game.state) else game

    async def reveal(self, user_id: int, day: date) -> Cards:
        """A board, for showing its solution. Elsewhere on earth it may still be that day."""
        async with self._database.transaction() as transaction:
            await runs.unrank_unless_finished(transaction, user_id, day)
        await self.unfinished(user_id, day)  # loading publishes it, so its board follows
        return await self.board(day)

    async def _draw_board(self, day: date) -> None:
        """Of those who ask at once, the first draws, and the others only wait for that."""
        drawing = self._drawings[day]
        is_first = not drawing.locked()
        async with drawing:
            if is_first:
                cards = await asyncio.to_thread(puzzle_board, self._rng, hard_sets_on(day))
                async with self._database.transaction() as transaction:
                    await runs.offer_board(transaction, day, cards)

    def _is_late(self, run: Run, zone: str) -> bool:
        # A change of zone can put midnight before the start.
        return (
            run.is_seen
            and self._clock() > max(end_of(run.day, zone), run.race.started_at) + _NIGHT_OWL
        )

    async def _begun(self, user_id: int, today: date) -> Game[Run] | None:
        async with self._database.transaction() as transaction:
            todays = await runs.run(transaction, user_id, today)
        if todays and todays.game_id:
            return await self._games.load(todays.game_id)
        game = await self.unfinished(user_id, today - DAY)
        if game and game.state.is_seen:
            is_recent = abs(self._clock() - game.state.race.started_at) < _NIGHT_OWL
            return game if is_recent else None
        return None


def _check_owner(run: Run, user_id: int) -> None:
    if run.player != user_id:
        raise MoveError("This run is no longer yours. Use /daily play.")
