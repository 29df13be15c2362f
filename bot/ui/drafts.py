"""A command with its options, kept in a button or a form so that it can be corrected and rerun.

The short options travel in the id and the text in the message, so a restart loses neither.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlencode

import discord
from discord import AppCommandOptionType, app_commands, ui

from bot.ui.context import kibitz
from bot.ui.exchange import Exchange
from solvers.errors import MoveError

FORM_PREFIX = "form:"
MAX_FIELD = 4000

_AnyCommand = app_commands.Command[Any, ..., Any]


@dataclass(frozen=True, slots=True)
class Draft:
    command: str
    typed: Mapping[str, str]
    options: str = ""
    """The choices, numbers and switches, as a query string."""

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Draft | None":
        """What the user asked in this interaction, if they typed anything."""
        if "draft" in interaction.extras:
            draft: Draft = interaction.extras["draft"]
            return draft
        command = interaction.command
        if not isinstance(command, app_commands.Command):
            return None
        given = dict(iter(interaction.namespace))
        typed = {
            p.name: given.pop(p.name)
            for p in command.parameters
            if _is_typed(p) and p.name in given
        }
        options = {
            name: value.id if isinstance(value, app_commands.AppCommandChannel) else value
            for name, value in given.items()
            if not isinstance(value, discord.Attachment)
        }
        return cls(command.qualified_name, typed, urlencode(options)) if typed else None

    @classmethod
    def submitted(cls, interaction: discord.Interaction) -> "Draft":
        """The draft that a form comes back with."""
        data: Mapping[str, Any] = interaction.data or {}
        _, effect, command, options = data["custom_id"].split(":")
        Exchange.of(interaction).replaces = effect == "replace"
        fields = (label["component"] for label in data["components"])
        return cls(command, {field["custom_id"]: field["value"] for field in fields}, options)

    def keep(self, interaction: discord.Interaction) -> None:
        """Have an error hand this back to the user."""
        interaction.extras["draft"] = self

    async def open_form(self, interaction: discord.Interaction, *, replacing: bool = False) -> None:
        command = _find(interaction, self.command)
        effect = "replace" if replacing else "new"
        form = ui.Modal(
            title=f"/{self.command}",
            custom_id=f"{FORM_PREFIX}{effect}:{self.command}:{self.options}",
        )
        for parameter in command.parameters:
            if parameter.name in self.typed:
                field: ui.TextInput[ui.Modal] = ui.TextInput(
                    custom_id=parameter.name,
                    style=discord.TextStyle.short
                    if parameter.autocomplete
                    else discord.TextStyle.long,
                    default=self.typed[parameter.name] or None,
                    max_length=MAX_FIELD,
                )
                form.add_item(
                    ui.Label(
                        text=parameter.name.capitalize(),
                        description=parameter.description,
                        component=field,
                    )
                )
        form.stop()  # its id says all, so discord.py need not remember it
        await Exchange.of(interaction).open(form)

    async def run(self, interaction: discord.Interaction) -> None:
        self.keep(interaction)
        command = _find(interaction, self.command)
        kinds = {parameter.name: parameter.type for parameter in command.parameters}
        options = {
            name: _value(interaction, text, kinds[name]) for name, text in parse_qsl(self.options)
        }
        callback: Any = command.callback
        await callback(command.binding, interaction, **self.typed, **options)


def privacy_option(private: bool) -> str:
    return "private=True" if private else ""


def _is_typed(parameter: app_commands.Parameter) -> bool:
    return parameter.type is AppCommandOptionType.string and not parameter.choices


def _value(interaction: discord.Interaction, text: str, kind: AppCommandOptionType) -> object:
    if kind is AppCommandOptionType.channel:
        if (channel := interaction.client.get_channel(int(text))) is None:
            raise MoveError("That channel is gone. Run the command again.")
        return channel
    if kind is AppCommandOptionType.boolean:
        return text == "True"
    return int(text) if kind is AppCommandOptionType.integer else text


def _find(interaction: discord.Interaction, name: str) -> _AnyCommand:
    return next(
        command
        for command in kibitz(interaction).tree.walk_commands()
        if isinstance(command, app_commands.Command) and command.qualified_name == name
    )
