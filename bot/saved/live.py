"""A game's messages, all kept at its newest saved version: the board, and each player's own.

A click is answered in the player's private message at once. The others are edited behind that.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple

import discord
from cachetools import TLRUCache

from bot.client import Kibitz
from bot.locales import _, current_language, speaking
from bot.runtime.locks import Locks
from bot.saved.board import BoardMessage
from bot.saved.game_type import GameType, State
from bot.saved.games import Game, SavedGames
from bot.storage.errors import StorageError
from bot.ui.delivery import DELIVERY_ERRORS, is_outage
from bot.ui.interactions import clicked_message
from bot.ui.live_message import LiveMessage, Screen, checksum_of
from bot.ui.payload import Payload
from bot.ui.problems import notice
from bot.ui.reply import Reply
from bot.ui.responder import TOKEN_LIFE, Audience, Responder, SentMessage

log = logging.getLogger(__name__)

Draw = Callable[[Game[State]], Screen | Awaitable[Screen]]

_AFTER_THE_END = 30
"""Seconds for which a finished game is kept, while taps that were under way still arrive."""
_PRIVATE_EDIT_SECONDS = 8
"""The longest that a player's next tap waits for the edit of their private message."""
_BOARD_RETRY_PAUSES = (1, 3, 9)
"""After the last move nobody taps any more, so a board cannot wait for a click to repair it."""


class LiveGames(Generic[State]):
    """The games that were tapped lately, each for as long as its tokens last."""

    def __init__(
        self, bot: Kibitz, games: SavedGames[State], draw_board: Draw[State] | None
    ) -> None:
        """A game that is played alone has no board."""
        self._type = games.type
        self._new = partial(LiveGame[State], bot, games.type, draw_board, Locks())
        most = games.type.most_in_memory or math.inf
        self._games: TLRUCache[str, LiveGame[State]] = TLRUCache(most, self._expiry, bot.monotonic)
        games.subscribers.append(self._follow)

    def __getitem__(self, game_id: str) -> "LiveGame[State]":
        live = self._games.get(game_id) or self._new(game_id)
        self._games[game_id] = live  # which also renews its expiry
        return live

    async def post_new(self, interaction: discord.Interaction, game: Game[State]) -> None:
        """Answer with the board of a game that has just been started."""
        live = self._games[game.id] = self._new(game.id, game)
        await live.post_board(interaction)

    def _follow(self, game: Game[State]) -> None:
        live = self[game.id]
        live.follow(game)
        self._games[game.id] = live  # again, since the game may be over now

    def _expiry(self, _: str, live: "LiveGame[State]", now: float) -> float:
        is_over = live.game is not None and self._type.is_over(live.game.state)
        return now + (_AFTER_THE_END if is_over else TOKEN_LIFE)


class _PrivateMessage(NamedTuple):
    sent: SentMessage
    expires_at: float


class LiveGame(Generic[State]):
    def __init__(
        self,
        bot: Kibitz,
        game_type: GameType[State],
        draw_board: Draw[State] | None,
        channels: Locks,
        game_id: str,
        new_game: Game[State] | None = None,
    ) -> None:
        self.board = BoardMessage(game_id, bot, is_new=new_game is not None)
        self.game = new_game
        self._bot = bot
        self._type = game_type
        self._channels = channels
        self._live_board = LiveMessage(partial(self._draw, draw_board)) if draw_board else None
        self._live_private: dict[int, LiveMessage] = {}
        self._private: dict[int, _PrivateMessage] = {}
        self._posting = asyncio.Lock()

    @property
    def _state(self) -> State:
        assert self.game is not None
        return self.game.state

    def follow(self, game: Game[State]) -> None:
        """Bring every message up to this version, in the background."""
        if self.game is None or game.version > self.game.version:
            self.game = game
        self._store_names()
        for player, message in self._live_private.items():
            if message.reserve_edit():
                edit = message.show(partial(self._edit_private, player))
                self._bot.tasks.spawn(_logging_failure(edit))
        if self._live_board:
            self._bot.tasks.spawn(_logging_failure(self._update_board(self._live_board)))

    async def note_board_click(self, interaction: discord.Interaction) -> None:
        """Call this before the move. Where we cannot know what the board shows, a click tells."""
        assert self._live_board
        is_in_doubt = self.board.last_click is None or self._live_board.has_timed_out
        is_current = await self.board.note_click(Responder.of(interaction))
        if is_current and is_in_doubt:
            self._live_board.checksum = checksum_of(clicked_message(interaction))

    def note_private_click(self, interaction: discord.Interaction) -> None:
        self.board.last_click = Responder.of(interaction)

    async def post_board(self, interaction: discord.Interaction) -> bool:
        """Answer with the board. False, and no answer, if it has been posted already."""
        responder = Responder.of(interaction)
        audience = Audience.USER if self._type.is_private(self._state) else Audience.CHANNEL

        async def deliver(screen: Screen) -> None:
            sent = await responder.send(await self._compose_board(screen), audience)
            await self.board.note_post(sent, responder)
            if sent.is_private and self._type.owner(self._state) is None:
                with speaking(responder.language):
                    await responder.send(Payload.of(_turned_private()), Audience.USER)

        assert self._live_board
        async with self._posting:
            is_new = await self.board.location() is None
            if is_new:
                self.board.last_click = responder
                self._store_names()
                self._live_board.language = await self._board_language()
                await self._live_board.show(deliver, even_if_shown=True)
        return is_new

    async def move_board_down(self) -> None:
        async def deliver(screen: Screen) -> None:
            await self._post_board_again(await self._compose_board(screen))

        assert self._live_board
        self._live_board.language = await self._board_language()
        await self._live_board.show(deliver, even_if_shown=True)

    async def show_privately(
        self, interaction: discord.Interaction, draw: Draw[State], *, as_new_message: bool = False
    ) -> None:
        """Answer in the player's private message, which is a new one if they have none."""
        responder, player = Responder.of(interaction), interaction.user.id

        async def deliver(screen: Screen) -> None:
            if as_new_message or not await self._edit_private(player, screen):
                sent = await responder.send(await self._compose(player, screen), Audience.USER)
                self._delete_private(player)
                self._keep_private(player, sent)

        await self._message_of(player, draw).show(deliver, even_if_shown=True)

    async def show_in_place(self, interaction: discord.Interaction, draw: Draw[State]) -> None:
        """Answer a click on a player's private message, whose token keeps that within reach."""
        responder, player = Responder.of(interaction), interaction.user.id

        async def deliver(screen: Screen) -> None:
            payload = await self._compose(player, screen)
            self._keep_private(player, await responder.send(payload, Audience.IN_PLACE))

        await self._message_of(player, draw).show(deliver, even_if_shown=True)

    def delete_private_messages(self) -> None:
        self._live_private.clear()
        for player in list(self._private):
            self._delete_private(player)

    def _store_names(self) -> None:
        """Names are stored under the board's guild, which only a click tells."""
        if self.board.last_click is None:
            return
        names, guild_id = self._bot.names, self.board.guild_id
        for player in self._type.named_players(self._state):
            if names.is_unstored(guild_id, player):
                self._bot.tasks.spawn(names.store(guild_id, player))

    def _message_of(self, player: int, draw: Draw[State]) -> LiveMessage:
        newest = partial(self._draw, draw)
        message = self._live_private.setdefault(player, LiveMessage(newest, _PRIVATE_EDIT_SECONDS))
        message.draw, message.language = newest, current_language.get()
        return message

    async def _draw(self, draw: Draw[State]) -> Screen:
        assert self.game is not None
        screen = draw(self.game)
        return screen if isinstance(screen, Screen) else await screen

    async def _board_language(self) -> str:
        if self._type.owner(self._state):
            return await self.board.starters_language()
        return await self.board.language()

    async def _update_board(self, message: LiveMessage) -> None:
        async with self._posting:  # a board that is on its way may be out of date already
            is_posted = await self.board.location() is not None
        channel_id = self.board.channel_id
        if not (is_posted and channel_id):
            return
        message.language = await self._board_language()
        pauses = list(_BOARD_RETRY_PAUSES)
        while message.reserve_edit():
            try:
                # Discord allows a channel few edits. One at a time, none is stale when it is sent.
                await message.show(self._edit_board, queue=self._channels[channel_id])
                return
            except DELIVERY_ERRORS as error:
                if not (pauses and is_outage(error)):
                    raise
            await asyncio.sleep(pauses.pop(0))

    async def _edit_board(self, screen: Screen) -> None:
        payload = await self._compose_board(screen)
        if not await self.board.edit(payload):
            await self._post_board_again(payload)

    async def _post_board_again(self, payload: Payload) -> None:
        await self.board.post_again(payload, is_private=self._type.is_private(self._state))

    def _keep_private(self, player: int, sent: SentMessage) -> None:
        self._private[player] = _PrivateMessage(sent, self._bot.monotonic() + TOKEN_LIFE)

    def _reachable_private(self, player: int) -> SentMessage | None:
        message = self._private.get(player)
        return message.sent if message and self._bot.monotonic() < message.expires_at else None

    async def _edit_private(self, player: int, screen: Screen) -> bool:
        """False if the player has no message, or it is out of reach."""
        if sent := self._reachable_private(player):
            try:
                await sent.edit(await self._compose(player, screen))
                return True
            except DELIVERY_ERRORS as error:
                log.debug("A private message is out of reach: %s", error)
        self._private.pop(player, None)
        return False

    def _delete_private(self, player: int) -> None:
        async def delete(sent: SentMessage) -> None:
            with suppress(*DELIVERY_ERRORS):
                await sent.delete()

        if sent := self._reachable_private(player):
            self._bot.tasks.spawn(delete(sent))
        self._private.pop(player, None)

    async def _compose(self, player: int, screen: Screen) -> Payload:
        payload = await self._bot.composer.for_user(player, *screen, self.board.guild_id)
        return payload.with_checksum(screen.checksum)

    async def _compose_board(self, screen: Screen) -> Payload:
        """In its owner's palette, or else the guild's, or else that of the last to tap."""
        guild_id, click = self.board.installed_guild_id, self.board.last_click
        if owner := self._type.owner(self._state):
            return await self._compose(owner, screen)
        if click and not guild_id:
            return await self._compose(click.interaction.user.id, screen)
        payload = await self._bot.composer.for_guild(guild_id or 0, *screen)
        return payload.with_checksum(screen.checksum)


def _turned_private() -> Reply:
    return notice(
        _("Only you can see this game"),
        _(
            "This server does not let you use external apps, so nobody can join. "
            "A moderator can allow that, or add Kibitz to the server."
        ),
    )


async def _logging_failure(edit: Awaitable[None]) -> None:
    try:
        await edit
    except (StorageError, *DELIVERY_ERRORS) as error:
        log.warning("A message stays as it is until the next click: %s", error)
