"""What a set is, and why some cards are none, for someone who has never played."""

from collections.abc import Sequence

from bot.locales import _, listing, pgettext
from bot.render.pictures import SetPicture
from solvers.messages import Message, Term
from solvers.sets.board import Board
from solvers.sets.cards import Card, Feature
from solvers.sets.modes import closest_pairs, failing_features
from solvers.sets.names import name, value_names
from solvers.sets.solve import check, third_card

WHAT_A_SET_IS = Message(
    "Three cards are a set if their number, colour, shading and shape are each **all the same** "
    "or **all different**."
)

_PLURALS = {
    Feature.NUMBER: Term("SET", "numbers"),
    Feature.COLOUR: Term("SET", "colours"),
    Feature.SHADING: Term("SET", "shadings"),
    Feature.SHAPE: Term("SET", "shapes"),
}


def example(*, all_solid: bool = False) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """A set, and a near miss that has two of its cards."""
    first, second = Card.of((0, 0, 0, 0)), Card.of((1, 0, 0 if all_solid else 1, 1))
    third = third_card(first, second)
    number, _, shading, shape = third.features
    return (first, second, third), (first, second, Card.of((number, 1, shading, shape)))


def worked_example(*, all_solid: bool = False) -> tuple[tuple[str, ...], SetPicture]:
    found, missed = example(all_solid=all_solid)
    lines = (
        _("For example, in the picture below:"),
        _("✓ **A, B and C** are a set. {why}", why=why_a_set(found)),
        _("✗ **D, E and F** are not. {why}", why=what_fails(missed)),
    )
    captions = (pgettext("picture", "A set"), pgettext("picture", "Not a set"))
    return lines, SetPicture((*found, *missed), captions=captions)


def why_a_set(cards: Sequence[Card]) -> str:
    same = [f for f in Feature if len({card.features[f] for card in cards}) == 1]
    values = listing(value_names(feature)[cards[0].features[feature]] for feature in same)
    others = listing(feature.label for feature in Feature if feature not in same)
    return _("All are {values}, and all differ in {features}.", values=values, features=others)


def what_fails(cards: Sequence[Card]) -> str:
    feature, *others = failing_features(tuple(cards))
    values = listing(value_names(feature)[card.features[feature]] for card in cards)
    fault = _(
        "The {features} are {values}, but have to be all the same or all different.",
        features=_PLURALS[feature],
        values=values,
    )
    if not others:
        return fault
    also = _("The same goes for the {features}.", features=listing(each.label for each in others))
    return f"{fault} {also}"


def why_no_set(cards: tuple[Card, ...]) -> str:
    """What fails, and what would be right. Four cards are two pairs."""
    if len(cards) == 4:
        pairs = closest_pairs(cards)
        return _(
            "Both pairs have to need the same card. Paired as well as they can be, "
            "one needs **{one}** and the other **{other}**.",
            one=name(third_card(*pairs[:2])),
            other=name(third_card(*pairs[2:])),
        )
    replacement = check(Board(cards)).replacement
    assert replacement is not None
    place, right = replacement
    swap = _(
        "In place of {wrong}, you need **{right}**.", wrong=name(cards[place]), right=name(right)
    )
    return f"{what_fails(cards)} {swap}"
