"""A way to play, as one frozen value."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from solvers.errors import IllegalError
from solvers.maumau.cards import DECK, PlayingCard, Rank
from solvers.maumau.names import plural
from solvers.messages import Listing, Message, Term

HOUSE = "house"
"""The name of all rules that a user or a server has saved."""
HOUSE_TITLE = Message("House rules")
MOST_SEATS = 6

_ROLES = {
    "wild": Term("effect", "wild"),
    "draw_two": Term("effect", "draw two"),
    "skip": Term("effect", "skip"),
    "reverse": Term("effect", "reverse"),
}


class Owner(StrEnum):
    USER = "user"
    SERVER = "server"


@dataclass(frozen=True, slots=True)
class Rules:
    """Saved games and house rules store these fields, so a new one needs a default."""

    base: str
    """The name of the rule set that these are, or that house rules were made from."""
    base_title: str
    owner: Owner | None = None
    """Whose house rules these are."""
    lowest: Rank = Rank.TWO
    wild: Rank | None = None
    draw_two: Rank | None = None
    skip: Rank | None = None
    reverse: Rank | None = None
    wild_on_wild: bool = True
    stacking: bool = True
    say_mau: bool = False
    dealt: int = 5
    dealt_to_two: int = 5
    penalty: int = 2
    """The cards that a `draw_two` costs the next player."""
    mau_penalty: int = 2

    def __post_init__(self) -> None:
        for rank in self.special:
            roles = [words for role, words in _ROLES.items() if getattr(self, role) is rank]
            if len(roles) > 1:
                raise IllegalError(
                    Message(
                        "A rank can have only one effect, and {ranks} would have these: {effects}. "
                        "Give the other to another rank, or to none.",
                        ranks=plural(rank),
                        effects=Listing(roles),
                    )
                )
            if rank < self.lowest:
                raise IllegalError(
                    Message(
                        "The {size}-card deck of {game} has no {ranks}. "
                        "For 52 cards, start from the base basic or crazy8.",
                        size=len(self.deck),
                        game=self.game,
                        ranks=plural(rank),
                    )
                )
        # Two hands, the table card, and a hand's worth of stock.
        most = (len(self.deck) - 1) // 3
        if not 1 <= self.dealt <= most:
            raise IllegalError(
                Message(
                    "A {size}-card deck can deal 1 to {most} cards each and still leave "
                    "enough to draw, so it cannot deal {dealt}.",
                    size=len(self.deck),
                    most=most,
                    dealt=self.dealt,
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
        """The base's title as a term. Once stored, `base_title` is plain English."""
        return RULE_SETS[self.base].base_title

    @property
    def deck(self) -> tuple[PlayingCard, ...]:
        return _deck(self.lowest)

    @property
    def special(self) -> list[Rank]:
        """The ranks that have an effect."""
        return [rank for rank in self._ranks_by_role if rank is not None]

    @property
    def _ranks_by_role(self) -> list[Rank | None]:
        return [getattr(self, role) for role in _ROLES]

    @property
    def most_seats(self) -> int:
        """As many as can be dealt to, with the table card and a hand's worth of stock left."""
        return min(MOST_SEATS, (len(self.deck) - 1) // self.dealt - 1)

    def changed_by(self, owner: Owner, **changes: Any) -> "Rules":  # noqa: ANN401
        """These as house rules. A number of cards to deal holds for any number of players."""
        if "dealt" in changes:
            changes.setdefault("dealt_to_two", changes["dealt"])
        return replace(self, owner=owner, **changes)

    @property
    def code(self) -> str:
        """Short enough for a button's id: "crazy8", or "maumau.user.J.7..A.0.1.1.5.5"."""
        if self.owner is None:
            return self.base
        ranks = (rank.value if rank else "" for rank in self._ranks_by_role)
        numbers = self.wild_on_wild, self.stacking, self.say_mau, self.dealt, self.dealt_to_two
        return ".".join((self.base, self.owner, *ranks, *(f"{each:d}" for each in numbers)))

    @staticmethod
    def code_pattern() -> str:
        return r"[\w.-]+"

    @staticmethod
    def from_code(code: str) -> "Rules":
        if code in RULE_SETS:
            return RULE_SETS[code]
        base, owner, *ranks, wild_on_wild, stacking, say_mau, dealt, dealt_to_two = code.split(".")
        roles = zip(_ROLES, ranks, strict=True)
        return RULE_SETS[base].changed_by(
            Owner(owner),
            **{role: Rank(rank) if rank else None for role, rank in roles},
            wild_on_wild=wild_on_wild == "1",
            stacking=stacking == "1",
            say_mau=say_mau == "1",
            dealt=int(dealt),
            dealt_to_two=int(dealt_to_two),
        )


@cache
def _deck(lowest: Rank) -> tuple[PlayingCard, ...]:
    return tuple(card for card in DECK if not card.rank < lowest)


BASIC = Rules("basic", Term("game", "Basic"))
"""The judge's."""
MAUMAU = Rules(
    "maumau",
    Term("game", "Mau-Mau"),
    lowest=Rank.SEVEN,
    wild=Rank.JACK,
    wild_on_wild=False,
    draw_two=Rank.SEVEN,
    skip=Rank.EIGHT,
    say_mau=True,
)
CRAZY8 = Rules("crazy8", Term("game", "Crazy Eights"), wild=Rank.EIGHT, dealt_to_two=7)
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
