"""Each player's one private message in a game, edited in place so that the channel stays clear."""

import logging
from contextlib import suppress
from dataclasses import dataclass

import discord
from cachetools import TTLCache

from bot.games.game_type import Clock
from bot.locks import Locks
from bot.ui.responder import DELIVERY_ERRORS, Responder
from bot.ui.screens import TOKEN_LIFE, Handle, Screen

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Panel:
    handle: Handle
    stamp: int
    version: int


class Panels:
    """Kept in memory only: after a restart, a player's next click opens a new panel.

    `version` is that of the game as the screen shows it, so that a panel never goes backwards.
    """

    def __init__(self, clock: Clock) -> None:
        self._open: TTLCache[str, _Panel] = TTLCache(1000, TOKEN_LIFE, clock)
        self._turns = Locks()

    async def show(
        self, interaction: discord.Interaction, game_id: str, version: int, screen: Screen
    ) -> None:
        """Answer a click on a board in the player's panel, opening one if there is none."""
        key = _key(game_id, interaction.user.id)
        turn = self._turns[key]
        if key in self._open or turn.locked():
            await Responder.of(interaction).defer()
        async with turn:
            if not await self._edit(key, version, screen):
                await self._send(interaction, key, version, screen)

    async def reopen(
        self, interaction: discord.Interaction, game_id: str, version: int, screen: Screen
    ) -> None:
        """Answer in a new panel, for what must be seen even if the old one was dismissed."""
        key = _key(game_id, interaction.user.id)
        async with self._turns[key]:
            old = self._open.get(key)
            await self._send(interaction, key, version, screen)
        await _remove(old)

    async def replace(
        self, interaction: discord.Interaction, game_id: str, version: int, screen: Screen
    ) -> None:
        """Answer a click on a panel by redrawing it. Its token keeps the panel within reach."""
        key, responder = _key(game_id, interaction.user.id), Responder.of(interaction)
        turn = self._turns[key]
        if turn.locked():
            await responder.defer()
        async with turn:
            if key in self._open and version < self._open[key].version:
                await responder.defer()
            else:
                await responder.edit(screen.message())
                self._open[key] = _Panel(Handle(interaction), screen.stamp, version)

    async def refresh(self, game_id: str, player: int, version: int, screen: Screen) -> None:
        """Keep another player's panel current, if they have one."""
        key = _key(game_id, player)
        async with self._turns[key]:
            await self._edit(key, version, screen)

    async def close(self, game_id: str, player: int) -> None:
        key = _key(game_id, player)
        async with self._turns[key]:
            await _remove(self._open.pop(key, None))

    async def _send(
        self, interaction: discord.Interaction, key: str, version: int, screen: Screen
    ) -> None:
        followup_id = await Responder.of(interaction).send(screen.message(), private=True)
        self._open[key] = _Panel(Handle(interaction, followup_id), screen.stamp, version)

    async def _edit(self, key: str, version: int, screen: Screen) -> bool:
        if (panel := self._open.get(key)) is None:
            return False
        if version >= panel.version and screen.stamp != panel.stamp:
            try:
                await panel.handle.edit(screen.message())
            except DELIVERY_ERRORS as error:
                log.debug("A panel is out of reach: %s", error)
                self._open.pop(key, None)
                return False
            panel.stamp = screen.stamp
        panel.version = max(panel.version, version)
        return True


def _key(game_id: str, player: int) -> str:
    return f"{game_id}:{player}"


async def _remove(panel: _Panel | None) -> None:
    if panel:
        with suppress(*DELIVERY_ERRORS):
            await panel.handle.delete()
