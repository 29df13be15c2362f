"""The public message of a game whose moves are made in private ones, and so out of its reach.

It is edited through the token of the last click on it, or else through the channel. Where neither
works, as under a user install a quarter of an hour on, it is posted afresh.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus

import discord
from cachetools import TTLCache

from bot.locks import Locks
from bot.replies.problems import notice
from bot.store import Store
from bot.ui.buttons import clicked_message
from bot.ui.context import home_server
from bot.ui.payload import Payload
from bot.ui.responder import DELIVERY_ERRORS, Responder, redraw
from bot.ui.screens import TOKEN_LIFE, Handle, Screen, stamp_on

log = logging.getLogger(__name__)

_SUPERSEDED = notice("This table has moved further down")


@dataclass(slots=True)
class _Drawn:
    version: int = -1
    stamp: int | None = None
    message_id: int | None = None


class Tables:
    """`version` is that of the game as the screen shows it, so a table never goes backwards."""

    def __init__(self, store: Store) -> None:
        self._games = store.games
        self._turns = Locks()
        self._drawn: TTLCache[str, _Drawn] = TTLCache(1000, TOKEN_LIFE, store.clock)
        self._handles: TTLCache[str, Handle] = TTLCache(1000, TOKEN_LIFE, store.clock)
        self._pings: TTLCache[str, Handle] = TTLCache(1000, TOKEN_LIFE, store.clock)

    async def post(self, interaction: discord.Interaction, game_id: str, screen: Screen) -> None:
        sent = await Responder.of(interaction).send(screen.message(), private=False)
        self._handles[game_id] = Handle(interaction, sent)

    async def show(
        self, interaction: discord.Interaction, game_id: str, version: int, screen: Screen
    ) -> None:
        """Answer a click on the table by redrawing it."""
        responder, turn = Responder.of(interaction), self._turns[game_id]
        clicked = clicked_message(interaction)
        if turn.locked():
            await responder.defer()
        async with turn:
            drawn = await self._recall(game_id)
            if version < drawn.version:
                return await responder.defer()
            if clicked.id >= (drawn.message_id or 0):
                await self._note(game_id, drawn, clicked.id)
                drawn.version, drawn.stamp = version, None
                await responder.edit(screen.message())
                drawn.stamp, self._handles[game_id] = screen.stamp, Handle(interaction)
                return None
        await responder.edit(Payload.of(_SUPERSEDED))
        return await self.refresh(interaction, game_id, version, screen)

    async def refresh(
        self, interaction: discord.Interaction, game_id: str, version: int, screen: Screen
    ) -> None:
        """Redraw the table after a click that has been answered in another way."""
        clicked = clicked_message(interaction)
        async with self._turns[game_id]:
            drawn = await self._recall(game_id)
            if drawn.version < 0 and clicked.id == drawn.message_id:
                drawn.stamp = stamp_on(clicked)
            if version < drawn.version:
                return
            is_current, drawn.version = drawn.stamp == screen.stamp, version
            if is_current:
                return
            drawn.stamp = None
            try:
                await self._redraw(interaction, game_id, drawn, screen.message())
            except DELIVERY_ERRORS as error:
                log.warning("A table stays as it is until the next click: %s", error)
            else:
                drawn.stamp = screen.stamp

    async def ping(
        self, interaction: discord.Interaction, game_id: str, message: Payload | None
    ) -> None:
        """Take back the game's last ping, which would push the table out of sight, for this one."""
        old = self._pings.pop(game_id, None)
        with suppress(*DELIVERY_ERRORS):
            if message:
                sent = await Responder.of(interaction).send(message, private=False)
                self._pings[game_id] = Handle(interaction, sent)
            if old:
                await old.delete()

    async def _redraw(
        self, interaction: discord.Interaction, game_id: str, drawn: _Drawn, message: Payload
    ) -> None:
        for edit in (self._edit_by_token, self._edit_in_channel):
            try:
                if await edit(interaction, game_id, message):
                    return
            except discord.HTTPException as error:
                if error.status >= HTTPStatus.TOO_MANY_REQUESTS:
                    raise
                log.debug("A table is out of reach: %s", error)
                self._handles.pop(game_id, None)
        # Discord's documents disagree on whether such a follow-up may bring a file. An edit may.
        bare = Payload.of(replace(message.reply, picture=None), message.buttons)
        if sent := await Responder.of(interaction).send(bare, private=False):
            handle = self._handles[game_id] = Handle(interaction, sent)
            await self._note(game_id, drawn, sent)
            await handle.edit(message)

    async def _edit_by_token(self, _: discord.Interaction, game_id: str, message: Payload) -> bool:
        if handle := self._handles.get(game_id):
            await handle.edit(message)
        return handle is not None

    async def _edit_in_channel(
        self, interaction: discord.Interaction, game_id: str, message: Payload
    ) -> bool:
        is_present = home_server(interaction) or interaction.context.dm_channel
        message_id = (await self._recall(game_id)).message_id if is_present else None
        if not (message_id and interaction.channel_id):
            return False
        channel = interaction.client.get_partial_messageable(interaction.channel_id)
        table = channel.get_partial_message(message_id)
        # A partial message, unlike all else, is not given the client's rule on mentions.
        await redraw(partial(table.edit, allowed_mentions=message.mentions()), message)
        return True

    async def _recall(self, game_id: str) -> _Drawn:
        if (drawn := self._drawn.get(game_id)) is None:
            drawn = self._drawn[game_id] = _Drawn(message_id=await self._games.message_of(game_id))
        return drawn

    async def _note(self, game_id: str, drawn: _Drawn, message_id: int) -> None:
        if drawn.message_id != message_id:
            await self._games.set_message(game_id, message_id)
            drawn.message_id = message_id
