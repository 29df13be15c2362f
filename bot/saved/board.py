"""Reaching a game's main message, its board, long after it was posted."""

import logging
from contextlib import suppress
from functools import partial

import discord

from bot.client import Kibitz
from bot.locales import _, current_language, speaking
from bot.storage import games
from bot.storage.deadline import PATIENCE, Deadline
from bot.storage.games import Location
from bot.ui.delivery import DELIVERY_ERRORS, edit_with, is_outage
from bot.ui.interactions import (
    channel_for_posts,
    clicked_message,
    installed_guild_id,
    reachable_channel_id,
)
from bot.ui.payload import Payload
from bot.ui.problems import notice
from bot.ui.responder import TOKEN_LIFE, Audience, Responder, SentMessage

log = logging.getLogger(__name__)

_SECONDS_BEFORE_A_MOVE = 1
"""For looking up and saving the location, which a move has to wait for."""


class BoardMessage:
    """It is edited through the token of the last click on it, or else through the channel.

    Where neither works, as under a user install a quarter of an hour on, it is posted again.
    """

    def __init__(self, game_id: str, bot: Kibitz, *, is_new: bool) -> None:
        self.last_click: Responder | None = None
        """The latest click on any of the game's messages."""
        self._game_id = game_id
        self._bot = bot
        self._location: Location | None = None
        self._is_location_known = is_new
        self._token: SentMessage | Responder | None = None
        self._token_expires_at = 0.0

    @property
    def channel_id(self) -> int | None:
        if self.last_click:
            return self.last_click.interaction.channel_id
        return self._location.channel_id if self._location else None

    @property
    def guild_id(self) -> int | None:
        if self.last_click:
            return self.last_click.interaction.guild_id
        return self._location.guild_id if self._location else None

    @property
    def installed_guild_id(self) -> int | None:
        """The guild's id only if that guild has installed the app, and so has settings."""
        if self.last_click:
            return installed_guild_id(self.last_click.interaction)
        channel = self._bot.get_channel(self.channel_id or 0)
        return channel.guild.id if isinstance(channel, discord.abc.GuildChannel) else None

    async def location(self, seconds: float = PATIENCE) -> Location | None:
        """None if the board has never been posted."""
        if not self._is_location_known:
            async with self._bot.database.transaction(seconds=seconds) as transaction:
                found = await games.location_of(transaction, self._game_id)
            self._location, self._is_location_known = self._location or found, True
        return self._location

    async def starters_language(self) -> str:
        """Until the board is posted, its starter is the user who is being answered."""
        location = await self.location()
        return location.language if location else current_language.get()

    async def language(self) -> str:
        starters = await self.starters_language()
        return await self._bot.composer.language_in(self.installed_guild_id, starters)

    async def channel(self) -> discord.PartialMessageable | None:
        """None where the bot is not a member, and so has nothing but tokens."""
        location = await self.location()
        if location is None or location.channel_id is None:
            return None
        return self._bot.get_partial_messageable(location.channel_id)

    async def channel_for_posts(self) -> discord.PartialMessageable | None:
        """The channel, if the bot may post there. Until a click tells, we assume that it may."""
        if self.last_click:
            return channel_for_posts(self.last_click.interaction)
        return await self.channel()

    async def note_click(self, responder: Responder) -> bool:
        """Defer a click on the board, which lets its token edit the board later.

        False if it was on an older copy of the board, which then says so.
        """
        self.last_click = responder
        responder.start_deferring()
        deadline = Deadline(_SECONDS_BEFORE_A_MOVE)
        location = await self.location(deadline.left)
        message = clicked_message(responder.interaction)
        if location and message.id < location.message_id:
            with speaking(await self.language()), suppress(discord.NotFound):  # if it is deleted
                moved = notice(_("This game has moved further down"))
                await responder.send(Payload.of(moved), Audience.IN_PLACE)
            return False
        self._keep_token(responder)
        await self._note_location(message.id, message.flags.ephemeral, responder, deadline.left)
        return True

    async def note_post(self, message: SentMessage | discord.Message, responder: Responder) -> None:
        """The board is now this message, which the responder has sent."""
        token = message if isinstance(message, SentMessage) else None
        self._keep_token(token)
        if message.id:
            is_private = token is not None and token.is_private
            await self._note_location(message.id, is_private, responder)

    async def edit(self, payload: Payload) -> bool:
        """False if the board is out of reach."""
        for edit in (self._edit_with_token, self._edit_in_channel):
            try:
                if await edit(payload):
                    return True
            except discord.HTTPException as error:
                if is_outage(error):
                    raise
                log.debug("A board is out of reach: %s", error)
        return False

    async def post_again(self, payload: Payload, *, is_private: bool) -> None:
        """Post the board at the foot of the channel, and delete the old one if that is possible."""
        click = self.last_click
        if click is None:
            return
        await click.defer()
        old = await self._reached_by_token() or await self._reached_by_channel()
        if is_private:
            await self.note_post(await click.send(payload, Audience.USER), click)
        else:
            await self.note_post(await click.post_in_channel(payload), click)
        if old:
            with suppress(*DELIVERY_ERRORS):  # a click on it then says that the board has moved
                await old.delete()

    async def _edit_with_token(self, payload: Payload) -> bool:
        if message := await self._reached_by_token():
            await message.edit(payload)
        return message is not None

    async def _edit_in_channel(self, payload: Payload) -> bool:
        if message := await self._reached_by_channel():
            # A partial message, unlike all else, is not given the client's rule on mentions.
            edit = partial(message.edit, allowed_mentions=discord.AllowedMentions.none())
            await edit_with(edit, payload)
        return message is not None

    def _keep_token(self, token: SentMessage | Responder | None) -> None:
        self._token, self._token_expires_at = token, self._bot.monotonic() + TOKEN_LIFE

    async def _reached_by_token(self) -> SentMessage | None:
        token = self._token if self._bot.monotonic() < self._token_expires_at else None
        if not isinstance(token, Responder):
            return token
        await token.defer()
        # If the deferral failed, the click's first answer may be a message of its own.
        return SentMessage(token.interaction) if token.answered_to is Audience.IN_PLACE else None

    async def _reached_by_channel(self) -> discord.PartialMessage | None:
        location, channel = await self.location(), await self.channel()
        return channel.get_partial_message(location.message_id) if location and channel else None

    async def _note_location(
        self, message_id: int, is_private: bool, responder: Responder, seconds: float = PATIENCE
    ) -> None:
        interaction = responder.interaction
        channel_id = None if is_private else reachable_channel_id(interaction)
        language = self._location.language if self._location else responder.language
        location = Location(message_id, channel_id, interaction.guild_id, language)
        if location != self._location:
            self._location = location
            await games.set_location(self._bot.database, self._game_id, location, seconds)
