"""The words for "why is my answer wrong?". Each puzzle's `answer_words` gives the reason."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.locales import _, say
from bot.ui.reply import Reply, Tone, escape
from solvers.attempts import Attempt, Grade
from solvers.bugs import WRONG_WORDS, likely_cause, suspects
from solvers.judge_forms import judge_output
from solvers.messages import shortened


class Feedback(NamedTuple):
    attempt: Attempt
    reason: str = ""
    """Why the answer is wrong, if it is."""

    @property
    def judgement(self) -> str:
        attempt = self.attempt
        if attempt.fault:
            return f"✗ {escape(say(attempt.fault))}"
        written = escape(shortened(attempt.written))
        match attempt.grade:
            case Grade.RIGHT:
                return _("✓ Your answer, **{answer}**, is right.", answer=written)
            case Grade.WRONG_FORM:
                return _(
                    "✗ Your answer, **{answer}**, is the right answer in the wrong form. "
                    "The judge wants `{output}`.",
                    answer=written,
                    output=judge_output(attempt.result),
                )
            case Grade.WRONG:
                verdict = _("✗ Your answer, **{answer}**, is wrong.", answer=written)
                return f"{verdict} {self.reason}".rstrip()

    def without_repeats(self, lines: Sequence[str]) -> list[str]:
        """The lines of the solution that do not merely say the reason again."""
        return [line for line in lines if line.replace("**", "") != self.reason]


def with_feedback(reply: Reply, feedback: Feedback) -> Reply:
    """The headline and the colour are about the asker's answer, since that is their question."""
    attempt, answer = feedback.attempt, reply.headline
    headlines = {
        Grade.RIGHT: _("Right: the answer is {answer}", answer=answer),
        Grade.WRONG_FORM: _("Wrong form: the answer is {answer}", answer=answer),
        Grade.WRONG: _("Wrong: the answer is {answer}", answer=answer),
    }
    headline, tone = headlines[attempt.grade], Tone.YES if attempt.is_right else Tone.NO
    if attempt.is_right and attempt.written == answer:  # the headline says it all
        return replace(reply, headline=headline, tone=tone)
    lines = [feedback.judgement]
    mistakes = suspects([attempt])
    if 1 <= len(mistakes) <= 2 and mistakes != [WRONG_WORDS]:  # else it would add nothing
        lines.append(conclusion([attempt]))
    reason = (*lines, "", *feedback.without_repeats(reply.reason))
    return replace(reply, headline=headline, reason=reason, tone=tone)


def conclusion(attempts: Sequence[Attempt]) -> str:
    """What can be said about the cause, and no more."""
    if cause := likely_cause(attempts):
        # Translators: {cause} is the name of a mistake, and {advice} is whole sentences.
        return _("Likely cause: **{cause}**. {advice}", cause=cause.behaviour, advice=cause.advice)
    match suspects(attempts):
        case []:
            return _(
                "None of the usual mistakes explains all of these outputs. Step through your "
                "code on an input that fails."
            )
        case [mistake]:
            # Translators: {cause} is the name of a mistake, such as "never flipping a card".
            return _(
                "It could be {cause}, but other bugs do the same. More inputs would tell.",
                cause=mistake.behaviour,
            )
        case [one, other]:
            # Translators: Each place is the name of a mistake, such as "never flipping a card".
            return _(
                "It could be {one}, or else {other}. More inputs would tell.",
                one=one.behaviour,
                other=other.behaviour,
            )
        case _:
            return _("Several of the usual mistakes would do that. More inputs would tell which.")
