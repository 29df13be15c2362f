"""What loading, saving and showing need to know of each type of game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import BaseModel, GetPydanticSchema
from pydantic_core import core_schema

from bot.storage.database import Transaction

Json = dict[str, Any]
State = TypeVar("State")


class SavedForm(BaseModel):
    """A state's fields as they are stored."""

    @classmethod
    def of(cls, state: object, **others: Any) -> Self:  # noqa: ANN401
        fields = {name: getattr(state, name) for name in cls.model_fields.keys() - others.keys()}
        return cls.model_construct(**fields, **others)

    def dump(self) -> Json:
        return self.model_dump(mode="json")


def stored_as(read: Callable[[Any], object], write: Callable[[Any], object]) -> GetPydanticSchema:
    """An annotation for a field whose stored form is not its natural one."""
    writer = core_schema.plain_serializer_function_ser_schema(write)
    schema = core_schema.no_info_plain_validator_function(read, serialization=writer)
    return GetPydanticSchema(lambda *_: schema)


class GameType(ABC, Generic[State]):
    name: ClassVar[str]
    format: ClassVar[int] = 1
    """Raise this when `dump` changes, and keep `load` able to read every earlier one."""
    most_in_memory: ClassVar[int | None] = None
    """For how many games we remember the messages to edit. None is all that are being played."""

    @abstractmethod
    def dump(self, state: State) -> Json: ...

    @abstractmethod
    def load(self, saved: Json) -> State: ...

    @abstractmethod
    def players(self, state: State) -> set[int]:
        """Every Discord id that the state holds."""

    def named_players(self, state: State) -> set[int]:
        """Those whose display names are stored, since boards or standings show them."""
        return self.players(state)

    def is_private(self, state: State) -> bool:
        """Whether only the user who started it sees the board."""
        return False

    def owner(self, state: State) -> int | None:
        """The user whose language and palette the board has, if it is not the guild's."""
        return None

    def is_over(self, state: State) -> bool:
        return False

    async def record(self, transaction: Transaction, state: State) -> None:
        """Write the results, once, in the transaction that saves the last move."""
        return

    def contestants(self, state: State) -> dict[int, bool]:
        """The people who played a finished game to its end, each with whether they won it."""
        return {}

    @abstractmethod
    def export(self, state: State, user_id: int) -> Json:
        """The user's own part, without anything that the game hides from them."""

    @abstractmethod
    def forget(self, state: State, user_id: int, now: float) -> State:
        """The same game, playable for the others, without this id.

        Raise `GameGoneError` to have the whole game deleted instead.
        """


def stand_in(ids: Iterable[int]) -> int:
    """An id for a player who has been forgotten. Discord's ids are positive, so these are not."""
    return min([0, *ids]) - 1
