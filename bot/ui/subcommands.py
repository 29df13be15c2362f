"""A command that one cog adds to the group of another, which so need not know of it."""

from collections.abc import Callable, Coroutine
from typing import Any

from discord import app_commands


def add_subcommand(
    tree: app_commands.CommandTree[Any],
    group: str,
    callback: Callable[..., Coroutine[Any, Any, None]],
    description: app_commands.locale_str,
    **extras: object,
) -> None:
    parent = tree.get_command(group)
    assert isinstance(parent, app_commands.Group)
    parent.add_command(
        app_commands.Command(
            name=callback.__name__, description=description, callback=callback, extras=extras
        )
    )
