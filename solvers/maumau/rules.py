"""A way to play, as one frozen value: what each rank does, and a few switches."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from solvers.errors import IllegalError
from solvers.maumau.cards import DECK, PlayingCard, Rank
from solvers.maumau.effects import Effect
from solvers.maumau.names import plural
from solvers.messages import Message, Term

HOUSE = "house"
"""The name of all rules that a user or a server has saved."""
HOUSE_TITLE = Message("House rules")
MOST_SEATS = 6
MAU_PENALTY = 2
"""The cards that it costs to forget to say Mau."""
LOWEST_RANKS = {32: Rank.SEVEN, 36: Rank.SIX, 52: Rank.TWO}
"""For each size of deck."""

_GAMES = {
    "basic": Term("game", "Basic"),
    "maumau": Term("game", "Mau-Mau"),
    "crazy8": Term("game", "Crazy Eights"),
}


class Owner(StrEnum):
    USER = "user"
    SERVER = "server"


@dataclass(frozen=True)
class Rules:
    """Saved games and house rules store these fields, so a new one needs a default."""

    base: str
    """The name of the rule set that these are, or that house rules were made from."""
    owner: Owner | None = None
    """Whose house rules these are."""
    lowest: Rank = Rank.TWO
    effects: Mapping[Rank, Effect] = field(default_factory=dict, hash=False)
    no_finish_on: frozenset[Rank] = frozenset()
    """The ranks that may not be played as the last card of a hand."""
    wild_on_wild: bool = True
    stacking: bool = True
    """Whether a penalty can be passed on with a card of the same rank."""
    play_after_penalty: bool = False
    draw_until_fits: bool = False
    say_mau: bool = False
    dealt: int = 5
    dealt_to_two: int = 5

    def __post_init__(self) -> None:
        if missing := [rank for rank in self.special if rank not in self.ranks]:
            raise IllegalError(
                Message(
                    "A {size}-card deck has no {ranks}, so they can have no rule of their own. "
                    "Choose a larger deck or another rank.",
                    size=len(self.deck),
                    ranks=plural(missing[0]),
                )
            )
        if len(self.special) == len(self.ranks):
            raise IllegalError(Message("One rank has to stay ordinary, for the first table card."))
        if len(self.ranks_with(Effect.WILD)) > 1:
            raise IllegalError(Message("Only one rank can be wild."))
        for dealt in (self.dealt, self.dealt_to_two):
            if not 1 <= dealt <= self.most_dealt:
                raise IllegalError(
                    Message(
                        "A {size}-card deck can deal 1 to {most} cards each and still leave "
                        "enough to draw, so it cannot deal {dealt}.",
                        size=len(self.deck),
                        most=self.most_dealt,
                        dealt=dealt,
                    )
                )

    @property
    def name(self) -> str:
        return HOUSE if self.owner else self.base

    @property
    def title(self) -> str:
        return HOUSE_TITLE if self.owner else self.game

    @property
    def game(self) -> str:
        """The title of the base."""
        return _GAMES[self.base]

    @property
    def ranks(self) -> list[Rank]:
        """Those that the deck has."""
        ranks = list(Rank)
        return ranks[ranks.index(self.lowest) :]

    @cached_property
    def deck(self) -> tuple[PlayingCard, ...]:
        ranks = self.ranks
        return tuple(card for card in DECK if card.rank in ranks)

    @cached_property
    def special(self) -> tuple[Rank, ...]:
        """The ranks that have a rule of their own, from low to high."""
        return tuple(rank for rank in Rank if rank in self.effects or rank in self.no_finish_on)

    @cached_property
    def wild(self) -> Rank | None:
        return next(iter(self.ranks_with(Effect.WILD)), None)

    def ranks_with(self, effect: Effect) -> list[Rank]:
        return [rank for rank in self.special if self.effects.get(rank) is effect]

    def penalty(self, rank: Rank) -> int:
        """How many cards this rank makes the next player draw. For most it is 0."""
        return self.effects[rank].penalty if rank in self.effects else 0

    @property
    def penalty_ranks(self) -> list[Rank]:
        return [rank for rank in self.special if self.penalty(rank)]

    @property
    def most_dealt(self) -> int:
        """The deck has to hold two hands, the table card, and a hand's worth of stock."""
        return (len(self.deck) - 1) // 3

    @property
    def most_seats(self) -> int:
        """As many as can be dealt to, with the table card and a hand's worth of stock left."""
        return min(MOST_SEATS, (len(self.deck) - 1) // self.dealt - 1)

    def changed_by(self, owner: Owner, **changes: Any) -> "Rules":  # noqa: ANN401
        """These as house rules. A number of cards to deal holds for any number of players."""
        if "dealt" in changes:
            changes.setdefault("dealt_to_two", changes["dealt"])
        return replace(self, owner=owner, **changes)


BASIC = Rules("basic")
"""The judge's."""
MAUMAU = Rules(
    "maumau",
    lowest=Rank.SEVEN,
    effects={Rank.SEVEN: Effect.DRAW_2, Rank.EIGHT: Effect.SKIP, Rank.JACK: Effect.WILD},
    wild_on_wild=False,
    say_mau=True,
)
CRAZY8 = Rules("crazy8", effects={Rank.EIGHT: Effect.WILD}, dealt_to_two=7)
REAL_GAMES = (MAUMAU, CRAZY8)
RULE_SETS = {rules.name: rules for rules in (BASIC, *REAL_GAMES)}


class SavedRules(NamedTuple):
    """The house rules of one user, and of the server that they are in."""

    own: Rules | None
    server: Rules | None

    def in_force(self, default: Rules) -> Rules:
        """The rules that hold here, for checks and games alike."""
        return self.server or self.own or default

    def of(self, owner: Owner) -> Rules | None:
        return self.own if owner is Owner.USER else self.server

    def owner_to_change(self, *, is_manager: bool) -> Owner | None:
        """Whose rules a change goes to. None if a manager has to choose."""
        if not is_manager:
            return Owner.USER
        return Owner.SERVER if self.server else None

    def starting_point(self, owner: Owner) -> Rules:
        """The rules that a change is made to: the owner's, or else those in force."""
        return self.of(owner) or self.in_force(MAUMAU)

    def with_rules(self, owner: Owner, rules: Rules | None) -> "SavedRules":
        if owner is Owner.USER:
            return SavedRules(rules, self.server)
        return SavedRules(self.own, rules)
