"""The words for "why is my answer wrong?"."""

from dataclasses import replace

from bot.cogs.maumau import words as maumau
from bot.ui.reply import Reply
from solvers.attempts import Attempt
from solvers.errors import listing
from solvers.flip.solve import Solution
from solvers.maumau.cards import Card as PlayingCard
from solvers.maumau.solve import Check
from solvers.sets.cards import Card, differences
from solvers.sets.names import name, value_names
from solvers.sets.solve import Completion, Pattern


def with_attempt(reply: Reply, attempt: Attempt | None) -> Reply:
    """Right under the answer, since this is what the asker came for."""
    return replace(reply, reason=(judgement(attempt), *reply.reason)) if attempt else reply


def judgement(attempt: Attempt) -> str:
    if attempt.is_right:
        return f"✓ Your answer, **{_written(attempt)}**, is right."
    return f"✗ Your answer, **{_written(attempt)}**, is wrong. {why_wrong(attempt)}"


def why_wrong(attempt: Attempt) -> str:
    match attempt:
        case Attempt(Completion() as completion, Card() as card):
            why = _wrong_features(completion, card)
        case Attempt(Solution() as solution, int() as number):
            why = _not_the_smallest_good(solution, number)
        case Attempt(Check() as check, PlayingCard() as card):
            why = _card_and_reason(check, card)
        case Attempt(Check() as check) if check.answer:
            why = _card_and_reason(check, check.playable[0])
        case _:
            why = "No card of this hand may be played."
    if attempt.mistakes:
        why += f" That is what comes of {listing(attempt.mistakes, 'or')}."
    return why


def _written(attempt: Attempt) -> str:
    match attempt:
        case Attempt(Completion() as completion, Card() as card):
            return name(card, completion.board.vocabulary)
        case Attempt(Check() as check, PlayingCard() as playing_card):
            return maumau.cards([playing_card], check.vocabulary)
        case Attempt(Check()):
            return "YES" if attempt.answer else "NO"
    return str(attempt.answer)


def _wrong_features(result: Completion, card: Card) -> str:
    wrong, agreed, sentences = differences(card, result.answer), [], []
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


def _not_the_smallest_good(result: Solution, number: int) -> str:
    row = result.row
    if number == 0:
        return f"0 means that no number can be made good, but {result.answer} can."
    if (number, number) in row.cards:
        place = row.cards.index((number, number))
        return f"{number} is on both sides of card {place + 1}, so it always shows."
    if number in row.fronts + row.backs:
        return f"{number} can be made good, but {result.answer} is smaller."
    return f"{number} is on no card."


def _card_and_reason(result: Check, card: PlayingCard) -> str:
    position, vocabulary = result.position, result.vocabulary
    reason = position.judge(card)
    may = "may" if reason.allows else "may not"
    why = maumau.why(reason, position, vocabulary)
    return f"{maumau.cards([card], vocabulary)} {may} be played: {why}."
