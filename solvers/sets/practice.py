"""Questions and test cases that bring out the usual mistakes in completing a set."""

import random
from collections.abc import Callable
from functools import partial

from solvers.practice import RANDOM_CASES, JudgeCase, Question, catching, shuffled
from solvers.sets.cards import DECK, Card, Feature, differences
from solvers.sets.mistakes import MISTAKES, Pair, changes_what_agrees, copies
from solvers.sets.names import judge_words
from solvers.sets.solve import third_card

_DIFFERING_FEATURES = (1, 2, 2, 3, 4)
"""At each level. The more features differ, the harder people find a set."""
_TRAPS: list[Callable[[Pair], Card]] = [
    changes_what_agrees,
    *(partial(copies, feature) for feature in Feature),
]
"""The mistakes that a person makes too. They give a question its wrong choices."""
_BY_WORDS = {" ".join(judge_words(card)): card for card in DECK}

INPUTS = tuple(
    (_BY_WORDS[first], _BY_WORDS[second])
    for first, second in (
        ("SQUIGGLE GREEN STRIPED THREE", "SQUIGGLE GREEN STRIPED ONE"),
        ("SQUIGGLE BLUE SOLID ONE", "DIAMOND BLUE SOLID TWO"),
        ("CIRCLE RED STRIPED THREE", "CIRCLE BLUE EMPTY TWO"),
        ("CIRCLE RED EMPTY ONE", "DIAMOND GREEN STRIPED THREE"),
        ("DIAMOND BLUE SOLID TWO", "CIRCLE GREEN EMPTY TWO"),
        ("DIAMOND GREEN SOLID TWO", "SQUIGGLE BLUE STRIPED THREE"),
        ("SQUIGGLE BLUE EMPTY TWO", "CIRCLE RED EMPTY ONE"),
        ("DIAMOND BLUE STRIPED THREE", "SQUIGGLE RED SOLID THREE"),
        ("CIRCLE GREEN EMPTY TWO", "SQUIGGLE RED SOLID THREE"),
        ("DIAMOND RED STRIPED ONE", "DIAMOND RED STRIPED ONE"),
        ("CIRCLE BLUE STRIPED ONE", "SQUIGGLE GREEN SOLID ONE"),
        ("DIAMOND RED STRIPED ONE", "SQUIGGLE BLUE STRIPED THREE"),
        ("CIRCLE RED STRIPED ONE", "CIRCLE RED SOLID THREE"),
        ("CIRCLE RED SOLID ONE", "CIRCLE BLUE STRIPED ONE"),
        ("SQUIGGLE GREEN SOLID ONE", "SQUIGGLE BLUE SOLID THREE"),
        ("SQUIGGLE BLUE EMPTY ONE", "DIAMOND BLUE SOLID TWO"),
        ("CIRCLE BLUE SOLID THREE", "CIRCLE GREEN SOLID THREE"),
        ("CIRCLE RED STRIPED ONE", "SQUIGGLE RED SOLID ONE"),
        ("DIAMOND BLUE EMPTY TWO", "DIAMOND RED STRIPED ONE"),
        ("CIRCLE BLUE EMPTY ONE", "CIRCLE BLUE SOLID ONE"),
        ("DIAMOND RED SOLID TWO", "CIRCLE GREEN SOLID ONE"),
        ("CIRCLE RED SOLID TWO", "SQUIGGLE RED STRIPED ONE"),
        ("CIRCLE GREEN EMPTY ONE", "SQUIGGLE GREEN EMPTY ONE"),
        ("SQUIGGLE BLUE EMPTY ONE", "SQUIGGLE RED SOLID TWO"),
    )
)
"""To tell the mistakes apart. The first twelve do it by themselves, and the rest make it surer.

Even in the first ten, each feature has all nine ordered pairs of values.
"""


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
        *catching(MISTAKES, _answer, [*pairs, *INPUTS]),
        JudgeCase("No feature differs.", (last, last)),
        JudgeCase("Every feature differs.", (first, last)),
        *(
            JudgeCase("A random case.", (rng.choice(DECK), rng.choice(DECK)))
            for _ in range(RANDOM_CASES)
        ),
    ]
