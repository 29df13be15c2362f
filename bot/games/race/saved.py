"""The SET race as a saved game."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, GetPydanticSchema

from bot.saved.game_type import GameType, Json, SavedForm, stand_in, stored_as
from bot.storage import records
from bot.storage.database import Transaction
from solvers.messages import Message
from solvers.sets.cards import Card
from solvers.sets.game import Race, TakenSet
from solvers.sets.modes import MODES, Cards, Mode
from solvers.sets.names import spelling

T = TypeVar("T")

SavedCard = Annotated[Card, stored_as(Card, int)]
SavedCards = tuple[SavedCard, ...]


def _as_pairs(read_value: Callable[[Any], object]) -> GetPydanticSchema:
    """A mapping by player is stored as a list of pairs, since JSON's keys cannot be numbers."""
    return stored_as(
        read=lambda pairs: {player: read_value(value) for player, value in pairs},
        write=lambda by_player: list(by_player.items()),
    )


CardsByPlayer = Annotated[Mapping[int, Cards], _as_pairs(lambda cards: tuple(map(Card, cards)))]
CountByPlayer = Annotated[Mapping[int, int], _as_pairs(int)]


class SavedRace(SavedForm):
    mode: Annotated[Mode, stored_as(lambda name: MODES[name], lambda mode: mode.name)]
    starter: int
    started_at: float
    table: tuple[SavedCard | None, ...]
    stock: SavedCards
    taken: tuple[Annotated[tuple[int, SavedCards], AfterValidator(TakenSet._make)], ...]
    picks: CardsByPlayer
    locked_until: Annotated[Mapping[int, float], _as_pairs(float)]
    misses: int
    hint: SavedCards
    hinted: bool
    ended_at: float | None
    called_off: bool
    ended_by: int | None = None
    target: int | None = None
    free_misses_used: CountByPlayer = Field(default_factory=dict)
    pick_counts: CountByPlayer = Field(default_factory=dict)
    hinted_by: tuple[int, ...] = ()


class RaceType(GameType[Race]):
    name = "race"
    format = 4

    def dump(self, state: Race) -> Json:
        return SavedRace.of(state).dump()

    def load(self, saved: Json) -> Race:
        return Race(**dict(SavedRace.model_validate(saved)))

    def players(self, state: Race) -> set[int]:
        return {player for player in _ids(state) if player > 0}

    def is_over(self, state: Race) -> bool:
        return state.ended_at is not None

    async def record(self, transaction: Transaction, state: Race) -> None:
        assert state.ended_at is not None
        seconds = None if why_no_best_time(state) else state.ended_at - state.started_at
        is_alone = len(state.scores) == 1
        results = [
            records.Record(
                player,
                self.name,
                state.mode.name,
                wins=int(player in winners(state)),
                sets=sets,
                best_alone=seconds if sets and is_alone else None,
                best_together=seconds if sets and not is_alone else None,
            )
            for player, sets in state.scores
            if player > 0 and state.taken
        ]
        await records.add(transaction, results)

    def contestants(self, state: Race) -> dict[int, bool]:
        if state.called_off:
            return {}
        return {player: player in winners(state) for player, _ in state.scores if player > 0}

    def export(self, state: Race, user_id: int) -> Json:
        return {
            "mode": state.mode.name,
            "started_by_you": state.starter == user_id,
            "started_at": state.started_at,
            "ended_at": state.ended_at,
            "ended_by_you": state.ended_by == user_id,
            "sets": [
                list(map(spelling, claim.cards)) for claim in state.taken if claim.player == user_id
            ],
            "picks": list(map(spelling, state.picks.get(user_id, ()))),
            "locked_until": state.locked_until.get(user_id),
            "cards_picked": state.pick_counts.get(user_id, 0),
            "took_a_hint": user_id in state.hinted_by,
        }

    def forget(self, state: Race, user_id: int, now: float) -> Race:
        nobody = stand_in(_ids(state))

        def renamed(player: int) -> int:
            return nobody if player == user_id else player

        def rekeyed(by_player: Mapping[int, T]) -> dict[int, T]:
            return {renamed(player): value for player, value in by_player.items()}

        return replace(
            state,
            starter=renamed(state.starter),
            taken=tuple(TakenSet(renamed(player), cards) for player, cards in state.taken),
            picks=rekeyed(state.picks),
            locked_until=rekeyed(state.locked_until),
            free_misses_used=rekeyed(state.free_misses_used),
            pick_counts=rekeyed(state.pick_counts),
            hinted_by=tuple(renamed(player) for player in state.hinted_by),
            ended_by=renamed(state.ended_by) if state.ended_by else None,
        )


RACE = RaceType()


def _ids(race: Race) -> list[int]:
    ids = [race.starter, *race.picks, *race.hinted_by]
    if race.ended_by:
        ids.append(race.ended_by)
    return ids


def why_no_best_time(race: Race) -> Message | None:
    if race.called_off:
        return Message("It was ended early, so this is no best time.")
    if race.is_at_target:
        return Message("It was a short race, so this is no best time.")
    if race.hinted:
        return Message("A hint was used, so this is no best time.")
    return None


def winners(race: Race) -> list[int]:
    """It takes a finished game, and an opponent who took part. A tie is a win for each."""
    scores = race.scores
    if len(scores) < 2 or race.called_off:
        return []
    most = max(sets for _, sets in scores)
    return [player for player, sets in scores if sets == most]
