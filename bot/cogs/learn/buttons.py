"""The buttons that try out or teach each puzzle, under /help and the demo's welcome."""

from typing import Literal

from discord import ButtonStyle

from bot.cogs.learn.lessons import LESSONS, Puzzle
from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience

Example = Literal["third", "set", "maumau", "flip"]

EXAMPLE_LABELS: dict[Example, str] = {
    "third": "Complete a set",
    "flip": "Card flip",
    "maumau": "May I play?",
    "set": "Find sets",
}


class ExampleButton(Button, id="example:{puzzle}", audience=Audience.CHANNEL):
    puzzle: Example


class LearnButton(Button, id="learn:open:{puzzle}", audience=Audience.USER):
    puzzle: Puzzle


def welcome_buttons() -> Rows:
    examples = [
        ExampleButton(example).labelled(EXAMPLE_LABELS[example], ButtonStyle.primary)
        for example in ("third", "flip", "maumau")
    ]
    lessons = [LearnButton(each).labelled(f"Learn {LESSONS[each].name}") for each in LESSONS]
    return [[example, lesson] for example, lesson in zip(examples, lessons, strict=True)]
