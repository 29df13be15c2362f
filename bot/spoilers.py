"""What an answer tells of a board, and what a game can say against telling it."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from solvers.sets.board import Board, CodeBoard


class Told(Enum):
    """The most that an answer tells of a board."""

    CARDS = auto()
    COUNT = auto()
    SETS = auto()
    """Which cards are in a set, or that some are not."""


class Disclosure(NamedTuple):
    board: Board | CodeBoard
    told: Told


class Cost(NamedTuple):
    question: str
    consequence: str
    agreement: str
    """The label of the button that accepts it."""


class Spoiler(Protocol):
    """A disclosure that would spoil a game."""

    @property
    def why_private(self) -> str: ...

    async def cost_for(self, user_id: int) -> Cost | None:
        """None if this user has nothing to lose by seeing it."""

    async def charge(self, user_id: int) -> None: ...


SpoilerCheck = Callable[[Disclosure], Iterable[Spoiler]]
"""Every board passes it, so it has only memory to go by. It may be called in a thread."""
