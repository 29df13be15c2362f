"""Every command, click and form passes here on its way to a cog."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.locales import current_language
from bot.runtime.clock import Clock
from bot.runtime.errors import BusyError
from bot.runtime.metrics import Metrics
from bot.runtime.tasks import Tasks
from bot.ui import errors, problems
from bot.ui.answers import ConfirmButton, confirm
from bot.ui.backlog import Backlog
from bot.ui.buttons import Button
from bot.ui.composer import Composer
from bot.ui.confirmation import CancelButton, cancel
from bot.ui.double_taps import DoubleTaps
from bot.ui.forms import Form
from bot.ui.invocation import (
    CommandForm,
    EditButton,
    audience_of,
    may_open_form,
    open_edit_form,
    run_command_form,
)
from bot.ui.rate_limit import RateLimit
from bot.ui.refusals import Refusals
from bot.ui.responder import DEFER_AFTER, Audience, Responder, send
from bot.ui.spoiler_guard import AcceptCostButton, SpoilerGuard

Handler = Callable[[discord.Interaction], Awaitable[None]]


class Router:
    """Clicks are routed here and not by discord.py, whose `DynamicItem` drops a click on a message
    that has just changed, and only logs what a callback raises.
    """

    def __init__(
        self, composer: Composer, limit: RateLimit, metrics: Metrics, tasks: Tasks, clock: Clock
    ) -> None:
        self._composer = composer
        self._backlog = Backlog()
        self.double_taps = DoubleTaps(clock)
        self.refusals = Refusals(clock)
        self.spoiler_guard = SpoilerGuard(clock)
        self._limit = limit
        self._metrics = metrics
        self._tasks = tasks
        self._clock = clock
        self._handlers: dict[type[Button], Callable[[discord.Interaction, Any], Awaitable[None]]]
        self._handlers = {
            AcceptCostButton: self.spoiler_guard.accept,
            CancelButton: cancel,
            CommandForm: run_command_form,
            ConfirmButton: confirm,
            EditButton: open_edit_form,
        }

    def add_handlers_of(self, cog: object) -> None:
        """Those of its methods that are marked with `@handles`."""
        for name, function in inspect.getmembers(type(cog), inspect.isfunction):
            for kind in getattr(function, "handles", ()):
                self._handlers[kind] = getattr(cog, name)

    def buttons_for(self, custom_id: str) -> list[Button]:
        buttons = (kind.from_id(custom_id) for kind in self._handlers)
        return [button for button in buttons if button is not None]

    async def admit_command(self, interaction: discord.Interaction) -> bool:
        """The tree then runs the command, and hands what it raises to `report`."""
        if interaction.type is discord.InteractionType.autocomplete:
            self._metrics.interactions.labels(interaction.type.name).inc()
            user_id, locale = interaction.user.id, interaction.locale.value
            current_language.set(self._composer.language_of(user_id, locale))
            return True
        audience = audience_of(interaction.command, is_private=bool(interaction.namespace.private))
        try:
            self._admit(interaction, audience)
            if not may_open_form(interaction):
                await self._backlog.wait_for_turn(Responder.of(interaction))
        except BusyError as error:
            await self.report(interaction, error)
            return False
        return True

    async def route(self, interaction: discord.Interaction) -> None:
        """Answer a form or a click."""
        if not interaction.custom_id:
            return
        handler: Handler
        match self.buttons_for(interaction.custom_id):
            case [Form() as form, *_]:
                handler, audience = partial(self._submit, form), form.audience_in(interaction)
            case [button, *_]:
                handler, audience = partial(self._press, button), button.audience
            case _:
                handler, audience = _refuse_unknown_button, Audience.USER
        await self.serve(interaction, handler, audience)

    async def serve(
        self, interaction: discord.Interaction, handler: Handler, audience: Audience
    ) -> None:
        try:
            self._admit(interaction, audience)
            await handler(interaction)
        except Exception as error:
            await self.report(interaction, error)

    async def report(self, interaction: discord.Interaction, error: BaseException) -> None:
        if "responder" not in interaction.extras:  # the tree refused it before it was admitted
            self._respond_to(interaction, Audience.USER)
        self._metrics.errors.labels(await errors.report(interaction, error)).inc()

    def _admit(self, interaction: discord.Interaction, audience: Audience) -> None:
        """Count the interaction, arrange for its deferral, and raise if its user is too fast."""
        task = asyncio.current_task()
        assert task is not None
        self._tasks.watch(task)
        self._metrics.interactions.labels(interaction.type.name).inc()
        timer = self._respond_to(interaction, audience).defer_after(DEFER_AFTER)
        task.add_done_callback(lambda _: _release(interaction, timer))
        self._limit.spend(interaction.user.id)

    def _respond_to(self, interaction: discord.Interaction, audience: Audience) -> Responder:
        """The user's language holds for the rest of this task, and in the tasks that it starts."""
        observe = self._metrics.acknowledgements.observe
        refused = self.refusals[interaction.channel_id]
        intercept = self.spoiler_guard.intercept
        responder = Responder(
            interaction, audience, self._composer, intercept, refused, self._clock(), observe
        )
        current_language.set(responder.language)
        return responder

    async def _submit(self, form: Form, interaction: discord.Interaction) -> None:
        await self._backlog.wait_for_turn(Responder.of(interaction))
        await self._handlers[type(form)](interaction, form)

    async def _press(self, button: Button, interaction: discord.Interaction) -> None:
        responder = Responder.of(interaction)
        responder.audience = Audience.IN_PLACE  # a repeat is acknowledged without a sign
        if not await self.double_taps.is_repeat(interaction):
            responder.audience = button.audience
            with self.double_taps.noting(interaction):
                if not button.opens_form:
                    await self._backlog.wait_for_turn(responder)
                await self._handlers[type(button)](interaction, button)
        await responder.defer()  # acknowledges the click, if its handler has sent nothing


async def _refuse_unknown_button(interaction: discord.Interaction) -> None:
    await send(interaction, problems.unknown_button())


def _release(interaction: discord.Interaction, timer: asyncio.TimerHandle) -> None:
    """A game may keep an interaction for its token. The rest of it is large, and can go."""
    timer.cancel()
    interaction.message = interaction.data = None
    interaction.extras.clear()
