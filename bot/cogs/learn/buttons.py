"""The buttons of a lesson, and those of the demo's welcome."""

from typing import Any

from discord import ButtonStyle, ui

from bot.cogs.example_buttons import Example, LearnButton, example_button
from bot.cogs.learn.lessons import LESSONS
from bot.locales import _
from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience
from solvers.judge_forms import PuzzleName


class MethodButton(Button, id="learn:method:{puzzle}:{step}"):
    puzzle: PuzzleName
    step: int


class CasesButton(Button, id="learn:cases:{puzzle}", audience=Audience.USER):
    puzzle: PuzzleName


def method_button(puzzle: PuzzleName) -> ui.Button[Any]:
    return MethodButton(puzzle, 0).labelled(_("Method"))


def cases_button(puzzle: PuzzleName, style: ButtonStyle = ButtonStyle.secondary) -> ui.Button[Any]:
    return CasesButton(puzzle).labelled(_("Test cases"), style)


def welcome_buttons() -> Rows:
    def row(example: Example, puzzle: PuzzleName) -> list[ui.Button[Any]]:
        learn = LearnButton(puzzle).labelled(_("Learn {puzzle}", puzzle=LESSONS[puzzle].name))
        return [example_button(example, ButtonStyle.primary), learn]

    return [row("third", "set"), row("flip", "flip"), row("maumau", "maumau")]
