"""Questions and test cases that bring out the usual mistakes in completing a set."""

import random
from collections.abc import Callable
from functools import partial

from solvers.practice import RANDOM_CASES, JudgeCase, Question, catching, shuffled
from solvers.sets.cards import DECK, Card, Feature, differences
from solvers.sets.mistakes import MISTAKES, Pair, changes_what_agrees, copies
from solvers.sets.solve import third_card

_DIFFERING_FEATURES = (1, 2, 2, 3, 4)
"""At each level. The more features differ, the harder people find a set."""
_TRAPS: list[Callable[[Pair], Card]] = [
    changes_what_agrees,
    *(partial(copies, feature) for feature in Feature),
]
"""The mistakes that a person makes too. They give a question its wrong choices."""


def _answer(pair: Pair) -> Card:
    return third_card(*pair)


def question(level: int, rng: random.Random) -> Question[Pair, Card]:
    first = rng.choice(DECK)
    seconds = [card for card in DECK if len(differences(first, card)) == _DIFFERING_FEATURES[level]]
    second = rng.choice(seconds)
    pair, swapped = (first, second), (second, first)
    right = _answer(pair)
    mistaken = [wrong(each) for wrong in _TRAPS for each in (pair, swapped)]
    near = [card for card in DECK if len(differences(card, right)) == 1]
    wrong_ones: list[Card] = []
    for card in [*shuffled(mistaken, rng), *shuffled(near, rng)]:
        if card not in (right, first, second, *wrong_ones):
            wrong_ones.append(card)
    return Question(pair, tuple(shuffled([right, *wrong_ones[:2]], rng)))


def cases(rng: random.Random) -> list[JudgeCase[Pair]]:
    first, last = DECK[0], DECK[-1]
    pairs = [(first, card) for card in DECK[1:]] + [(card, first) for card in DECK[1:]]
    pairs.sort(key=lambda pair: len(differences(*pair)))
    return [
        *catching(MISTAKES, _answer, pairs),
        JudgeCase("No feature differs.", (last, last)),
        JudgeCase("Every feature differs.", (first, last)),
        *(
            JudgeCase("A random case.", (rng.choice(DECK), rng.choice(DECK)))
            for _ in range(RANDOM_CASES)
        ),
    ]
