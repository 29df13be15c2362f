"""A way to play, as one frozen value: what each rank does, and a few switches."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from solvers.errors import IllegalError
from solvers.maumau.cards import DECK, PlayingCard, Rank
from solvers.maumau.effects import Effect, with_effects_moved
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
SWITCHES = ("wild_on_wild", "stacking", "play_after_penalty", "draw_until_fits", "say_mau")
"""The fields of `Rules` that are on or off."""

_GAMES = {
    "basic": Term("game", "Basic"),
    "maumau": Term("game", "Mau-Mau"),
    "crazy8": Term("game", "Crazy Eights"),
}
_MOVABLE = {
    "wild": Effect.WILD,
    "draw_two": Effect.DRAW_2,
    "skip": Effect.SKIP,
    "reverse": Effect.REVERSE,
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
        moves = {_MOVABLE[name]: changes.pop(name) for name in _MOVABLE if name in changes}
        if moves:
            changes["effects"] = with_effects_moved(self.effects, moves)
        return replace(self, owner=owner, **changes)

    @property
    def code(self) -> str:
        """Short enough for a button's id: "crazy8", or "maumau.user.7.728sJw.J.01001.5.5"."""
        if self.owner is None:
            return self.base
        effects = "".join(rank.value + self.effects[rank].code for rank in sorted(self.effects))
        no_finish_on = "".join(rank.value for rank in sorted(self.no_finish_on))
        switches = "".join(f"{getattr(self, switch):d}" for switch in SWITCHES)
        parts = self.lowest.value, effects, no_finish_on, switches, self.dealt, self.dealt_to_two
        return ".".join((self.base, self.owner, *map(str, parts)))

    @staticmethod
    def code_pattern() -> str:
        return r"\w+(?:(?:\.\w*){7})?"

    @staticmethod
    def from_code(code: str) -> "Rules":
        if code in RULE_SETS:
            return RULE_SETS[code]
        base, owner, lowest, effects, no_finish_on, switches, dealt, dealt_to_two = code.split(".")
        pairs = zip(effects[::2], effects[1::2], strict=True)
        return RULE_SETS[base].changed_by(
            Owner(owner),
            lowest=Rank(lowest),
            effects={Rank(rank): Effect.from_code(effect) for rank, effect in pairs},
            no_finish_on=frozenset(map(Rank, no_finish_on)),
            **{switch: digit == "1" for switch, digit in zip(SWITCHES, switches, strict=True)},
            dealt=int(dealt),
            dealt_to_two=int(dealt_to_two),
        )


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

    @property
    def for_games(self) -> Rules:
        return self.server or self.own or MAUMAU

    @property
    def own_can_be_shared(self) -> bool:
        return self.own is not None and self.own.changed_by(Owner.SERVER) != self.server

    def starting_point(self, owner: Owner) -> Rules:
        """The rules that a change is made to: the owner's, or else the others in force."""
        if owner is Owner.USER and self.own:
            return self.own
        return self.for_games

    def with_rules(self, owner: Owner, rules: Rules | None) -> "SavedRules":
        if owner is Owner.USER:
            return SavedRules(rules, self.server)
        return SavedRules(self.own, rules)
