"""A text that was read with doubts gets a question first, which gives no answer away."""

from collections.abc import Sequence

from bot.ui.reply import Reply, count, escape

HEADLINE = "I read it like this. Is that right?"
CONFIRMED = Reply("The answer follows below")

_MOST_DOUBTS = 4


def ask_about(cards: Sequence[str], doubts: Sequence[str]) -> Reply | None:
    """`cards` are the lines that show what was read. None if there is nothing to ask."""
    return Reply(HEADLINE, (*cards, *flagged(doubts))) if doubts else None


def flagged(doubts: Sequence[str]) -> list[str]:
    lines = [f"⚠ {escape(doubt)}" for doubt in doubts[:_MOST_DOUBTS]]
    if more := len(doubts) - len(lines):
        lines.append(f"⚠ I have {count(more, 'more doubt')} of this kind.")
    return lines
