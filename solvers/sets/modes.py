"""The ways to race: what is dealt, and what counts as a claim."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from solvers.sets.cards import DECK, Card, Feature, differences
from solvers.sets.solve import Pattern, find_sets, patterns, third_card

PUZZLE_SETS = 6

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Mode:
    name: str
    deck: Cards = DECK
    dealt: int = 12
    claim_size: int = 3
    fixed: bool = False
    """The cards stay on the table, and every set among them is to be found."""
    chained: bool = False
    lockout: float = 5
    """Seconds for which a wrong claim keeps a player out."""

    @property
    def most_sets(self) -> int:
        """How many claims a whole game can hold."""
        if self.fixed:
            return PUZZLE_SETS
        if self.chained:  # the first set takes three new cards, and each later one takes two
            return (len(self.deck) - 1) // 2
        return len(self.deck) // self.claim_size


CLASSIC = Mode("classic")
JUNIOR = Mode("junior", tuple(card for card in DECK if card.features[Feature.SHADING] == 0), 9)
PUZZLE = Mode("puzzle", fixed=True)
CHAIN = Mode("chain", chained=True)
ULTRA = Mode("ultra", claim_size=4)
MODES = {mode.name: mode for mode in (CLASSIC, JUNIOR, PUZZLE, CHAIN, ULTRA)}


def claims(mode: Mode, cards: Sequence[Card], links: Cards = ()) -> Iterator[Cards]:
    """All that can be claimed among the cards. With `links`, one of those must be in it."""
    if links:
        completed = ((third_card(a, b), a, b) for a, b in combinations(cards, 2))
        return (triple for triple in completed if triple[0] in links)
    if mode.claim_size == 4:
        return _ultra_sets(cards)
    return (tuple(cards[place] for place in found) for found in find_sets(cards))


def failing_features(cards: Cards) -> tuple[Feature, ...]:
    """Why these are no set. Of four cards, why the two pairs that come closest do not agree."""
    if len(cards) == 3:
        found = patterns([card.features for card in cards])
        return tuple(feature for feature in Feature if found[feature] is Pattern.TWO_AND_ONE)
    return _disagreements(closest_pairs(cards))


def closest_pairs(cards: Cards) -> Cards:
    """Four cards, ordered so that the first two and the last two need the most alike cards."""
    a, b, c, d = cards
    return min(((a, b, c, d), (a, c, b, d), (a, d, b, c)), key=lambda way: len(_disagreements(way)))


def hard_sets(cards: Sequence[Card]) -> int:
    """How many of the sets differ in all four features, the kind that people find last."""
    return sum(
        Pattern.ALL_SAME not in patterns([cards[place].features for place in found])
        for found in find_sets(cards)
    )


def puzzle_board(rng: random.Random, hard: int | None = None) -> Cards:
    """Twelve cards with exactly six sets, `hard` of them of the hardest kind if that is given."""

    def distance(cards: list[Card]) -> int:
        off_by = abs(len(find_sets(cards)) - PUZZLE_SETS)
        if hard is not None:
            off_by += abs(hard_sets(cards) - hard)
        return off_by

    # Dealing until it fits would take seconds for the hardest boards, so swap a card at a time.
    cards = rng.sample(DECK, PUZZLE.dealt)
    off_by = distance(cards)
    while off_by:
        changed = cards.copy()
        unused = [card for card in DECK if card not in cards]
        changed[rng.randrange(len(cards))] = rng.choice(unused)
        new_off_by = distance(changed)
        if new_off_by <= off_by or rng.random() < 0.01:  # a rare step back leaves a dead end
            cards, off_by = changed, new_off_by
    return tuple(rng.sample(cards, len(cards)))


def _disagreements(pairs: Cards) -> tuple[Feature, ...]:
    return differences(third_card(*pairs[:2]), third_card(*pairs[2:]))


def _ultra_sets(cards: Sequence[Card]) -> Iterator[Cards]:
    pairs_by_third: dict[Card, list[Cards]] = {}
    for pair in combinations(cards, 2):
        earlier = pairs_by_third.setdefault(third_card(*pair), [])
        yield from (other + pair for other in earlier)
        earlier.append(pair)
