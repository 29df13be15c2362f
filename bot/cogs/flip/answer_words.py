"""Why someone's own answer to the card flip is wrong."""

from bot.cogs.feedback import Feedback
from solvers.attempts import Attempt
from solvers.flip.solve import Solution


def feedback(result: Solution, attempt: Attempt) -> Feedback:
    number = attempt.answer
    assert isinstance(number, int)
    return Feedback(attempt, _not_the_smallest_good(result, number))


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
