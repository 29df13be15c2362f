"""What has happened in a deal of Mau-Mau, as everyone at the table has seen it."""

from enum import StrEnum
from typing import NamedTuple

from solvers.maumau.cards import PlayingCard, Suit


class Action(StrEnum):
    PLAYED = "played"
    SAID_MAU = "said mau"
    FORGOT_MAU = "forgot mau"
    DREW = "drew"
    PAID = "paid"
    PASSED = "passed"
    SKIPPED = "skipped"
    REVERSED = "reversed"
    HURRIED = "hurried"
    REPLACED = "replaced"


TAKEOVERS = (Action.HURRIED, Action.REPLACED)
"""Each opens a turn that the computer plays for a person, who is too slow or has left."""


class Event(NamedTuple):
    """What everyone at the table sees happen."""

    seat: int
    action: Action
    top: PlayingCard
    """The table card afterwards, and with `wish`, the suit named for it."""
    wish: Suit | None = None
    drawn: int = 0


class PastTurn(NamedTuple):
    """The events of one seat that follow each other in the log. A takeover starts a new one."""

    seat: int
    events: tuple[Event, ...]

    @property
    def opening(self) -> Action:
        return self.events[0].action

    @property
    def is_own(self) -> bool:
        """Whether the seat's player had a say in it."""
        return self.opening not in (Action.SKIPPED, *TAKEOVERS)
