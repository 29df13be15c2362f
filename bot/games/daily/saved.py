"""A run at the daily puzzle as a saved game."""

from dataclasses import dataclass, replace
from datetime import date
from operator import attrgetter
from typing import Annotated

from bot.games.daily import streaks
from bot.games.daily.queries import runs
from bot.games.daily.queries.runs import SavedRun
from bot.games.game_type import GameType, Json, stored_as
from bot.games.race.saved import RACE, SavedRace
from bot.storage.database import Transaction
from solvers.sets.game import Race
from solvers.sets.modes import Mode

PENALTY = 10
"""Seconds for a wrong claim. There are only 220 triples to try."""
MODE = Mode("daily", fixed=True, lockout=0)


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
        """Of a finished run, with the penalties. Negative if the clock was set back meanwhile."""
        assert self.race.ended_at is not None
        elapsed = self.race.ended_at - self.race.started_at
        return elapsed if elapsed < 0 else elapsed + PENALTY * self.race.misses


class SavedDaily(SavedRace):
    mode: Annotated[Mode, stored_as(lambda _: MODE, attrgetter("name"))]
    day: date
    is_seen: bool


class DailyType(GameType[Run]):
    name = "daily"

    def dump(self, state: Run) -> Json:
        return SavedDaily.of(state.race, day=state.day, is_seen=state.is_seen).dump()

    def load(self, saved: Json) -> Run:
        fields = dict(SavedDaily.model_validate(saved))
        day, is_seen = fields.pop("day"), fields.pop("is_seen")
        return Run(day, Race(**fields), is_seen)

    def without_times_after(self, state: Run, moment: float) -> Run:
        return replace(state, race=RACE.without_times_after(state.race, moment))

    def players(self, state: Run) -> set[int]:
        return RACE.players(state.race)

    def is_over(self, state: Run) -> bool:
        return RACE.is_over(state.race)

    async def record(self, transaction: Transaction, state: Run) -> None:
        race, player = state.race, state.player
        if state.is_late:
            await runs.unrank_unless_finished(transaction, player, state.day)
            return
        result = SavedRun(
            player, state.day, None, state.seconds, race.misses, ranked=not race.hinted
        )
        await runs.finish(transaction, result)
        await streaks.recount(transaction, player, state.day)

    def export(self, state: Run, user_id: int) -> Json:
        return {"day": str(state.day), **RACE.export(state.race, user_id)}

    def forget(self, state: Run, user_id: int) -> Run:
        return replace(state, race=RACE.forget(state.race, user_id))


DAILY = DailyType()
