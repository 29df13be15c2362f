"""One file a feature, with its buttons."""

from collections.abc import Iterable

from discord import app_commands

PRIVATE = "Show the answer only to you"
"""The description of every command's `private` option."""


def choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in names]
