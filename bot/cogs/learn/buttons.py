"""The buttons that try out or teach a puzzle, and that more than one cog shows."""

from typing import Any, Literal

import discord
from discord import ButtonStyle, ui

from bot.cogs.learn.lessons import LESSONS
from bot.locales import _, say
from bot.ui.buttons import Button
from bot.ui.interactions import clicked_message
from bot.ui.payload import Rows
from bot.ui.responder import Audience
from solvers.judge_forms import PuzzleName
from solvers.messages import Message

Example = Literal["third", "set", "maumau", "flip"]

_EXAMPLE_LABELS: dict[Example, Message] = {
    "third": Message("Complete a set"),
    "flip": Message("Card flip"),
    "maumau": Message("May I play?"),
    "set": Message("Find sets"),
}


class ExampleButton(Button, id="example:{puzzle}"):
    puzzle: Example

    def audience_for(self, interaction: discord.Interaction) -> Audience:
        return Audience.USER if clicked_message(interaction).flags.ephemeral else Audience.CHANNEL


class LearnButton(Button, id="learn:open:{puzzle}", audience=Audience.USER):
    puzzle: PuzzleName


class MethodButton(Button, id="learn:method:{puzzle}:{step}"):
    puzzle: PuzzleName
    step: int


class CasesButton(Button, id="learn:cases:{puzzle}", audience=Audience.USER):
    puzzle: PuzzleName


def example_button(example: Example, style: ButtonStyle = ButtonStyle.secondary) -> ui.Button[Any]:
    return ExampleButton(example).labelled(say(_EXAMPLE_LABELS[example]), style)


def method_button(puzzle: PuzzleName) -> ui.Button[Any]:
    return MethodButton(puzzle, 0).labelled(_("Method"))


def cases_button(puzzle: PuzzleName, style: ButtonStyle = ButtonStyle.secondary) -> ui.Button[Any]:
    return CasesButton(puzzle).labelled(_("Test cases"), style)


def welcome_buttons() -> Rows:
    def row(example: Example, puzzle: PuzzleName) -> list[ui.Button[Any]]:
        learn = LearnButton(puzzle).labelled(_("Learn {puzzle}", puzzle=LESSONS[puzzle].name))
        return [example_button(example, ButtonStyle.primary), learn]

    return [row("third", "set"), row("flip", "flip"), row("maumau", "maumau")]
