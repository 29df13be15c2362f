"""The buttons that try out or teach a puzzle, and that more than one cog shows."""

from typing import Any, Literal

from discord import ButtonStyle, ui

from bot.cogs.learn.lessons import LESSONS
from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience
from solvers.judge_forms import PuzzleName

Example = Literal["third", "set", "maumau", "flip"]

_EXAMPLE_LABELS: dict[Example, str] = {
    "third": "Complete a set",
    "flip": "Card flip",
    "maumau": "May I play?",
    "set": "Find sets",
}


class ExampleButton(Button, id="example:{puzzle}", audience=Audience.CHANNEL):
    puzzle: Example


class LearnButton(Button, id="learn:open:{puzzle}", audience=Audience.USER):
    puzzle: PuzzleName


class MethodButton(Button, id="learn:method:{puzzle}:{step}"):
    puzzle: PuzzleName
    step: int


class CasesButton(Button, id="learn:cases:{puzzle}", audience=Audience.USER):
    puzzle: PuzzleName


def example_button(example: Example, style: ButtonStyle = ButtonStyle.secondary) -> ui.Button[Any]:
    return ExampleButton(example).labelled(_EXAMPLE_LABELS[example], style)


def welcome_buttons() -> Rows:
    def row(example: Example, puzzle: PuzzleName) -> list[ui.Button[Any]]:
        learn = LearnButton(puzzle).labelled(f"Learn {LESSONS[puzzle].name}")
        return [example_button(example, ButtonStyle.primary), learn]

    return [row("third", "set"), row("flip", "flip"), row("maumau", "maumau")]
