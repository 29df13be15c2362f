"""The words for what went wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.locales import _, say
from bot.runtime.errors import IDLE_DAYS, BusyError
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
from solvers.messages import Message

MAX_TYPED = 4000
"""The most that one field of a form takes."""

_HEADLINES = {
    UnreadableError: Message("I couldn't read that"),
    NoPuzzleError: Message("I couldn't read that"),
    CodeError: Message("I don't run code"),
    AmbiguousError: Message("That can be read two ways"),
    TooLargeError: Message("That is more than I can take"),
}


def may_be_cut() -> str:
    return _(
        "Your text fills the form's {most:,} characters, so its end may be cut off. Save a "
        "longer one as a file, and use /solve file.",
        most=MAX_TYPED,
    )


def game_gone() -> Reply:
    return notice(_("That game is gone"), _("It is no longer in my database. Start a new one."))


def game_idle() -> Reply:
    return notice(
        _("That game is gone"),
        _("It had no move for {days} days. Start a new one.", days=IDLE_DAYS),
    )


def automod() -> Reply:
    return notice(
        _("This server's AutoMod blocked my answer"),
        _("Your text or a name in it breaks a rule here. Ask me in a direct message."),
    )


def unknown_button() -> Reply:
    return notice(_("I don't know that button"), _("Run the command again for a fresh one."))


def command_changed() -> Reply:
    return notice(_("That command has changed"), _("Restart Discord, then try it again."))


def own_message() -> Reply:
    return notice(
        _("That one is mine"), _("I don't solve my own boards. Use their buttons for a hint.")
    )


def database_down() -> Reply:
    return notice(
        _("I can't save or load right now"),
        _("My database is down or full. Games are kept as they stand, so try again soon."),
        _("The solver commands still work."),
    )


def bad_input(error: PuzzleError, typed: Mapping[str, str]) -> Reply:
    headline = _HEADLINES.get(type(error), Message("That doesn't work"))
    cut = [may_be_cut()] if any(map(fills_a_form, typed.values())) else []
    return _keeping(notice(say(headline)), typed, escape(say(error.message)), *cut)


def busy(error: BusyError, typed: Mapping[str, str]) -> Reply:
    """What is longer than a form came as a file, which the user still has."""
    return _keeping(notice(say(error.message)), typed if fits_a_form(typed) else {})


def unexpected(reference: str, typed: Mapping[str, str]) -> Reply:
    advice = _(
        "Try again. If it keeps happening, give the bot's host this reference: `{reference}`",
        reference=reference,
    )
    return _keeping(notice(_("Something went wrong on my side")), typed, advice)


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
        lines += (_("That is too long to edit here. Correct it in a file, and use `/solve file`."),)
    typed = dict(reply.typed) | dict(typed)
    return replace(reply, reason=(*lines, *reply.reason), typed=tuple(typed.items()))
