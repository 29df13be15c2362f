"""Which card may be played, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from solvers.errors import IllegalError, TooLargeError, listing
from solvers.maumau.cards import Card, Rank, Suit
from solvers.maumau.rules import BASIC, RULE_SETS, Rules

MAX_HAND = 104


class Reason(Enum):
    SAME_RANK = auto()
    SAME_SUIT = auto()
    WISHED_SUIT = auto()
    WILD = auto()
    STACKS_PENALTY = auto()

    NO_MATCH = auto()
    NOT_WISHED = auto()
    WILD_ON_WILD = auto()
    PENALTY_PENDING = auto()

    @property
    def allows(self) -> bool:
        return self.value < Reason.NO_MATCH.value


@dataclass(frozen=True, slots=True)
class Position:
    """Everything that decides which card may come next."""

    top: Card
    rules: Rules = BASIC
    wish: Suit | None = None
    penalty: int = 0

    def __post_init__(self) -> None:
        if self.wish:
            self._require_on_top("wild", "A suit can be wished")
        if self.penalty:
            self._require_on_top("draw_two", "A penalty can be pending")
        if self.penalty < 0 or self.penalty % 2:
            raise IllegalError(
                f"A penalty is 2, 4, 6… cards to draw, so it cannot be {self.penalty}."
            )

    def judge(self, card: Card) -> Reason:
        rules = self.rules
        if self.penalty:
            return Reason.STACKS_PENALTY if card.rank is rules.draw_two else Reason.PENALTY_PENDING
        if card.rank is rules.wild:
            blocked = self.top.rank is rules.wild and not rules.wild_on_wild
            return Reason.WILD_ON_WILD if blocked else Reason.WILD
        if self.wish:
            return Reason.WISHED_SUIT if card.suit is self.wish else Reason.NOT_WISHED
        if card.rank is self.top.rank:
            return Reason.SAME_RANK
        return Reason.SAME_SUIT if card.suit is self.top.suit else Reason.NO_MATCH

    def _require_on_top(self, role: str, subject: str) -> None:
        rank: Rank | None = getattr(self.rules, role)
        if rank is None:
            names = listing((n for n, rules in RULE_SETS.items() if getattr(rules, role)), "or")
            raise IllegalError(
                f"{subject} only under {names} rules, and these are {self.rules.name}."
            )
        if self.top.rank is not rank:
            raise IllegalError(
                f"{subject} only when the table card is one of the {rank.label}s, "
                f"and it is the {self.top.name}."
            )


@dataclass(frozen=True, slots=True)
class Turn:
    """A question: may anything in this hand be played here?"""

    position: Position
    hand: tuple[Card, ...]

    def __post_init__(self) -> None:
        if (size := len(self.hand)) > MAX_HAND:
            raise TooLargeError(f"That hand has {size:,} cards, and the limit is {MAX_HAND}.")


@dataclass(frozen=True, slots=True)
class Check:
    position: Position
    hand: tuple[Card, ...]
    reasons: tuple[Reason, ...]

    @property
    def playable(self) -> list[Card]:
        return [card for card, reason in zip(self.hand, self.reasons, strict=True) if reason.allows]

    @property
    def answer(self) -> bool:
        return any(reason.allows for reason in self.reasons)


def check(position: Position, hand: Sequence[Card]) -> Check:
    return Check(position, tuple(hand), tuple(map(position.judge, hand)))
