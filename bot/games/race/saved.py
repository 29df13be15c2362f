"""The SET race as a saved game."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Annotated, Any

from pydantic import AfterValidator, GetPydanticSchema

from bot.games.game_type import GameType, Json, SavedForm, stand_in, stored_as
from bot.storage import records
from bot.storage.database import Transaction
from solvers.sets.cards import Card
from solvers.sets.game import Claim, Race
from solvers.sets.modes import MODES, Cards, Mode
from solvers.sets.names import spelling

SavedCard = Annotated[Card, stored_as(Card, int)]
SavedCards = tuple[SavedCard, ...]


def _as_pairs(value: Callable[[Any], object]) -> GetPydanticSchema:
    """JSON's keys are text, and a player's id is a number."""
    return stored_as(lambda pairs: {k: value(v) for k, v in pairs}, lambda held: [*held.items()])


class SavedRace(SavedForm):
    mode: Annotated[Mode, stored_as(MODES.__getitem__, attrgetter("name"))]
    starter: int
    started_at: float
    table: tuple[SavedCard | None, ...]
    stock: SavedCards
    taken: tuple[Annotated[tuple[int, SavedCards], AfterValidator(Claim._make)], ...]
    picks: Annotated[Mapping[int, Cards], _as_pairs(lambda cards: tuple(map(Card, cards)))]
    locked_until: Annotated[Mapping[int, float], _as_pairs(float)]
    misses: int
    hint: SavedCards
    hinted: bool
    ended_at: float | None
    called_off: bool


class RaceType(GameType[Race]):
    name = "race"

    def dump(self, state: Race) -> Json:
        return SavedRace.of(state).dump()

    def load(self, saved: Json) -> Race:
        return Race(**dict(SavedRace.model_validate(saved)))

    def players(self, state: Race) -> set[int]:
        return {player for player in (state.starter, *state.picks) if player > 0}

    def is_over(self, state: Race) -> bool:
        return state.ended_at is not None

    async def record(self, transaction: Transaction, state: Race) -> None:
        assert state.ended_at is not None
        scorers = {claim.player for claim in state.taken}
        seconds = None if state.hinted or state.called_off else state.ended_at - state.started_at
        alone, together = (seconds, None) if len(scorers) == 1 else (None, seconds)
        results = [
            records.Record(
                player,
                self.name,
                state.mode.name,
                wins=int(player in winners(state)),
                sets=sets,
                best_alone=alone if sets else None,
                best_together=together if sets else None,
            )
            for player, sets in state.scores
            if player > 0 and scorers
        ]
        await records.add(transaction, results)

    def export(self, state: Race, user_id: int) -> Json:
        return {
            "mode": state.mode.name,
            "started_by_you": state.starter == user_id,
            "started_at": state.started_at,
            "ended_at": state.ended_at,
            "sets": [
                list(map(spelling, claim.cards)) for claim in state.taken if claim.player == user_id
            ],
            "picks": list(map(spelling, state.picks.get(user_id, ()))),
            "locked_until": state.locked_until.get(user_id),
        }

    def forget(self, state: Race, user_id: int) -> Race:
        nobody = stand_in([state.starter, *state.picks])

        def renamed(player: int) -> int:
            return nobody if player == user_id else player

        return replace(
            state,
            starter=renamed(state.starter),
            taken=tuple(Claim(renamed(player), cards) for player, cards in state.taken),
            picks={renamed(player): cards for player, cards in state.picks.items()},
            locked_until={renamed(player): until for player, until in state.locked_until.items()},
        )


RACE = RaceType()


def winners(race: Race) -> list[int]:
    """It takes an opponent and a finished game to win. A tie is a win for each."""
    scores = race.scores
    if len(scores) < 2 or race.called_off:
        return []
    return [player for player, sets in scores if sets == scores[0][1]]
