"""The daily puzzle: one stored board a date, and one run at it for each player."""

import asyncio
import random
from dataclasses import replace
from datetime import date

from sqlalchemy import select

from bot.games.daily.calendar import DAY, end_of
from bot.games.daily.saved import (
    DAILY,
    MODE,
    Ranking,
    Run,
    SavedRun,
    hard_sets_on,
    saved_run,
    unrank_unless_finished,
)
from bot.runtime.errors import GameGoneError
from bot.runtime.locks import Locks
from bot.saved.games import Game, SavedGames, new_id
from bot.storage import dailies
from bot.storage.database import Transaction, insert, insert_new
from bot.storage.tables import NO_SERVER, daily_boards, daily_members, daily_runs, daily_shares
from bot.storage.tables import games as saved_games
from solvers.errors import MoveError
from solvers.messages import Message
from solvers.sets.game import Event, Move, Race, apply
from solvers.sets.modes import Cards, puzzle_board

DRAWN_AHEAD = 3600

_NIGHT_OWL = 3 * 3600
"""For so long after it began, /daily play resumes a run from before midnight.
And for so long after midnight, it can be finished and still count."""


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
            await insert_new(transaction, daily_members, {"guild_id": guild_id, "user_id": user_id})

    async def draw_ahead(self) -> None:
        """Draw the board of each date that will be running in DRAWN_AHEAD seconds."""
        for day in dailies.running_days(self._clock() + DRAWN_AHEAD):
            await self.board(day)

    async def board(self, day: date) -> Cards:
        """The day's board. If there is none yet, it is drawn now, which can take a second."""
        while True:
            async with self._database.transaction() as transaction:
                if cards := await dailies.board_of(transaction, day):
                    return cards
            await self._draw_board(day)

    async def open(self, user_id: int, today: date) -> Game[Run]:
        """Today's run, unless the player has begun none and is in the middle of yesterday's."""
        game = await self._begun(user_id, today) or await self._from_last_night(user_id, today)
        return game or await self.open_todays(user_id, today)

    async def open_todays(self, user_id: int, today: date) -> Game[Run]:
        """The run that the player has begun or finished today, or else a new one."""
        while True:
            if game := await self._begun(user_id, today):
                return game
            race = Race(MODE, user_id, self._clock(), await self.board(today))
            game = Game(new_id(), Run(today, race))
            async with self._database.transaction() as transaction:
                if await _begin(transaction, user_id, today, game.id):
                    await self._games.add(transaction, game)

    async def start_clock(self, game_id: str) -> None:
        """Call this once the board has been delivered. Only the first time counts."""

        def seen(run: Run) -> Run:
            if run.is_seen:
                return run
            return Run(run.day, replace(run.race, started_at=self._clock()), is_seen=True)

        await self._games.change(game_id, seen)

    async def move(
        self, game_id: str, user_id: int, move: Move, zone: str = "UTC"
    ) -> tuple[Game[Run], tuple[Event, ...]]:
        def step(run: Run) -> tuple[Run, tuple[Event, ...]]:
            _check_owner(run, user_id)
            race, events = apply(run.race, move, self._rng)
            if race is run.race:
                return run, events
            return Run(run.day, race, is_seen=True, is_late=self._is_late(run, zone)), events

        return await self._games.move(game_id, step)

    async def own(self, game_id: str, user_id: int) -> Run:
        run = (await self._games.load(game_id)).state
        _check_owner(run, user_id)
        return run

    async def ranking(self, run: Run, zone: str) -> Ranking:
        if self._is_late(run, zone):
            return Ranking.LATE
        async with self._database.transaction() as transaction:
            saved = await saved_run(transaction, run.player, run.day)
        is_ranked = saved and saved.ranked and not run.race.hinted
        return Ranking.RANKED if is_ranked else Ranking.HELPED

    async def unfinished(self, user_id: int, day: date) -> Game[Run] | None:
        async with self._database.transaction() as transaction:
            saved = await saved_run(transaction, user_id, day)
        if not (saved and saved.game_id and saved.seconds is None):
            return None
        try:
            game = await self._games.load(saved.game_id)
        except GameGoneError:
            return None
        return None if DAILY.is_over(game.state) else game

    async def has_unfinished(self, user_id: int, day: date) -> bool:
        """Cheaper than `unfinished`, since it loads no game."""
        runs = daily_runs.c
        its_game = select(runs.game_id).where(runs.user_id == user_id, runs.day == day)
        query = select(~saved_games.c.is_over).where(saved_games.c.id == its_game.scalar_subquery())
        async with self._database.transaction() as transaction:
            return bool(await transaction.scalar(query))

    async def is_shared(self, user_id: int, day: date, guild_id: int | None) -> bool:
        query = select(daily_shares).filter_by(**_share(user_id, day, guild_id))
        async with self._database.transaction() as transaction:
            return (await transaction.execute(query)).first() is not None

    async def mark_as_shared(self, user_id: int, day: date, guild_id: int | None) -> None:
        async with self._database.transaction() as transaction:
            await insert_new(transaction, daily_shares, _share(user_id, day, guild_id))

    async def reveal(self, user_id: int, day: date) -> Cards:
        """A board, for showing any of its sets. Elsewhere on earth it may still be that day."""
        async with self._database.transaction() as transaction:
            await unrank_unless_finished(transaction, user_id, day)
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
                    # If another process has stored a board meanwhile, that one stays.
                    await insert_new(transaction, daily_boards, {"day": day, "cards": cards})

    def _is_late(self, run: Run, zone: str) -> bool:
        # A change of zone can put midnight before the start.
        return (
            run.is_seen
            and self._clock() > max(end_of(run.day, zone), run.race.started_at) + _NIGHT_OWL
        )

    async def _begun(self, user_id: int, today: date) -> Game[Run] | None:
        async with self._database.transaction() as transaction:
            todays = await saved_run(transaction, user_id, today)
        if todays and todays.game_id:
            return await self._games.load(todays.game_id)
        return None

    async def _from_last_night(self, user_id: int, today: date) -> Game[Run] | None:
        game = await self.unfinished(user_id, today - DAY)
        if game and game.state.is_seen:
            is_recent = self._clock() - game.state.race.started_at < _NIGHT_OWL
            return game if is_recent else None
        return None


async def _begin(transaction: Transaction, user_id: int, day: date, game_id: str) -> bool:
    """False if the player has begun this day's run already."""
    statement = insert(transaction, daily_runs).values(SavedRun(user_id, day, game_id)._asdict())
    unless_begun = statement.on_conflict_do_update(
        index_elements=daily_runs.primary_key,
        set_={"game_id": game_id},
        where=daily_runs.c.game_id.is_(None),
    )
    return (await transaction.execute(unless_begun)).rowcount == 1


def _share(user_id: int, day: date, guild_id: int | None) -> dict[str, object]:
    return {"user_id": user_id, "day": day, "guild_id": guild_id or NO_SERVER}


def _check_owner(run: Run, user_id: int) -> None:
    if run.player != user_id:
        raise MoveError(Message("This run is no longer yours. Use /daily play."))
