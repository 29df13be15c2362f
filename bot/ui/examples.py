"""The buttons that try out each puzzle, under /help and the demo's welcome."""

from typing import Literal

from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience


class ExampleButton(Button, id="example:{puzzle}", audience=Audience.CHANNEL):
    puzzle: Literal["set", "maumau", "flip"]


def example_buttons() -> Rows:
    return [
        [
            ExampleButton("set").labelled("Find sets"),
            ExampleButton("maumau").labelled("May I play?"),
            ExampleButton("flip").labelled("Card flip"),
        ]
    ]
