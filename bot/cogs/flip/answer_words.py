"""Why someone's own answer to the card flip is wrong."""

from bot.cogs.feedback import Feedback
from bot.locales import _
from solvers.attempts import Attempt
from solvers.flip.solve import Solution


def feedback(result: Solution, attempt: Attempt) -> Feedback:
    number = attempt.answer
    assert isinstance(number, int)
    return Feedback(attempt, _not_the_smallest_good(result, number))


def _not_the_smallest_good(result: Solution, number: int) -> str:
    row = result.row
    if number == 0:
        return _("0 means that no number can be made good, but {answer} can.", answer=result.answer)
    if (number, number) in row.cards:
        place = row.cards.index((number, number))
        return _(
            "{number} is on both sides of card {place}, so it always shows.",
            number=number,
            place=place + 1,
        )
    if number in row.fronts + row.backs:
        return _(
            "{number} can be made good, but {answer} is smaller.",
            number=number,
            answer=result.answer,
        )
    return _("{number} is on no card.", number=number)
