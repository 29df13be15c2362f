"""A lesson: an opening, questions that get harder, a method in steps, and test cases."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.cogs.learn.lessons.archive import zipped
from bot.cogs.solve import answer_words
from bot.locales import _, ngettext, say
from bot.ui.reply import Reply, Tone
from solvers.attempts import Attempt
from solvers.judge_forms import Asked
from solvers.messages import Message
from solvers.practice import LEVELS, JudgeCase


class Quiz(NamedTuple):
    question: Reply
    labels: Sequence[str]
    attempts: Sequence[Attempt]
    """For each label, that choice as an answer to the question."""
    solution: Reply
    """As the puzzle's own command would answer."""
    right: str
    """The right choice, as a sentence names it."""


@dataclass(frozen=True)
class Lesson:
    name: str
    opening: Callable[[], Reply]
    quiz: Callable[[int, random.Random], Quiz]
    steps: tuple[Message, Message, Message]
    """From a nudge to the algorithm."""
    judge: str
    cases: Callable[[random.Random], list[JudgeCase[Asked]]]
    sample: Callable[[int, JudgeCase[Asked]], str]
    """A case as the judge's page would show it, given its place from 0."""
    call: str | None
    """If the judge takes a class, the Python code that tries it on one input of the zip."""
    what_next: Message

    def question(self, quiz: Quiz, level: int) -> Reply:
        return replace(quiz.question, footer=(self._progress(level),))

    def feedback(self, quiz: Quiz, level: int, choice: int) -> Reply:
        picked, solution = quiz.attempts[choice], quiz.solution
        reply = replace(solution, footer=(self._progress(level),))
        if picked.is_right:
            return replace(
                reply, headline=_("Right, it is {answer}", answer=quiz.right), tone=Tone.YES
            )
        feedback = answer_words.feedback(picked)
        reason = (feedback.reason, "", *feedback.without_repeats(solution.reason))
        headline = _("No, it is {answer}", answer=quiz.right)
        return replace(reply, headline=headline, reason=reason, tone=Tone.NO)

    def ending(self) -> Reply:
        headline = _("That was the {puzzle} lesson", puzzle=self.name)
        return Reply(headline, (say(self.what_next),), tone=Tone.YES)

    def method(self, step: int) -> Reply:
        titles = (_("A nudge"), _("The idea"), _("The algorithm"))
        lines = [
            f"**{title}.** {say(text)}" for title, text in zip(titles, self.steps, strict=True)
        ]
        headline = _("The method, step {step} of {steps}", step=step + 1, steps=len(lines))
        return Reply(headline, tuple(lines[: step + 1]))

    def test_cases(self, file_stem: str, rng: random.Random) -> Reply:
        """The files are in English, like the judge's page."""
        cases = self.cases(rng)
        samples = [self.sample(place, case) for place, case in enumerate(cases)]
        return Reply(
            ngettext(
                "{count} test case for {problem}",
                "{count} test cases for {problem}",
                len(cases),
                problem=self.judge,
            ),
            (
                _(
                    "Each has its expected output. The first ones catch the usual mistakes and "
                    "name them. Then come the judge's bounds, and some random ones."
                ),
                _(
                    "To run them all, unpack the zip and use `oj test` from online-judge-tools. "
                    "The README in the zip says how."
                ),
            ),
            footer=(_("`/solve file` reads the text file back, and explains each answer."),),
            file=(f"{file_stem}.txt", "\n\n".join(samples) + "\n"),
            archive=(f"{file_stem}.zip", zipped(cases, self.call)),
        )

    def _progress(self, level: int) -> str:
        return _(
            "{puzzle} lesson, question {number} of {questions}",
            puzzle=self.name,
            number=level + 1,
            questions=LEVELS,
        )
