"""The usual mistakes in completing a set, and questions and test cases that bring them out."""

import random
from collections.abc import Callable
from functools import partial

from solvers.practice import RANDOM_CASES, Case, Question, catching
from solvers.sets.cards import DECK, Card, Feature, differences
from solvers.sets.solve import third_card

Pair = tuple[Card, Card]

_DIFFERING_FEATURES = (1, 2, 2, 3, 4)
"""At each level. The more features differ, the harder people find a set."""


def _answer(pair: Pair) -> Card:
    return third_card(*pair)


def _changes_what_agrees(pair: Pair) -> Card:
    values = zip(pair[0].features, _answer(pair).features, strict=True)
    return Card.of((right + 1) % 3 if right == first else right for first, right in values)


def _overlooks(feature: Feature, pair: Pair) -> Card:
    return Card.of((pair[0] if f is feature else _answer(pair)).features[f] for f in Feature)


MISTAKES: dict[str, Callable[[Pair], Card]] = {
    "making every feature differ, even where the two cards agree": _changes_what_agrees,
    **{
        f"copying the {feature.label} from one of the two cards": partial(_overlooks, feature)
        for feature in Feature
    },
}


def mistakes_behind(pair: Pair, card: Card) -> list[str]:
    """A mistake has two wrong values to choose from, so it is known by the features it spoils."""
    right = _answer(pair)
    return [
        name
        for name, wrong in MISTAKES.items()
        if differences(wrong(pair), right) == differences(card, right)
    ]


def question(level: int, rng: random.Random) -> Question[Pair, Card]:
    first = rng.choice(DECK)
    seconds = [card for card in DECK if len(differences(first, card)) == _DIFFERING_FEATURES[level]]
    pair = first, rng.choice(seconds)
    right = _answer(pair)
    mistaken = [wrong(each) for wrong in MISTAKES.values() for each in (pair, pair[::-1])]
    near = [card for card in DECK if len(differences(card, right)) == 1]
    offered = dict.fromkeys([*rng.sample(mistaken, len(mistaken)), *rng.sample(near, len(near))])
    wrong_ones = [card for card in offered if card not in (right, *pair)]
    return Question(pair, tuple(rng.sample([right, *wrong_ones[:2]], 3)))


def cases(rng: random.Random) -> list[Case[Pair]]:
    first, last = DECK[0], DECK[-1]
    pairs = ((first, card) for card in DECK[1:])
    return [
        *catching(MISTAKES, _answer, pairs, lambda pair: len(differences(*pair))),
        Case("No feature differs.", (last, last)),
        Case("Every feature differs.", (first, last)),
        *(
            Case("A random case.", (rng.choice(DECK), rng.choice(DECK)))
            for _ in range(RANDOM_CASES)
        ),
    ]
