"""Running a draft, and the form and the Edit button with which its asker corrects it."""

from typing import Any, cast

import discord
from discord import ButtonStyle, app_commands, ui
from discord.ext import commands

from bot.locales import _, say
from bot.ui import problems
from bot.ui.actions import Option, action_of
from bot.ui.buttons import Button
from bot.ui.drafts import Draft
from bot.ui.forms import Field, Form, submitted_values
from bot.ui.problems import MAX_TYPED
from bot.ui.responder import Audience, Responder, send

_LONGEST_NUMBER = 3
_MOST_FIELDS = 5


class EditButton(Button, id="draft:edit:{draft}", audience=Audience.USER, opens_form=True):
    draft: str


class DraftForm(Form, id="draft:form:{unique}:{draft}:{is_private}"):
    draft: str
    is_private: bool

    def audience_for(self, interaction: discord.Interaction) -> Audience:
        return audience_of_answer(interaction, is_private=self.is_private)


def audience_of_answer(interaction: discord.Interaction, *, is_private: bool) -> Audience:
    """A private answer takes the place of the error or the question that led to it."""
    if not is_private:
        return Audience.CHANNEL
    is_on_a_private_message = interaction.message and interaction.message.flags.ephemeral
    return Audience.IN_PLACE if is_on_a_private_message else Audience.USER


def command_draft(interaction: discord.Interaction, name: str, /, **arguments: object) -> Draft:
    """A slash command, such as "set find", as if the user had given it these arguments."""
    command = next(
        command
        for command in cast(commands.Bot, interaction.client).tree.walk_commands()
        if isinstance(command, app_commands.Command) and command.qualified_name == name
    )
    is_private = Responder.of(interaction).is_private
    return Draft(action_of(command), arguments, interaction.user.id, is_private)


async def run_draft(interaction: discord.Interaction, draft: Draft) -> None:
    Responder.of(interaction).draft = draft
    await draft.action.callback(interaction, **draft.action.with_numbers_read(draft.arguments))


async def open_draft(interaction: discord.Interaction, draft: Draft) -> None:
    """Ask for the draft's texts in a form, and run it when that is submitted."""
    texts = [option for option in draft.action.options if option.name in draft.typed]
    await _open(interaction, Responder.of(interaction).drafts.add(draft), draft, texts)


def edit_buttons(
    interaction: discord.Interaction, draft_id: str | None = None
) -> list[ui.Button[Any]]:
    """A row with Edit for what the user has typed, or an empty one if no form could hold that."""
    responder = Responder.of(interaction)
    if not (responder.draft and problems.fits_a_form(responder.draft.typed)):
        return []
    edit = EditButton(draft_id or responder.drafts.add(responder.draft))
    return [edit.labelled(_("Edit"), ButtonStyle.primary)]


async def edit(interaction: discord.Interaction, button: EditButton) -> None:
    draft = Responder.of(interaction).drafts.get(button.draft, interaction.user.id)
    if draft is None:
        await send(interaction, problems.draft_expired())
        return
    await _open(interaction, button.draft, draft, _options_to_edit(draft))


async def submit(interaction: discord.Interaction, form: DraftForm) -> None:
    """An option that was emptied is left out, and one that had no field stays as it was."""
    draft = Responder.of(interaction).drafts.take(form.draft, interaction.user.id)
    values = submitted_values(interaction)
    if draft is None:
        await send(interaction, problems.form_expired(values), audience=Audience.USER)
        return
    arguments = {**draft.arguments, **values}
    for option in draft.action.options:
        if arguments.get(option.name) == "" and not option.is_required:
            del arguments[option.name]
    await run_draft(interaction, draft._replace(arguments=arguments, answers=()))


async def _open(
    interaction: discord.Interaction, draft_id: str, draft: Draft, options: list[Option]
) -> None:
    fields = []
    for option in options:
        is_the_only_text = list(draft.typed) == [option.name]
        option = option._replace(is_required=option.is_required or is_the_only_text)
        fields.append(field_for(option, draft.arguments.get(option.name, "")))
    await DraftForm(draft_id, draft.is_private).open(interaction, say(draft.action.title), fields)


def _options_to_edit(draft: Draft) -> list[Option]:
    """Those that were given, since one of them was refused, and then as many others as fit."""
    options, given, others = draft.action.options, [], []
    for option in options:
        if draft.arguments.get(option.name, option.default) != option.default:
            given.append(option)
        elif not option.is_text:
            others.append(option)
    shown = [*given, *others][:_MOST_FIELDS]
    return [option for option in options if option in shown]


def field_for(option: Option, value: object = "") -> Field:
    component: ui.Item[ui.Modal]
    if option.choices:
        choices = [
            discord.SelectOption(label=_(each.name), value=each.value, default=each.value == value)
            for each in option.choices
        ]
        component = ui.Select(custom_id=option.name, options=choices, min_values=0, required=False)
    else:
        is_long = option.is_text and option.is_multiline
        component = ui.TextInput(
            custom_id=option.name,
            style=discord.TextStyle.long if is_long else discord.TextStyle.short,
            default=str(value) or None,
            required=option.is_required,
            max_length=MAX_TYPED if option.is_text else _LONGEST_NUMBER,
        )
    return ui.Label(text=say(option.label), description=say(option.hint), component=component)
