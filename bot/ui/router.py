"""The front router: every command, click and form passes here on its way to a cog."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.errors import BusyError
from bot.replies import problems
from bot.ui.buttons import Button, EditButton, button_ids, clicked_message
from bot.ui.context import kibitz
from bot.ui.errors import report
from bot.ui.invocation import FORM_PREFIX, Invocation
from bot.ui.responder import Responder, send

Handler = Callable[[discord.Interaction], Awaitable[None]]


class Router:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._buttons: list[type[Button]] = []
        self._in_flight: set[asyncio.Task[Any]] = set()
        self.register(EditButton)

    def register(self, *buttons: type[Button]) -> None:
        self._buttons += buttons
        self._client.add_dynamic_items(*buttons)

    async def admit(self, interaction: discord.Interaction, *, private: bool | None) -> bool:
        """Watch over the running task as the one that answers this interaction, if it may."""
        task = asyncio.current_task()
        assert task is not None
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        bot = kibitz(interaction)
        bot.metrics.interactions.labels(interaction.type.name).inc()
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        timer = Responder.of(interaction).defer_if_slow(private=private)
        task.add_done_callback(lambda _: _release(interaction, timer))
        try:
            bot.pace.spend(interaction.user.id)
        except BusyError as error:
            await report(interaction, error)
            return False
        return True

    async def serve(
        self, interaction: discord.Interaction, handler: Handler, *, private: bool | None
    ) -> None:
        try:
            if await self.admit(interaction, private=private):
                await handler(interaction)
        except Exception as error:
            await report(interaction, error)

    async def serve_unclaimed(self, interaction: discord.Interaction) -> None:
        """Answer what discord.py would drop in silence: forms, and buttons it does not find."""
        custom_id = interaction.custom_id or ""
        if custom_id.startswith(FORM_PREFIX):
            await self.serve(interaction, _submit, private="private=True" in custom_id)
        elif interaction.type is discord.InteractionType.component:
            button = next((each for each in self._buttons if each.owns(custom_id)), None)
            if button is None:
                await self.serve(interaction, _decline, private=True)
            elif custom_id not in button_ids(clicked_message(interaction)):
                await button(custom_id).callback(interaction)  # the message changed under the click

    async def finish(self, seconds: float) -> None:
        """Wait for the answers that are under way, but no longer than this."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        while self._in_flight and loop.time() < deadline:
            await asyncio.wait(self._in_flight, timeout=deadline - loop.time())


class Tree(app_commands.CommandTree[Any]):
    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        command = interaction.command
        private = bool(command and command.extras.get("private")) or bool(
            interaction.namespace.private
        )
        return await kibitz(interaction).router.admit(interaction, private=private)

    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /
    ) -> None:
        await report(interaction, error)


def _release(interaction: discord.Interaction, timer: asyncio.TimerHandle) -> None:
    """A game may keep an interaction for its token. The rest of it is large, and can go."""
    timer.cancel()
    interaction.message = interaction.data = None
    interaction.extras.clear()


async def _submit(interaction: discord.Interaction) -> None:
    await Invocation.submitted(interaction).run(interaction)


async def _decline(interaction: discord.Interaction) -> None:
    reply = problems.notice("I don't know that button", "Run the command again for a fresh one.")
    await send(interaction, reply, private=True)
