"""The replies that say what went wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.locales import _, say
from bot.runtime.errors import IDLE_DAYS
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
    return notice(_("That button has expired"), _("Run the command again for a fresh one."))


def draft_expired() -> Reply:
    return notice(
        _("That button has expired"),
        _("It works once, for an hour, and until I restart. Copy your text from its message."),
    )


def form_expired(typed: Mapping[str, str]) -> Reply:
    reply = notice(_("That form has expired"), _("Copy your text, and run the command again."))
    return with_typed(reply, {name: text for name, text in typed.items() if text})


def not_delivered() -> Reply:
    return notice(_("Discord did not take my answer. Try again in a moment."))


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


def may_be_saved() -> Reply:
    return notice(
        _("That may have been saved"),
        _("My database did not confirm it. Look at the game before you do it again."),
    )


def bad_input(error: PuzzleError, typed: Mapping[str, str]) -> Reply:
    headline = _HEADLINES.get(type(error), Message("That doesn't work"))
    cut = [may_be_cut()] if any(map(fills_a_form, typed.values())) else []
    return notice(say(headline), escape(say(error.message)), *cut)


def unexpected(reference: str) -> Reply:
    advice = _(
        "Try again. If it keeps happening, give the bot's host this reference: `{reference}`",
        reference=reference,
    )
    return notice(_("Something went wrong on my side"), advice)


def notice(headline: str, *reason: str) -> Reply:
    return Reply(headline, reason, tone=Tone.PROBLEM)


def with_warnings(reply: Reply, warnings: Sequence[str]) -> Reply:
    """The warnings stand right under the headline."""
    if not warnings:
        return reply
    return replace(reply, reason=(*flagged(warnings), *reply.reason), tone=Tone.NEUTRAL)


def fills_a_form(text: str) -> bool:
    """Discord cuts a longer paste off without a word, and then trims the spaces at its end."""
    return MAX_TYPED - 10 <= len(text) <= MAX_TYPED


def fits_a_form(typed: Mapping[str, str]) -> bool:
    return bool(typed) and all(len(text) <= MAX_TYPED for text in typed.values())


def _quoted(text: str) -> str:
    """As a reply would quote it, if it did so in full."""
    return escape(say(Message("“{words}”", words=text.strip())))


def with_typed(reply: Reply, typed: Mapping[str, str]) -> Reply:
    """Show what the user typed, so that they still have it when its draft has expired.

    A text that the reply quotes in full is not shown a second time.
    """
    reason = reply.reason
    if typed and not fits_a_form(typed):
        reason += (
            _("That is too long to edit here. Correct it in a file, and use `/solve file`."),
        )
    said = " ".join(reason)
    unquoted = [each for each in typed.items() if _quoted(each[1]) not in said]
    return replace(reply, reason=reason, typed=tuple(unquoted))
