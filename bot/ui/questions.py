"""A text that was read with doubts gets a question first, which gives no answer away."""

from collections.abc import Sequence

from bot.locales import _, ngettext, say
from bot.ui.reply import Reply, escape

_MOST_DOUBTS = 4


def ask_about(cards: Sequence[str], doubts: Sequence[str]) -> Reply | None:
    """`cards` are the lines that show what was read. None if there is nothing to ask."""
    return Reply(headline(), (*cards, *flagged(doubts))) if doubts else None


def headline() -> str:
    return _("I read it like this. Is that right?")


def flagged(doubts: Sequence[str]) -> list[str]:
    lines = [f"⚠ {escape(say(doubt))}" for doubt in doubts[:_MOST_DOUBTS]]
    if more := len(doubts) - len(lines):
        lines.append(
            ngettext(
                "⚠ I have {count} more doubt of this kind.",
                "⚠ I have {count} more doubts of this kind.",
                more,
            )
        )
    return lines
