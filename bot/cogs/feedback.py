"""The words for "why is my answer wrong?". Each puzzle's `answer_words` gives the reason."""

from dataclasses import replace
from typing import NamedTuple

from bot.ui.reply import Reply
from solvers.attempts import Attempt
from solvers.errors import listing


class Feedback(NamedTuple):
    attempt: Attempt
    written: str
    """The asker's answer, in the puzzle's own words."""
    reason: str
    """Why it is wrong, if it is."""

    @property
    def why_wrong(self) -> str:
        if mistakes := self.attempt.mistakes:
            return f"{self.reason} That is what comes of {listing(mistakes, 'or')}."
        return self.reason

    @property
    def judgement(self) -> str:
        if self.attempt.is_right:
            return f"✓ Your answer, **{self.written}**, is right."
        return f"✗ Your answer, **{self.written}**, is wrong. {self.why_wrong}"


def with_feedback(reply: Reply, feedback: Feedback) -> Reply:
    """Right under the answer, since this is what the asker came for."""
    return replace(reply, reason=(feedback.judgement, *reply.reason))
