"""Every command, click and form passes here on its way to a cog."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Any, cast

import discord
from discord import AppCommandOptionType, app_commands

from bot.locales import current_language
from bot.runtime.errors import BusyError
from bot.runtime.metrics import Metrics
from bot.runtime.tasks import Tasks
from bot.ui import answers, confirmation, draft_forms, errors, problems
from bot.ui.actions import action_of
from bot.ui.backlog import Backlog
from bot.ui.buttons import Button
from bot.ui.composer import Composer
from bot.ui.double_taps import DoubleTaps
from bot.ui.drafts import Draft, Drafts
from bot.ui.forms import Form
from bot.ui.rate_limit import RateLimit
from bot.ui.responder import Audience, Responder, send

DEFER_AFTER = 1.5
"""Seconds until an unanswered interaction is deferred. Discord gives up on it after 3."""

Handler = Callable[[discord.Interaction, Any], Awaitable[None]]


class Router:
    """Clicks are routed here and not by discord.py, whose `DynamicItem` drops a click on a message
    that has just changed, and only logs what a callback raises.
    """

    def __init__(
        self, composer: Composer, drafts: Drafts, limit: RateLimit, metrics: Metrics, tasks: Tasks
    ) -> None:
        self.double_taps = DoubleTaps()
        self._backlog = Backlog()
        self._composer = composer
        self._drafts = drafts
        self._limit = limit
        self._metrics = metrics
        self._tasks = tasks
        self._handlers: dict[type[Button], Handler] = {
            answers.AnswerButton: answers.choose,
            confirmation.CancelButton: confirmation.cancel,
            draft_forms.DraftForm: draft_forms.submit,
            draft_forms.EditButton: draft_forms.edit,
        }

    def add_handlers_of(self, cog: object) -> None:
        """Register the cog's methods that are marked with `@handles`."""
        for name, function in inspect.getmembers(type(cog), inspect.isfunction):
            for kind in getattr(function, "handles", ()):
                self._handlers[kind] = getattr(cog, name)

    async def admit_command(self, interaction: discord.Interaction) -> bool:
        """If this is True, the tree runs the command, and hands what it raises to `report`."""
        if interaction.type is discord.InteractionType.autocomplete:
            self._metrics.interactions.labels(interaction.type.name).inc()
            user_id, locale = interaction.user.id, interaction.locale.value
            current_language.set(self._composer.language_of(user_id, locale))
            return True
        responder = self._admit(interaction, _audience_of_command(interaction))
        responder.draft = _draft_of_command(interaction, is_private=responder.is_private)
        try:
            self._limit.spend(interaction.user.id)
            if not _will_open_form(interaction):
                await self._backlog.wait_for_turn(responder)
        except BusyError as error:
            await self.report(interaction, error)
            return False
        return True

    async def route(self, interaction: discord.Interaction) -> None:
        """Answer a click or a form."""
        if not interaction.custom_id:
            return
        matches = (kind.from_id(interaction.custom_id) for kind in self._handlers)
        button = next(filter(None, matches), None)
        audience = button.audience_for(interaction) if button else Audience.USER
        responder = self._admit(interaction, audience)
        try:
            if not isinstance(button, Form):  # opening it was counted, and its text would be lost
                self._limit.spend(interaction.user.id)
            if button is None:
                await send(interaction, problems.unknown_button())
            elif not (button.ignores_double_taps and self.double_taps.is_repeat(interaction)):
                if not button.opens_form:
                    await self._backlog.wait_for_turn(responder)
                await self._handlers[type(button)](interaction, button)
            await responder.defer()  # acknowledges the click, if nothing has been sent
        except Exception as error:
            await self.report(interaction, error)

    async def report(self, interaction: discord.Interaction, error: BaseException) -> None:
        self._metrics.errors.labels(await errors.report(interaction, error)).inc()

    def _admit(self, interaction: discord.Interaction, audience: Audience) -> Responder:
        """Count the interaction, give it a responder, and defer it if its answer is slow.

        The user's language holds for the rest of this task, and in the tasks that it starts.
        """
        self._metrics.interactions.labels(interaction.type.name).inc()
        observe = self._metrics.acknowledgements.observe
        responder = Responder(interaction, audience, self._composer, self._drafts, observe)
        current_language.set(responder.language)
        timer = asyncio.get_running_loop().call_later(DEFER_AFTER, responder.start_deferring)
        task = asyncio.current_task()
        assert task is not None
        self._tasks.watch(task)
        task.add_done_callback(lambda _: timer.cancel())
        return responder


def _audience_of_command(interaction: discord.Interaction) -> Audience:
    """The channel, unless the command or its `private` option says otherwise."""
    if interaction.namespace.private or interaction.command is None:
        return Audience.USER
    return cast(Audience, interaction.command.extras.get("audience", Audience.CHANNEL))


def _draft_of_command(interaction: discord.Interaction, *, is_private: bool) -> Draft | None:
    """Files are left out, since a form cannot hand them back."""
    if not isinstance(interaction.command, app_commands.Command):
        return None
    given = iter(interaction.namespace)
    arguments = {name: value for name, value in given if not isinstance(value, discord.Attachment)}
    return Draft(action_of(interaction.command), arguments, interaction.user.id, is_private)


def _will_open_form(interaction: discord.Interaction) -> bool:
    """A command that takes cards as text or as a file asks for them if it was given neither."""
    command = interaction.command
    if not isinstance(command, app_commands.Command):
        return False
    inputs = [option.name for option in action_of(command).options if option.is_text]
    if any(name in interaction.namespace for name in inputs):
        return False
    files = [
        each.name for each in command.parameters if each.type is AppCommandOptionType.attachment
    ]
    return bool(files) and not any(name in interaction.namespace for name in files)
