"""What the commands' options share."""

from collections.abc import Iterable

from discord import app_commands

OwnAnswer = app_commands.Range[str, 1, 200]
ANSWER = "Your own answer, to learn why it is wrong"
PRIVATE = "Show the answer only to you"
"""The description of a command's `private` option, from which the router takes its audience."""


def choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in names]
