"""The words for what went wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.errors import IDLE_DAYS, BusyError
from bot.ui.questions import flagged
from bot.ui.reply import Reply, Tone, escape
from solvers.errors import (
    AmbiguousError,
    CodeError,
    NoPuzzleError,
    PuzzleError,
    TooLargeError,
    UnreadableError,
)

MAX_TYPED = 4000
"""The most that one field of a form takes."""
MAY_BE_CUT = (
    f"Your text fills the form's {MAX_TYPED:,} characters, so its end may be cut off. Save a "
    "longer one as a file, and use /solve file."
)

_HEADLINES = {
    UnreadableError: "I couldn't read that",
    NoPuzzleError: "I couldn't read that",
    CodeError: "I don't run code",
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
    cut = [MAY_BE_CUT] if any(map(fills_a_form, typed.values())) else []
    return _keeping(notice(headline), typed, escape(str(error)), *cut)


def busy(error: BusyError, typed: Mapping[str, str]) -> Reply:
    """What is longer than a form came as a file, which the user still has."""
    return _keeping(notice(str(error)), typed if fits_a_form(typed) else {})


def unexpected(reference: str, typed: Mapping[str, str]) -> Reply:
    advice = f"Try again. If it keeps happening, give the bot's host this reference: `{reference}`"
    return _keeping(notice("Something went wrong on my side"), typed, advice)


def notice(headline: str, *reason: str) -> Reply:
    return Reply(headline, reason, tone=Tone.PROBLEM)


def warned(reply: Reply, warnings: Sequence[str], typed: Mapping[str, str]) -> Reply:
    """The warnings stand right under the headline."""
    return _keeping(replace(reply, tone=Tone.NEUTRAL), typed, *flagged(warnings))


def fills_a_form(text: str) -> bool:
    """Discord cuts a longer paste off without a word, and then trims the spaces at its end."""
    return MAX_TYPED - 10 <= len(text) <= MAX_TYPED


def fits_a_form(typed: Mapping[str, str]) -> bool:
    return bool(typed) and all(len(text) <= MAX_TYPED for text in typed.values())


def _keeping(reply: Reply, typed: Mapping[str, str], *lines: str) -> Reply:
    """Hand back what the user typed, for Edit to read or for them to save."""
    if typed and not fits_a_form(typed):
        lines += ("That is too long to edit here. Correct it in a file, and use `/solve file`.",)
    typed = dict(reply.typed) | dict(typed)
    return replace(reply, reason=(*lines, *reply.reason), typed=tuple(typed.items()))
