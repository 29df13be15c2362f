"""What solutions to "complete the set" usually get wrong, and the inputs that tell which it is."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from solvers.messages import Message
from solvers.practice import Mistake, explaining
from solvers.sets.cards import DECK, Card, Feature, differences
from solvers.sets.names import judge_words
from solvers.sets.solve import third_card

Pair = tuple[Card, Card]


def changes_what_agrees(pair: Pair) -> Card:
    values = list(third_card(*pair).features)
    for feature in Feature:
        if feature not in differences(*pair):
            values[feature] = (values[feature] + 1) % 3
    return Card.of(values)


def copies(feature: Feature, pair: Pair) -> Card:
    values = list(third_card(*pair).features)
    values[feature] = pair[0].features[feature]
    return Card.of(values)


def _first_value_unlike(card: Card, pair: Pair) -> Card:
    """Where the two differ, it takes the first value that this one card lacks."""
    values = list(card.features)
    for feature in differences(*pair):
        values[feature] = 1 if card.features[feature] == 0 else 0
    return Card.of(values)


def _prints_only(part: slice) -> Callable[[Pair], str]:
    return lambda pair: " ".join(judge_words(third_card(*pair))[part])


MISTAKES: list[Mistake[Pair]] = [
    Mistake(
        Message("making every feature differ"),
        Message("Where the two cards agree, the third has the same value. Test for that first."),
        [changes_what_agrees],
    ),
    *(
        Mistake(
            Message("copying the {feature} from one of the two cards", feature=feature.label),
            Message(
                "Where the two cards differ in {feature}, the third has the value that is left.",
                feature=feature.label,
            ),
            [partial(copies, feature)],
        )
        for feature in Feature
    ),
    Mistake(
        Message("copying every feature from the two cards"),
        Message("Where the two cards differ, the third has the value that neither of them has."),
        [lambda pair: pair[0]],
    ),
    Mistake(
        Message("stopping at the first value that one card lacks"),
        Message("The value has to differ from both cards, so test it against each of them."),
        [
            lambda pair: _first_value_unlike(pair[0], pair),
            lambda pair: _first_value_unlike(pair[1], pair),
        ],
    ),
    Mistake(
        Message("a loop that skips the first feature"),
        Message("The shape is missing. Start the loop over the features at index 0."),
        [_prints_only(slice(1, None))],
    ),
    Mistake(
        Message("a loop that skips the last feature"),
        Message(
            "The number is missing. A card has four features, so the loop has to include index 3."
        ),
        [_prints_only(slice(None, -1))],
    ),
    Mistake(
        Message("stopping at the first feature"),
        Message("Return the card only after the loop over all four features."),
        [_prints_only(slice(None, 1))],
    ),
]

_BY_WORDS = {" ".join(judge_words(card)): card for card in DECK}

TELLING_INPUTS = tuple(
    (_BY_WORDS[first], _BY_WORDS[second])
    for first, second in (
        ("CIRCLE RED SOLID ONE", "CIRCLE GREEN EMPTY ONE"),
        ("DIAMOND GREEN STRIPED TWO", "SQUIGGLE GREEN STRIPED THREE"),
        ("SQUIGGLE BLUE EMPTY THREE", "CIRCLE RED STRIPED TWO"),
        ("CIRCLE GREEN SOLID ONE", "DIAMOND BLUE STRIPED THREE"),
        ("DIAMOND BLUE EMPTY TWO", "DIAMOND BLUE SOLID ONE"),
        ("SQUIGGLE RED EMPTY THREE", "DIAMOND BLUE EMPTY ONE"),
        ("CIRCLE BLUE STRIPED THREE", "SQUIGGLE GREEN SOLID THREE"),
        ("DIAMOND GREEN STRIPED ONE", "CIRCLE RED EMPTY TWO"),
    )
)
"""No two mistakes give the same outputs for these. Posted messages show them, so they stay.

Each feature has all six ordered pairs of different values, and agrees twice.
"""


def mistakes_behind(outputs: Sequence[tuple[Pair, object]]) -> list[Mistake[Pair]]:
    return explaining(MISTAKES, outputs, _gist)


def _gist(pair: Pair, output: object) -> object:
    """Of a card, the features that are wrong, as each has two wrong values. Else its words."""
    if isinstance(output, Card):
        return differences(output, third_card(*pair))
    return re.findall(r"[A-Z]{3,}", str(output))
