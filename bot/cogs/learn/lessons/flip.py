"""The card flip lesson."""

import random

from bot.cogs.flip import words as flip
from bot.cogs.learn.lessons.lesson import Lesson, Quiz
from bot.locales import _
from bot.render.pictures import FlipPicture
from bot.ui.reply import Reply
from solvers.attempts import attempt
from solvers.flip import practice
from solvers.flip.solve import Row, solve
from solvers.judge_forms import Asked, judge_input, judge_output
from solvers.messages import Message
from solvers.practice import JudgeCase

_RULE = Message("A number is **good** if it is then face down on some card and face up on none.")
_CALL = """\
fronts, backs = (list(map(int, re.findall("[0-9]+", input()))) for line in range(2))
print(solution["Solution"]().flipgame(fronts, backs))
"""


def _opening() -> Reply:
    result = solve(Row((1, 2, 4), (1, 3, 5)))
    task = _(
        "Each card has a number on both sides, and you may flip any cards you like. {rule} "
        "Find the smallest number that can be made good, or say 0 if there is none.",
        rule=_RULE,
    )
    answer = _("Here the answer is **{answer}**.", answer=result.answer)
    return Reply(
        _("Card flip: what is the smallest good number?"),
        (task, " ".join([answer, *flip.solution(result).reason])),
        FlipPicture.solved(result),
    )


def _quiz(level: int, rng: random.Random) -> Quiz:
    row, choices = practice.question(level, rng)
    result = solve(row)
    reminder = _("Flip any cards in your head. {rule} Pick 0 if none can be.", rule=_RULE)
    return Quiz(
        Reply(_("What is the smallest good number?"), (reminder,), FlipPicture(row)),
        [str(number) for number in choices],
        [attempt(result, number) for number in choices],
        flip.solution(result),
        str(result.answer),
    )


def _cases(rng: random.Random) -> list[JudgeCase[Asked]]:
    return [JudgeCase(purpose, solve(row)) for purpose, row in practice.cases(rng)]


def _sample(place: int, case: JudgeCase[Asked]) -> str:
    fronts, backs = judge_input(case.puzzle).splitlines()
    return (
        f"Example {place + 1}:\nInput: fronts = {fronts}, backs = {backs}\n"
        f"Output: {judge_output(case.puzzle)}\nExplanation: {case.purpose}"
    )


LESSON = Lesson(
    name=Message("Card flip"),
    opening=_opening,
    quiz=_quiz,
    steps=(
        Message(
            "Don't try out flips. Pick one number, and ask what could stop you from hiding it "
            "everywhere."
        ),
        Message(
            "Each card can be flipped on its own, so you can always turn a number face down, "
            "unless one card has it on both sides. Such a double rules its number out on every "
            "card. Any other number on a card, front or back, can be made good."
        ),
        Message(
            "Put the numbers of all double cards in a hash set. Then go through both sides of "
            "every card, and keep the smallest number that is not in the set. If there is none, "
            "answer 0. That is two passes: O(n) time and O(n) space for n cards."
        ),
    ),
    judge="LeetCode 822",
    cases=_cases,
    sample=_sample,
    call=_CALL,
    what_next=Message(
        "`/flip solve` takes your own cards, and with `answer` it says why yours is wrong. "
        "`/solve` does the same for a pasted judge's log."
    ),
)
