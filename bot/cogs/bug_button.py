"""The button "Find my bug". The puzzles' cogs offer it, and `learn/bug_cog.py` answers it."""

from typing import Any

from discord import ui

from bot.locales import _
from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience
from solvers.attempts import Attempt
from solvers.bugs import puzzle_to_debug
from solvers.judge_forms import PuzzleName


class FindBugButton(Button, id="bug:find:{puzzle}", audience=Audience.USER):
    puzzle: PuzzleName | None = None
    """None asks which problem it is."""


def find_my_bug(puzzle: PuzzleName | None) -> ui.Button[Any]:
    return FindBugButton(puzzle).labelled(_("Find my bug"))


def bug_buttons(attempt: Attempt | None) -> Rows:
    """The button, if this is a wrong answer to a judge's problem."""
    puzzle = puzzle_to_debug(attempt) if attempt else None
    return [[find_my_bug(puzzle)]] if puzzle else []
