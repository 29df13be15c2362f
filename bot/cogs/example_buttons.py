"""The buttons that try out or teach a puzzle, which the help and the lessons both show."""

from typing import Any, Literal

import discord
from discord import ButtonStyle, ui

from bot.locales import say
from bot.ui.buttons import Button
from bot.ui.interactions import clicked_message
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


def example_button(example: Example, style: ButtonStyle = ButtonStyle.secondary) -> ui.Button[Any]:
    return ExampleButton(example).labelled(say(_EXAMPLE_LABELS[example]), style)
