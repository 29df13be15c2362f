"""A way to play, as one frozen value."""

from dataclasses import dataclass

from solvers.maumau.cards import DECK, Card, Rank


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    name: str
    title: str
    deck: tuple[Card, ...] = DECK
    wild: Rank | None = None
    wild_on_wild: bool = True
    draw_two: Rank | None = None
    skip: Rank | None = None
    dealt: int = 5
    dealt_to_two: int = 5
    says_mau: bool = False

    @property
    def most_seats(self) -> int:
        """Up to six, as long as the table card and a hand's worth of stock are left over."""
        return min(6, (len(self.deck) - 1) // self.dealt - 1)


BASIC = Rules("basic", "Basic")
MAUMAU = Rules(
    "maumau",
    "Mau-Mau",
    deck=tuple(card for card in DECK if card.rank.value not in "23456"),
    wild=Rank.JACK,
    wild_on_wild=False,
    draw_two=Rank.SEVEN,
    skip=Rank.EIGHT,
    says_mau=True,
)
CRAZY8 = Rules("crazy8", "Crazy Eights", wild=Rank.EIGHT, dealt_to_two=7)
RULE_SETS = {rules.name: rules for rules in (BASIC, MAUMAU, CRAZY8)}
