"""The usual mistakes in completing a set, and questions and test cases that bring them out."""

import random
from collections.abc import Callable
from functools import partial

from solvers.practice import RANDOM_CASES, JudgeCase, Question, catching, shuffled
from solvers.sets.cards import DECK, Card, Feature, differences
from solvers.sets.solve import third_card

Pair = tuple[Card, Card]

_DIFFERING_FEATURES = (1, 2, 2, 3, 4)
"""At each level. The more features differ, the harder people find a set."""


def _answer(pair: Pair) -> Card:
    return third_card(*pair)


def _changes_what_agrees(pair: Pair) -> Card:
    values = list(_answer(pair).features)
    for feature in Feature:
        if feature not in differences(*pair):
            values[feature] = (values[feature] + 1) % 3
    return Card.of(values)


def _overlooks(feature: Feature, pair: Pair) -> Card:
    values = list(_answer(pair).features)
    values[feature] = pair[0].features[feature]
    return Card.of(values)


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
    second = rng.choice(seconds)
    pair, swapped = (first, second), (second, first)
    right = _answer(pair)
    mistaken = [wrong(each) for wrong in MISTAKES.values() for each in (pair, swapped)]
    near = [card for card in DECK if len(differences(card, right)) == 1]
    wrong_ones: list[Card] = []
    for card in [*shuffled(mistaken, rng), *shuffled(near, rng)]:
        if card not in (right, first, second, *wrong_ones):
            wrong_ones.append(card)
    return Question(pair, tuple(shuffled([right, *wrong_ones[:2]], rng)))


def cases(rng: random.Random) -> list[JudgeCase[Pair]]:
    first, last = DECK[0], DECK[-1]
    pairs = ((first, card) for card in DECK[1:])
    return [
        *catching(MISTAKES, _answer, pairs, lambda pair: len(differences(*pair))),
        JudgeCase("No feature differs.", (last, last)),
        JudgeCase("Every feature differs.", (first, last)),
        *(
            JudgeCase("A random case.", (rng.choice(DECK), rng.choice(DECK)))
            for _ in range(RANDOM_CASES)
        ),
    ]
