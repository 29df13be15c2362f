"""Something that a user can run again with corrected options: a command, or a form's handler."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from discord import AppCommandOptionType, app_commands

from bot.locales import _
from bot.ui.options import LABELS
from solvers.errors import UnreadableError
from solvers.messages import Message, quote

Arguments = Mapping[str, Any]


class Option(NamedTuple):
    """An argument that a form has a field for. Its words are translated when the form opens."""

    name: str
    label: str
    hint: str
    is_required: bool = True
    is_multiline: bool = True
    choices: Sequence[app_commands.Choice[Any]] = ()
    numbers: range | None = None
    """The values that it may have, if it is a number."""
    default: object = None

    @property
    def is_text(self) -> bool:
        return not self.choices and self.numbers is None


class Action(NamedTuple):
    title: str
    options: Sequence[Option]
    callback: Callable[..., Awaitable[None]]
    """Takes the interaction, and the arguments by name."""

    def with_numbers_read(self, arguments: Arguments) -> Arguments:
        """Discord checks and converts a command's numbers, but a form gives them as text."""
        numbers = {
            option.name: _number(option.name, str(arguments[option.name]), option.numbers)
            for option in self.options
            if option.numbers and option.name in arguments
        }
        return {**arguments, **numbers}


@lru_cache(maxsize=64)
def action_of(command: app_commands.Command[Any, ..., Any]) -> Action:
    hints = command.extras.get("form_hints", {})
    options = [
        Option(
            parameter.name,
            LABELS.get(parameter.name, parameter.name),
            hints.get(parameter.name) or Message(parameter.description),
            is_required=parameter.required,
            is_multiline=not parameter.autocomplete,
            choices=parameter.choices,
            numbers=_range_of(parameter),
            default=parameter.default,
        )
        for parameter in command.parameters
        if parameter.type in (AppCommandOptionType.string, AppCommandOptionType.integer)
    ]
    callback: Any = command.callback
    if command.binding is not None:
        callback = partial(callback, command.binding)
    return Action(f"/{command.qualified_name}", options, callback)


def _range_of(parameter: app_commands.Parameter) -> range | None:
    if parameter.type is not AppCommandOptionType.integer:
        return None
    assert parameter.min_value is not None and parameter.max_value is not None  # noqa: PT018
    return range(int(parameter.min_value), int(parameter.max_value) + 1)


def _number(name: str, text: str, allowed: range) -> int:
    if text.strip().isdecimal() and int(text) in allowed:
        return int(text)
    raise UnreadableError(
        _(
            "The {option} should be a whole number from {least} to {most}, and not {text}.",
            option=name,
            least=allowed[0],
            most=allowed[-1],
            text=quote(text),
        )
    )
