"""Why someone's own answer to "which card completes the set?" is wrong."""

from bot.cogs.feedback import Feedback
from bot.locales import _, listing, ngettext
from solvers.attempts import Attempt
from solvers.sets.cards import Card, differences
from solvers.sets.names import value_names
from solvers.sets.solve import Completion, Pattern


def feedback(result: Completion, attempt: Attempt) -> Feedback:
    card = attempt.answer
    assert isinstance(card, Card)
    reason = "" if card == result.answer else _wrong_features(result, card)
    return Feedback(attempt, reason)


def _wrong_features(result: Completion, card: Card) -> str:
    wrong = differences(card, result.answer)
    agreed = []
    sentences = []
    for feature in wrong:
        names = value_names(feature, result.board.vocabulary)
        cards = (*result.board.cards, result.answer)
        first, second, right = (names[each.features[feature]] for each in cards)
        if result.patterns[feature] is Pattern.ALL_SAME:
            agreed.append(right)
        else:
            sentences.append(
                _(
                    "After {first} and {second}, the third has to be {right}.",
                    first=first,
                    second=second,
                    right=right,
                )
            )
    if agreed:
        sentences.append(
            _(
                "The two cards agree on {values}, so the third has to as well.",
                values=listing(agreed),
            )
        )
    fault = ngettext(
        "Your card has the wrong {features}.",
        "Your card has the wrong {features}.",
        len(wrong),
        features=listing(feature.label for feature in wrong),
    )
    return " ".join([fault, *sentences])
