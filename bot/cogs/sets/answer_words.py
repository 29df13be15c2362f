"""Why someone's own answer to "which card completes the set?" is wrong."""

from bot.cogs.feedback import Feedback
from bot.locales import listing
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
            sentences.append(f"After {first} and {second}, the third has to be {right}.")
    if agreed:
        sentences.append(f"The two cards agree on {listing(agreed)}, so the third has to as well.")
    labels = listing(feature.label for feature in wrong)
    return " ".join([f"Your card has the wrong {labels}.", *sentences])
