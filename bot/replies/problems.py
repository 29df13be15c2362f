"""The words for what went wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.errors import IDLE_DAYS, BusyError
from bot.replies.reply import Reply, Tone, count, escape
from solvers.errors import AmbiguousError, PuzzleError, TooLargeError, UnreadableError

MAX_TYPED = 4000
"""The most that one field of a form takes."""
_MOST_DOUBTS = 4

_HEADLINES = {
    UnreadableError: "I couldn't read that",
    AmbiguousError: "That can be read two ways",
    TooLargeError: "That is more than I can take",
}

GAME_GONE = Reply(
    "That game is gone", ("It is no longer in my database. Start a new one.",), tone=Tone.PROBLEM
)
GAME_IDLE = replace(GAME_GONE, reason=(f"It had no move for {IDLE_DAYS} days. Start a new one.",))
AUTOMOD = Reply(
    "This server's AutoMod blocked my answer",
    ("Your text or a name in it breaks a rule here. Ask me in a direct message.",),
    tone=Tone.PROBLEM,
)
UNKNOWN_BUTTON = Reply(
    "I don't know that button", ("Run the command again for a fresh one.",), tone=Tone.PROBLEM
)
OWN_MESSAGE = Reply(
    "That one is mine",
    ("I don't solve my own boards. Use their buttons for a hint.",),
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
    return _keeping(notice(headline), typed, escape(str(error)))


def busy(error: BusyError, typed: Mapping[str, str]) -> Reply:
    """What is longer than a form came as a file, which the user still has."""
    return _keeping(notice(str(error)), typed if fits_a_form(typed) else {})


def unexpected(reference: str, typed: Mapping[str, str]) -> Reply:
    advice = f"Try again. If it keeps happening, give the bot's host this reference: `{reference}`"
    return _keeping(notice("Something went wrong on my side"), typed, advice)


def notice(headline: str, *reason: str) -> Reply:
    return Reply(headline, reason, tone=Tone.PROBLEM)


def doubted(reply: Reply, doubts: Sequence[str], typed: Mapping[str, str]) -> Reply:
    """The doubts stand right under the answer."""
    lines = [f"⚠ {escape(doubt)}" for doubt in doubts[:_MOST_DOUBTS]]
    if more := len(doubts) - len(lines):
        lines.append(f"⚠ I have {count(more, 'more doubt')} of this kind.")
    return _keeping(replace(reply, tone=Tone.NEUTRAL), typed, *lines)


def fits_a_form(typed: Mapping[str, str]) -> bool:
    return bool(typed) and all(len(text) <= MAX_TYPED for text in typed.values())


def _keeping(reply: Reply, typed: Mapping[str, str], *lines: str) -> Reply:
    """Hand back what the user typed, for Edit to read or for them to save."""
    if typed and not fits_a_form(typed):
        lines += ("That is too long to edit here. Correct it in a file, and use `/solve file`.",)
    typed = dict(reply.typed) | dict(typed)
    return replace(reply, reason=(*lines, *reply.reason), typed=tuple(typed.items()))
