"""A game's one shared message. Its edits take turns, and each draws the latest saved state."""

import logging
from collections.abc import Awaitable, Callable

import discord
from cachetools import TTLCache

from bot.games.game_type import GameType, State
from bot.games.saved import Game
from bot.locks import Locks
from bot.store import Store
from bot.ui.buttons import clicked_message
from bot.ui.context import home_server
from bot.ui.payload import Payload
from bot.ui.responder import DELIVERY_ERRORS, Responder
from bot.ui.screens import Screen, stamp_on

log = logging.getLogger(__name__)

_CROSSING = 2
"""For so many seconds after an edit, a click may still carry the message as it was before."""


class Boards:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._turns = Locks()
        self._just_drawn: TTLCache[int, int] = TTLCache(2000, _CROSSING, store.clock)

    async def post(
        self, interaction: discord.Interaction, screen: Screen, *, private: bool = False
    ) -> None:
        message = await self._message(interaction, screen, private=private)
        await Responder.of(interaction).send(message, private=private)

    async def update(
        self,
        interaction: discord.Interaction,
        kind: GameType[State],
        game: Game[State],
        draw: Callable[[Game[State]], Awaitable[Screen]],
    ) -> None:
        """Show a game that has just been saved. If that fails, the next click repairs it."""
        clicked, responder = clicked_message(interaction), Responder.of(interaction)
        turn = self._turns[game.id]
        try:
            if has_to_wait := turn.locked():
                await responder.defer()
            async with turn:
                if has_to_wait:
                    game = await self._store.games.load(kind, game.id)
                screen = await draw(game)
                if not self._shows(clicked, screen):
                    self._just_drawn[clicked.id] = 0  # unknown, until the edit has succeeded
                    await responder.edit(
                        await self._message(interaction, screen, private=clicked.flags.ephemeral)
                    )
                    self._just_drawn[clicked.id] = screen.stamp
        except DELIVERY_ERRORS as error:
            log.warning("Could not redraw a game: %s", error)

    def _shows(self, message: discord.Message, screen: Screen) -> bool:
        return self._just_drawn.get(message.id, stamp_on(message)) == screen.stamp

    async def _message(
        self, interaction: discord.Interaction, screen: Screen, *, private: bool
    ) -> Payload:
        """A shared board has the server's palette, and any other that of the player."""
        preferences, server = self._store.preferences, home_server(interaction)
        if server and not private:
            choices = await preferences.of_server(server)
        else:
            choices = await preferences.of_user(interaction.user.id)
        return screen.message(colour_blind=choices.colour_blind)
