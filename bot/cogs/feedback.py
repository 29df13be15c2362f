"""The words for "why is my answer wrong?". Each puzzle's `answer_words` gives the reason."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.ui.reply import Reply, Tone, escape
from solvers.attempts import Attempt, Grade
from solvers.bugs import likely_causes
from solvers.judge_forms import judge_output
from solvers.messages import shortened
from solvers.practice import Mistake


class Feedback(NamedTuple):
    attempt: Attempt
    reason: str = ""
    """Why the answer is wrong, if it is."""

    @property
    def judgement(self) -> str:
        attempt = self.attempt
        if attempt.fault:
            return f"✗ {escape(attempt.fault)}"
        written = escape(shortened(attempt.written))
        match attempt.grade:
            case Grade.RIGHT:
                return f"✓ Your answer, **{written}**, is right."
            case Grade.WRONG_FORM:
                return (
                    f"✗ Your answer, **{written}**, is the right answer in the wrong form. "
                    f"The judge wants `{judge_output(attempt.result)}`."
                )
            case Grade.WRONG:
                return f"✗ Your answer, **{written}**, is wrong. {self.reason}".rstrip()


def with_feedback(reply: Reply, feedback: Feedback) -> Reply:
    """The headline and the colour are about the asker's answer, since that is their question."""
    lines = [feedback.judgement]
    if causes := likely_causes([feedback.attempt]):
        lines.append(conclusion(causes))
    grade, answer = feedback.attempt.grade, reply.headline
    headlines = {
        Grade.RIGHT: f"Right: the answer is {answer}",
        Grade.WRONG_FORM: f"Wrong form: the answer is {answer}",
        Grade.WRONG: f"Wrong: the answer is {answer}",
    }
    tone = Tone.YES if grade is Grade.RIGHT else Tone.NO
    return replace(reply, headline=headlines[grade], reason=(*lines, "", *reply.reason), tone=tone)


def conclusion(causes: Sequence[Mistake[Any]]) -> str:
    """A mistake is called the likely cause only if no other explains the outputs as well."""
    match causes:
        case []:
            return (
                "None of the usual mistakes explains all of these outputs. Step through your "
                "code on an input that fails."
            )
        case [mistake]:
            return f"Likely cause: **{mistake.cause}**. {mistake.remedy}"
        case [one, other]:
            return f"It could be {one.cause}, or else {other.cause}. More inputs would tell."
        case _:
            return "Several of the usual mistakes would do that. More inputs would tell which."
