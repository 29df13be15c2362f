"""Why someone's own answer to "may I play?" is wrong."""

from bot.cogs.feedback import Feedback
from bot.cogs.maumau import words
from bot.locales import _
from solvers.attempts import Attempt
from solvers.maumau.cards import PlayingCard
from solvers.maumau.solve import Check


def feedback(result: Check, attempt: Attempt) -> Feedback:
    if isinstance(attempt.answer, PlayingCard):
        return Feedback(attempt, _card_and_reason(result, attempt.answer))
    if result.answer:
        return Feedback(attempt, _card_and_reason(result, result.playable[0]))
    return Feedback(attempt, _("No card of this hand may be played."))


def _card_and_reason(result: Check, card: PlayingCard) -> str:
    position, vocabulary = result.position, result.vocabulary
    reason = position.judge(card)
    name, why = words.cards([card], vocabulary), words.why(reason, position, vocabulary)
    if reason.allows:
        return _("{card} may be played: {reason}.", card=name, reason=why)
    return _("{card} may not be played: {reason}.", card=name, reason=why)
