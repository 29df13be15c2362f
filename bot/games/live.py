"""A game's messages, all kept at its newest saved version: the board, and each player's own.

A click is answered in the player's own message at once. The others are edited behind that.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Generic

import discord
from cachetools import TLRUCache

from bot.client import Kibitz
from bot.games.board import BoardMessage
from bot.games.game_type import GameType, State
from bot.games.saved import Game, SavedGames
from bot.locales import current_language
from bot.runtime.locks import Locks
from bot.storage.errors import StorageError
from bot.ui.delivery import DELIVERY_ERRORS, PRIVATE_EDIT_SECONDS, PUBLIC_EDIT_SECONDS
from bot.ui.interactions import clicked_message
from bot.ui.live import LiveMessage, Screen, stamp_on
from bot.ui.payload import Payload
from bot.ui.responder import TOKEN_LIFE, Audience, Responder, Sent

log = logging.getLogger(__name__)

Draw = Callable[[Game[State]], Screen | Awaitable[Screen]]

_MOST_PLAYED_ALONE = 200
"""Such a game has one message, which its next tap reaches anyway, so it may be forgotten."""
_AFTER_THE_END = 30
"""Seconds for which a finished game is kept, while taps that were under way still arrive."""


class LiveGames(Generic[State]):
    """The games that were tapped lately. One with a board stays as long as its tokens last."""

    def __init__(
        self, bot: Kibitz, games: SavedGames[State], draw_board: Draw[State] | None
    ) -> None:
        """A game that is played alone has no board."""
        self._new = partial(LiveGame[State], bot, games.type, draw_board, Locks())
        most = math.inf if draw_board else _MOST_PLAYED_ALONE
        self._is_over = games.type.is_over
        self._games: TLRUCache[str, LiveGame[State]] = TLRUCache(most, self._expiry, bot.stopwatch)
        games.subscribers.append(self._follow)

    def __getitem__(self, game_id: str) -> "LiveGame[State]":
        live = self._games.get(game_id) or self._new(game_id)
        self._games[game_id] = live  # which also renews its expiry
        return live

    def _follow(self, game: Game[State]) -> None:
        live = self[game.id]
        live.follow(game)
        self._games[game.id] = live  # again, since the game may be over now

    def _expiry(self, _: str, live: "LiveGame[State]", now: float) -> float:
        is_over = live.game is not None and self._is_over(live.game.state)
        return now + (_AFTER_THE_END if is_over else TOKEN_LIFE)


class LiveGame(Generic[State]):
    def __init__(
        self,
        bot: Kibitz,
        game_type: GameType[State],
        draw_board: Draw[State] | None,
        channels: Locks,
        game_id: str,
    ) -> None:
        self.board = BoardMessage(game_id, bot)
        self.game: Game[State] | None = None
        self._bot = bot
        self._type = game_type
        self._channels = channels
        self._shared: LiveMessage | None = None
        if draw_board:
            self._shared = LiveMessage(partial(self._draw, draw_board), PUBLIC_EDIT_SECONDS)
        self._own: dict[int, LiveMessage] = {}
        self._sent: dict[int, Sent] = {}
        self._posting = asyncio.Lock()

    def follow(self, game: Game[State]) -> None:
        if self.game is None or game.version > self.game.version:
            self.game = game
        self._store_names()
        for player, message in self._own.items():
            if message.mark_due():
                edit = message.show(partial(self._edit_own, player))
                self._bot.tasks.spawn(_or_left_as_it_is(edit))
        if self._shared:
            self._bot.tasks.spawn(_or_left_as_it_is(self._update_board(self._shared)))

    async def clicked_board(self, interaction: discord.Interaction) -> None:
        """Call this before the move. Where we cannot know what the board shows, a click tells."""
        assert self._shared
        is_in_doubt = self.board.last_click is None or self._shared.has_timed_out
        is_current = await self.board.note_click(Responder.of(interaction))
        if is_current and is_in_doubt:
            self._shared.stamp = stamp_on(clicked_message(interaction))

    def clicked_own(self, interaction: discord.Interaction) -> None:
        self.board.last_click = Responder.of(interaction)

    async def post_board(self, interaction: discord.Interaction) -> bool:
        """Answer with the board, unless it has been posted already."""

        async def deliver(screen: Screen) -> None:
            await self.board.post(Responder.of(interaction), await self._compose_board(screen))

        assert self._shared
        async with self._posting:
            is_new = await self.board.location() is None
            if is_new:
                self.clicked_own(interaction)
                self._store_names()
                self._shared.language = await self.board.language()
                await self._shared.show(deliver, even_if_shown=True)
        return is_new

    async def answer(
        self, interaction: discord.Interaction, draw: Draw[State], *, afresh: bool = False
    ) -> None:
        """Answer in the player's own message. It is a new one if they have none, or `afresh`."""
        responder, player = Responder.of(interaction), interaction.user.id

        async def deliver(screen: Screen) -> None:
            if not afresh and await self._edit_own(player, screen):
                return
            if self._shared:
                await self.board.secure_a_token(responder)
            sent = await responder.send(await self._compose(player, screen), Audience.USER)
            self._delete_own(player)
            self._sent[player] = sent

        if player in self._sent and not afresh:
            responder.start_deferring()
        await self._message_of(player, draw).show(deliver, even_if_shown=True)

    async def answer_in_place(self, interaction: discord.Interaction, draw: Draw[State]) -> None:
        """Answer a click on a player's own message. Its token keeps the message within reach."""
        responder, player = Responder.of(interaction), interaction.user.id

        async def deliver(screen: Screen) -> None:
            payload = await self._compose(player, screen)
            self._sent[player] = await responder.send(payload, Audience.IN_PLACE)

        await self._message_of(player, draw).show(deliver, even_if_shown=True)

    def close_own_messages(self) -> None:
        self._own.clear()
        for player in list(self._sent):
            self._delete_own(player)

    def _store_names(self) -> None:
        """Under the board's server, which a click tells."""
        if self.game is None or self.board.last_click is None:
            return
        names, guild_id = self._bot.names, self.board.guild_id
        for player in self._type.players(self.game.state):
            if names.is_unstored(guild_id, player):
                self._bot.tasks.spawn(names.store(guild_id, player))

    def _message_of(self, player: int, draw: Draw[State]) -> LiveMessage:
        newest = partial(self._draw, draw)
        message = self._own.setdefault(player, LiveMessage(newest, PRIVATE_EDIT_SECONDS))
        message.draw, message.language = newest, current_language.get()
        return message

    async def _draw(self, draw: Draw[State]) -> Screen:
        assert self.game is not None
        screen = draw(self.game)
        return screen if isinstance(screen, Screen) else await screen

    async def _update_board(self, message: LiveMessage) -> None:
        async with self._posting:  # a board that is on its way may be out of date already
            is_posted = await self.board.location() is not None
        channel_id = self.board.channel_id
        if not (is_posted and channel_id):
            return
        message.language = await self.board.language()
        if message.mark_due():
            # Discord allows a channel few edits. One at a time, none is stale when it is let in.
            await message.show(self._edit_board, queue=self._channels[channel_id])

    async def _edit_board(self, screen: Screen) -> None:
        await self.board.edit(await self._compose_board(screen))

    async def _edit_own(self, player: int, screen: Screen) -> bool:
        """False if the player has no message, or it is out of reach."""
        sent = self._sent.get(player)
        if sent and sent.is_fresh(self._bot.stopwatch()):
            try:
                await sent.edit(await self._compose(player, screen))
                return True
            except DELIVERY_ERRORS as error:
                log.debug("A private message is out of reach: %s", error)
        self._sent.pop(player, None)
        return False

    def _delete_own(self, player: int) -> None:
        async def delete(sent: Sent) -> None:
            with suppress(*DELIVERY_ERRORS):
                await sent.delete()

        sent = self._sent.pop(player, None)
        if sent and sent.is_fresh(self._bot.stopwatch()):
            self._bot.tasks.spawn(delete(sent))

    async def _compose(self, player: int, screen: Screen) -> Payload:
        payload = await self._bot.composer.for_user(player, *screen, guild_id=self.board.guild_id)
        return payload.stamped(screen.stamp)

    async def _compose_board(self, screen: Screen) -> Payload:
        """In the server's palette, or outside a server, in that of the last to tap."""
        server, click = self.board.server_id, self.board.last_click
        if click and not server:
            return await self._compose(click.interaction.user.id, screen)
        return (await self._bot.composer.for_server(server or 0, *screen)).stamped(screen.stamp)


async def _or_left_as_it_is(edit: Awaitable[None]) -> None:
    try:
        await edit
    except (StorageError, *DELIVERY_ERRORS) as error:
        log.warning("A message stays as it is until the next click: %s", error)
