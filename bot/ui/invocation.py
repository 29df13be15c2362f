"""A command with its options, kept in a button or a form so that it can be corrected and rerun.

The short options travel in the id and the text in the message, so a restart loses neither.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, cast
from urllib.parse import parse_qsl, urlencode

import discord
from discord import AppCommandOptionType, ButtonStyle, app_commands, ui
from discord.ext import commands

from bot.locales import _, say
from bot.ui.buttons import Button
from bot.ui.forms import Field, Form, submitted_values
from bot.ui.interactions import clicked_message
from bot.ui.options import LABELS
from bot.ui.payload import Rows, typed_in
from bot.ui.problems import MAX_TYPED, fits_a_form
from bot.ui.responder import Audience
from solvers.errors import MoveError, UnreadableError
from solvers.messages import quote

_LONGEST_NUMBER = 3
_MOST_FIELDS = 5

_AnyCommand = app_commands.Command[Any, ..., Any]


@dataclass(frozen=True, slots=True)
class Invocation:
    command: str
    typed: Mapping[str, str]
    options: str = ""
    """The choices, numbers and switches, as a query string."""

    @classmethod
    def new(cls, command: str, typed: Mapping[str, str], **options: object) -> "Invocation":
        return cls(
            command, typed, urlencode({name: value for name, value in options.items() if value})
        )

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Invocation | None":
        """What the user asked in this interaction, if they typed anything."""
        if "invocation" in interaction.extras:
            invocation: Invocation = interaction.extras["invocation"]
            return invocation
        command = interaction.command
        if not isinstance(command, app_commands.Command):
            return None
        given = dict(iter(interaction.namespace))
        typed = {}
        for parameter in command.parameters:
            if _is_typed(parameter) and parameter.name in given:
                typed[parameter.name] = given.pop(parameter.name)
        options = {
            name: value.id if isinstance(value, app_commands.AppCommandChannel) else value
            for name, value in given.items()
            if not isinstance(value, discord.Attachment)
        }
        return cls(command.qualified_name, typed, urlencode(options)) if typed else None

    @property
    def is_private(self) -> bool:
        return dict(parse_qsl(self.options)).get("private") == "True"

    def keep(self, interaction: discord.Interaction) -> None:
        """Have an error hand this back to the user."""
        interaction.extras["invocation"] = self

    async def open_form(
        self, interaction: discord.Interaction, *, with_options: bool = False
    ) -> None:
        given = dict(parse_qsl(self.options)) | dict(self.typed)
        command = _find(interaction, self.command)
        parameters, hints = command.parameters, command.extras.get("form_hints", {})
        texts = [each for each in parameters if _is_typed(each) and each.name in given]
        shown = _fields_to_edit(parameters, given) if with_options else texts
        fields: list[Field] = [
            ui.Label(
                text=say(LABELS[each.name]),
                description=say(hints[each.name]) if each.name in hints else _(each.description),
                component=_field(
                    each, given.get(each.name), is_required=each.required or texts == [each]
                ),
            )
            for each in shown
        ]
        await CommandForm(self.command, self.options).open(interaction, f"/{self.command}", fields)

    async def run(self, interaction: discord.Interaction) -> None:
        self.keep(interaction)
        command = _find(interaction, self.command)
        parameters = {parameter.name: parameter for parameter in command.parameters}
        options = {
            name: _value(interaction, text, parameters[name])
            for name, text in parse_qsl(self.options)
        }
        callback: Any = command.callback
        await callback(command.binding, interaction, **self.typed, **options)


class CommandForm(Form, id="form:{unique}:{command}:{options}"):
    command: str
    options: str

    def audience_in(self, interaction: discord.Interaction) -> Audience:
        is_private = Invocation(self.command, {}, self.options).is_private
        return audience_of(_find(interaction, self.command), is_private=is_private)


async def run_command_form(interaction: discord.Interaction, form: CommandForm) -> None:
    """An option that was emptied is left out, and one that had no field stays as it was."""
    typed = await typed_in(interaction.message, interaction.client) if interaction.message else {}
    values = typed | dict(parse_qsl(form.options)) | submitted_values(interaction)
    texts, options = {}, {}
    for parameter in _find(interaction, form.command).parameters:
        value = values.get(parameter.name, "")
        if _is_typed(parameter) and (value or parameter.required):
            texts[parameter.name] = value
        elif value:
            options[parameter.name] = value
    await Invocation(form.command, texts, urlencode(options)).run(interaction)


class EditButton(Button, id="edit:{command}:{options}", audience=Audience.USER, opens_form=True):
    """Opens the text that its message shows, to be corrected rather than typed again."""

    command: str
    options: str


def edit_button(invocation: Invocation | None) -> Rows:
    if not (invocation and fits_a_form(invocation.typed)):
        return []
    return [
        [
            EditButton(invocation.command, invocation.options).labelled(
                _("Edit"), ButtonStyle.primary
            )
        ]
    ]


async def open_edit_form(interaction: discord.Interaction, button: EditButton) -> None:
    typed = await typed_in(clicked_message(interaction), interaction.client)
    await Invocation(button.command, typed, button.options).open_form(
        interaction, with_options=True
    )


def audience_of(
    command: _AnyCommand | app_commands.ContextMenu | None, *, is_private: bool
) -> Audience:
    """The channel, unless the command or its `private` option says otherwise."""
    if is_private:
        return Audience.USER
    if command is None:
        return Audience.CHANNEL
    return cast(Audience, command.extras.get("audience", Audience.CHANNEL))


def may_open_form(interaction: discord.Interaction) -> bool:
    """A command that takes cards asks for them in a form, if it was given none."""
    command = interaction.command
    inputs = _inputs(command) if isinstance(command, app_commands.Command) else []
    return bool(inputs) and not any(name in interaction.namespace for name in inputs)


@cache
def _inputs(command: _AnyCommand) -> list[str]:
    return [
        each.name
        for each in command.parameters
        if _is_typed(each) or each.type is AppCommandOptionType.attachment
    ]


def _is_typed(parameter: app_commands.Parameter) -> bool:
    return parameter.type is AppCommandOptionType.string and not parameter.choices


def _fields_to_edit(
    parameters: Sequence[app_commands.Parameter], given: Mapping[str, str]
) -> list[app_commands.Parameter]:
    """Only what was given can have been refused, so that has the first claim on a form's room.

    If even that is too much, the last option goes, since a command checks them in their order.
    """
    used, unused = [], []
    for each in parameters:
        is_an_option = bool(each.choices) or each.type is AppCommandOptionType.integer
        is_chosen = is_an_option and given.get(each.name) not in (None, str(each.default))
        if is_chosen or (_is_typed(each) and each.name in given):
            used.append(each)
        elif is_an_option:
            unused.append(each)
    chosen = [*used, *unused][:_MOST_FIELDS]
    return [each for each in parameters if each in chosen]


def _field(
    parameter: app_commands.Parameter, text: str | None, *, is_required: bool
) -> ui.Item[ui.Modal]:
    if parameter.choices:
        options = [
            discord.SelectOption(
                label=_(each.name), value=str(each.value), default=each.value == text
            )
            for each in parameter.choices
        ]
        return ui.Select(custom_id=parameter.name, options=options, min_values=0, required=False)
    is_long = _is_typed(parameter) and not parameter.autocomplete
    return ui.TextInput(
        custom_id=parameter.name,
        style=discord.TextStyle.long if is_long else discord.TextStyle.short,
        default=text or None,
        required=is_required,
        max_length=MAX_TYPED if _is_typed(parameter) else _LONGEST_NUMBER,
    )


def _value(
    interaction: discord.Interaction, text: str, parameter: app_commands.Parameter
) -> object:
    if parameter.type is AppCommandOptionType.channel:
        if (channel := interaction.client.get_channel(int(text))) is None:
            raise MoveError(_("That channel is gone. Run the command again."))
        return channel
    if parameter.type is AppCommandOptionType.boolean:
        return text == "True"
    if parameter.type is not AppCommandOptionType.integer:
        return text
    # Discord checks a command's numbers, but not those of a form.
    least, most = parameter.min_value or 0, parameter.max_value
    is_too_large = text.strip().isdecimal() and most is not None and int(text) > most
    if not text.strip().isdecimal() or int(text) < least or is_too_large:
        raise UnreadableError(
            _(
                "The {option} should be a whole number from {least} to {most}, and not {text}.",
                option=parameter.name,
                least=least,
                most=most,
                text=quote(text),
            )
        )
    return int(text)


def _find(interaction: discord.Interaction, name: str) -> _AnyCommand:
    return next(
        command
        for command in cast(commands.Bot, interaction.client).tree.walk_commands()
        if isinstance(command, app_commands.Command) and command.qualified_name == name
    )
