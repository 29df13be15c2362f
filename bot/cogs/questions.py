"""A text that was read with doubts gets a question first, which gives no answer away."""

from collections.abc import Sequence

from bot.cogs.maumau import words as maumau
from bot.ui.reply import Reply, count, escape
from solvers.flip.solve import Solution
from solvers.maumau.solve import Check
from solvers.reading.expected import Result
from solvers.sets.board import letter

HEADLINE = "I read it like this. Is that right?"
CONFIRMED = Reply("The answer follows below")

_MOST_DOUBTS = 4


def ask_about(result: Result, doubts: Sequence[str]) -> Reply | None:
    """None if there is nothing to ask."""
    return Reply(HEADLINE, (*_as_read(result), *flagged(doubts))) if doubts else None


def ask_about_samples(results: dict[int, Result], doubts: Sequence[str]) -> Reply | None:
    """The doubts lead, since a long list of samples is cut short."""
    lines = (f"Sample {number}: {' '.join(_as_read(each))}" for number, each in results.items())
    return Reply(HEADLINE, (*flagged(doubts), *lines)) if doubts else None


def flagged(doubts: Sequence[str]) -> list[str]:
    lines = [f"⚠ {escape(doubt)}" for doubt in doubts[:_MOST_DOUBTS]]
    if more := len(doubts) - len(lines):
        lines.append(f"⚠ I have {count(more, 'more doubt')} of this kind.")
    return lines


def _as_read(result: Result) -> list[str]:
    match result:
        case Solution():
            row = result.row
            return [f"**Fronts:** {list(row.fronts)}", f"**Backs:** {list(row.backs)}"]
        case Check():
            return [
                f"**Table:** {maumau.situation(result.position, result.vocabulary)}",
                f"**Hand:** {maumau.cards(result.hand, result.vocabulary)}",
            ]
    names = enumerate(result.board.names)
    return ["; ".join(f"**{letter(place)}:** {escape(name)}" for place, name in names)]
