"""What solutions to "complete the set" usually get wrong."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations, product

from solvers.messages import Message
from solvers.practice import Condition, Mistake
from solvers.sets.cards import Card, Feature, differences
from solvers.sets.names import judge_words
from solvers.sets.solve import third_card

Pair = tuple[Card, Card]

_VALUES = (0, 1, 2)
_ORDERS = list(product([_VALUES], *[list(permutations(_VALUES))] * 3))
"""Each way in which a program may list the features' values. Only the numbers have one order."""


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


def _first_value_unlike(place: int, order: Sequence[Sequence[int]], pair: Pair) -> Card:
    """Where the two differ, it takes the first value that the card in this place lacks."""
    values = list(pair[place].features)
    for feature in differences(*pair):
        values[feature] = next(each for each in order[feature] if each != values[feature])
    return Card.of(values)


def _subtracts_from_three(
    out_of_range: Sequence[int], order: Sequence[Sequence[int]], pair: Pair
) -> Card | None:
    """For equal values, 3 - a - b is 3, 1 or -1. The languages differ on which is an index."""
    for values, first, second in zip(order, pair[0].features, pair[1].features, strict=True):
        if 3 - values.index(first) - values.index(second) in out_of_range:
            return None
    return third_card(*pair)


def _gives_only(part: slice, pair: Pair) -> list[str]:
    return judge_words(third_card(*pair))[part]


def _differ_in(feature: Feature, pair: Pair) -> bool:
    return feature in differences(*pair)


MISTAKES: list[Mistake[Pair]] = [
    Mistake(
        Message("making every feature differ"),
        Message(
            "Where the two cards agree, the third has the same value. Perhaps the test for that "
            "is missing, or compares Java's strings with ==."
        ),
        [changes_what_agrees],
    ),
    Mistake(
        Message("failing where the two cards share a value"),
        Message(
            "Perhaps it computes 3 - a - b with no test for equal values, which can give the "
            "index 3 or -1."
        ),
        [
            partial(_subtracts_from_three, out_of_range, order)
            for out_of_range in ([3], [3, -1], [-1])
            for order in _ORDERS
        ],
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
        Message("The value has to differ from both cards. Perhaps it is tested against only one."),
        [partial(_first_value_unlike, place, order) for place in (0, 1) for order in _ORDERS],
    ),
    Mistake(
        Message("leaving out the first feature"),
        Message("The shape is missing. Perhaps a loop starts at index 1."),
        [partial(_gives_only, slice(1, None))],
    ),
    Mistake(
        Message("leaving out the last feature"),
        Message("The number is missing. Perhaps a loop ends before index 3."),
        [partial(_gives_only, slice(None, -1))],
    ),
    Mistake(
        Message("stopping at the first feature"),
        Message("Only the shape is there. Perhaps it returns from inside the loop."),
        [partial(_gives_only, slice(None, 1))],
    ),
]

CONDITIONS: list[Condition[Pair]] = [
    Condition(
        Message("It is wrong only where the two cards agree in some feature."),
        lambda pair: len(differences(*pair)) < len(Feature),
    ),
    *(
        Condition(
            Message(
                "It is wrong only where the two cards differ in {feature}.", feature=feature.label
            ),
            partial(_differ_in, feature),
        )
        for feature in Feature
    ),
]


def gist(pair: Pair, output: object) -> object:
    """Of a card, the features that are wrong, as each has two wrong values.

    Of a list of words, the words if they are a part of the right card. All else is alike.
    """
    right = third_card(*pair)
    if isinstance(output, Card):
        return differences(output, right)
    if isinstance(output, list) and output and set(output) < set(judge_words(right)):
        return output
    return None
