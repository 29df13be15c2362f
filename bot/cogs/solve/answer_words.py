"""Why someone's own answer is wrong, whichever puzzle it is to."""

from bot.cogs.feedback import Feedback
from bot.cogs.flip import answer_words as flip
from bot.cogs.maumau import answer_words as maumau
from bot.cogs.sets import answer_words as sets
from solvers.attempts import Attempt
from solvers.flip.solve import Solution
from solvers.maumau.solve import Check
from solvers.sets.solve import Completion


def feedback(attempt: Attempt) -> Feedback:
    if attempt.fault:
        return Feedback(attempt)
    match attempt.result:
        case Completion() as completion:
            return sets.feedback(completion, attempt)
        case Solution() as solution:
            return flip.feedback(solution, attempt)
        case Check() as check:
            return maumau.feedback(check, attempt)
