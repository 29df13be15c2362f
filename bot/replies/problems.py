"""The words for what went wrong."""

from collections.abc import Mapping

from bot.play.errors import IDLE_DAYS
from bot.replies.reply import Reply, Tone, escape
from solvers.errors import AmbiguousError, PuzzleError, TooLargeError, UnreadableError

MAX_TYPED = 3000
"""The most of a user's text that a reply has room to show."""

_HEADLINES = {
    UnreadableError: "I couldn't read that",
    AmbiguousError: "That can be read two ways",
    TooLargeError: "That is more than I can take",
}

GAME_GONE = Reply(
    "That game is gone",
    (f"A game is removed after {IDLE_DAYS} days without a move.",),
    tone=Tone.PROBLEM,
)
DATABASE_DOWN = Reply(
    "I can't save or load right now",
    (
        "My database is down or full. Games are kept as they stand, so try again soon.",
        "The solver commands still work.",
    ),
    tone=Tone.PROBLEM,
)


def bad_input(error: PuzzleError, typed: Mapping[str, str]) -> Reply:
    headline = _HEADLINES.get(type(error), "That doesn't work")
    return _keeping(typed, headline, escape(str(error)))


def unexpected(reference: str, typed: Mapping[str, str]) -> Reply:
    advice = f"Try again. If it keeps happening, give the bot's host this reference: `{reference}`"
    return _keeping(typed, "Something went wrong on my side", advice)


def notice(headline: str, *reason: str) -> Reply:
    return Reply(headline, reason, tone=Tone.PROBLEM)


def _keeping(typed: Mapping[str, str], headline: str, reason: str) -> Reply:
    """Hand back what the user typed: in the reply where it fits, or else as a file."""
    if (
        sum(
            len(text.encode("utf-16-le", "replace")) // 2 + text.count("`")
            for text in typed.values()
        )
        <= MAX_TYPED
    ):
        return Reply(headline, (reason,), tone=Tone.PROBLEM, typed=tuple(typed.items()))
    file = ("your-text.txt", "\n".join(typed.values()))
    return Reply(headline, (reason,), tone=Tone.PROBLEM, file=file)
