"""A run at the daily puzzle as it is stored: a saved game, and a row that outlives it."""

from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from typing import Annotated, NamedTuple

from sqlalchemy import ColumnElement, select, update

from bot.games.daily import streaks
from bot.games.race.saved import RACE, SavedRace
from bot.saved.game_type import GameType, Json, stored_as
from bot.storage.database import Transaction, insert
from bot.storage.tables import daily_runs
from solvers.sets.game import Race
from solvers.sets.modes import Mode

PENALTY = 10
"""Seconds for a wrong claim. There are only 220 triples to try."""
MODE = Mode("daily", fixed=True, lockout=0)


class Ranking(Enum):
    """How a run that is still open stands."""

    RANKED = auto()
    HELPED = auto()
    """By a hint or by the solution. It still counts for the streak."""
    LATE = auto()


def hard_sets_on(day: date) -> int:
    """How many of the six sets differ in all four features: none on Monday, all on Sunday."""
    return day.weekday()


@dataclass(frozen=True, slots=True)
class Run:
    day: date
    race: Race
    is_seen: bool = False
    is_late: bool = False
    """Whether this move came after the run's time was up. It is for `record`, and is not saved."""

    @property
    def player(self) -> int:
        return self.race.starter

    @property
    def seconds(self) -> float:
        """Of a finished run, with the penalties."""
        assert self.race.ended_at is not None
        return self.race.ended_at - self.race.started_at + PENALTY * self.race.misses


class SavedRun(NamedTuple):
    user_id: int
    day: date
    game_id: str | None = None
    seconds: float | None = None
    """With the penalties. None until the run is finished, and for good if that was too late."""
    misses: int = 0
    ranked: bool = True


class SavedDaily(SavedRace):
    mode: Annotated[Mode, stored_as(lambda _: MODE, lambda mode: mode.name)]
    day: date
    is_seen: bool


class DailyType(GameType[Run]):
    name = "daily"
    format = 3
    most_in_memory = 200  # each tap on a run brings its own token, so little is lost

    def dump(self, state: Run) -> Json:
        return SavedDaily.of(state.race, day=state.day, is_seen=state.is_seen).dump()

    def load(self, saved: Json) -> Run:
        fields = dict(SavedDaily.model_validate(saved))
        day, is_seen = fields.pop("day"), fields.pop("is_seen")
        return Run(day, Race(**fields), is_seen)

    def players(self, state: Run) -> set[int]:
        return RACE.players(state.race)

    def is_over(self, state: Run) -> bool:
        return RACE.is_over(state.race)

    async def record(self, transaction: Transaction, state: Run) -> None:
        race, player = state.race, state.player
        if state.is_late:
            await unrank_unless_finished(transaction, player, state.day)
            return
        ranked = False if race.hinted else daily_runs.c.ranked  # a look at the solution stands
        await transaction.execute(
            update(daily_runs)
            .where(_is_run(player, state.day))
            .values(seconds=state.seconds, misses=race.misses, ranked=ranked)
        )
        await streaks.recount(transaction, player)

    def export(self, state: Run, user_id: int) -> Json:
        return {"day": str(state.day), **RACE.export(state.race, user_id)}

    def forget(self, state: Run, user_id: int, now: float) -> Run:
        return replace(state, race=RACE.forget(state.race, user_id, now))


DAILY = DailyType()


async def saved_run(transaction: Transaction, user_id: int, day: date) -> SavedRun | None:
    row = (await transaction.execute(select(daily_runs).where(_is_run(user_id, day)))).first()
    return SavedRun(*row) if row else None


async def unrank_unless_finished(transaction: Transaction, user_id: int, day: date) -> None:
    looked = SavedRun(user_id, day, ranked=False)
    await transaction.execute(
        insert(transaction, daily_runs)
        .values(looked._asdict())
        .on_conflict_do_update(
            index_elements=daily_runs.primary_key,
            set_={"ranked": False},
            where=daily_runs.c.seconds.is_(None),
        )
    )


def _is_run(user_id: int, day: date) -> ColumnElement[bool]:
    return (daily_runs.c.user_id == user_id) & (daily_runs.c.day == day)
