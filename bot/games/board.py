"""Reaching a game's shared message, its board, long after it was posted."""

import logging
from collections import deque
from functools import partial
from http import HTTPStatus

import discord

from bot.client import Kibitz
from bot.locales import _, current_language, speaking
from bot.storage import games
from bot.storage.deadline import PATIENCE, Deadline
from bot.storage.games import Location
from bot.ui.delivery import edit_with, send_with
from bot.ui.interactions import channel_for_posts, clicked_message, home_server, own_channel
from bot.ui.payload import Payload
from bot.ui.problems import notice
from bot.ui.refusals import Refused
from bot.ui.reply import Reply
from bot.ui.responder import Audience, Responder, Sent

log = logging.getLogger(__name__)

_MOST_TOKENS = 3
_SECONDS_BEFORE_A_MOVE = 1
"""For looking up and saving the location, which a move has to wait for."""


class BoardMessage:
    """The message that all of a game's players see.

    It is edited through the token of a recent click on it, or else through the channel. Where
    neither works, as under a user install a quarter of an hour on, it is posted afresh.
    """

    def __init__(self, game_id: str, bot: Kibitz) -> None:
        self.last_click: Responder | None = None
        """The latest click on any of the game's messages."""
        self._game_id = game_id
        self._client = bot
        self._database = bot.database
        self._stopwatch = bot.stopwatch
        self._location: Location | None = None
        self._tokens: deque[Sent | Responder] = deque(maxlen=_MOST_TOKENS)

    @property
    def channel_id(self) -> int | None:
        if self.last_click:
            return self.last_click.interaction.channel_id
        return self._location.channel_id if self._location else None

    @property
    def guild_id(self) -> int | None:
        """The server that the board is in."""
        if self.last_click:
            return self.last_click.interaction.guild_id
        return self._location.guild_id if self._location else None

    @property
    def server_id(self) -> int | None:
        """The same, but only if that server has installed the app, and so has settings."""
        if self.last_click:
            return home_server(self.last_click.interaction)
        channel = self._client.get_channel(self.channel_id or 0)
        return channel.guild.id if isinstance(channel, discord.abc.GuildChannel) else None

    @property
    def refused(self) -> Refused:
        return self._client.router.refusals[self.channel_id]

    async def secure_a_token(self, click: Responder) -> None:
        """Keep this click's token for editing the board, unless another can do that.

        Call it before the click gets a private answer, which would use the token up.
        """
        if all(_is_unanswered(token) or _is_spent(token) for token in self._fresh_tokens()):
            await click.defer()

    async def location(self, seconds: float = PATIENCE) -> Location | None:
        """None if the board has never been posted."""
        if self._location is None:
            async with self._database.transaction(seconds=seconds) as transaction:
                found = await games.location_of(transaction, self._game_id)
            self._location = self._location or found
        return self._location

    async def language(self) -> str:
        """A board that has yet to be posted is waiting for the player who has just started it."""
        location = await self.location()
        starters = location.language if location else current_language.get()
        return await self._client.composer.language_in(self.server_id, starters)

    async def channel_for_posts(self) -> discord.PartialMessageable | None:
        """The channel, if the bot may post there. Until a click tells, we assume that it may."""
        if self.refused.own_requests:
            return None
        if self.last_click:
            return channel_for_posts(self.last_click.interaction)
        return await self.own_channel()

    async def own_channel(self) -> discord.PartialMessageable | None:
        """None where the bot is not a member, and so has nothing but tokens."""
        location = await self.location()
        if location is None or location.channel_id is None:
            return None
        return self._client.get_partial_messageable(location.channel_id)

    async def post(self, responder: Responder, payload: Payload) -> None:
        sent = await responder.send(payload, Audience.CHANNEL)
        self._tokens.clear()
        self._tokens.appendleft(sent)
        if sent.message_id:
            await self._move_to(self._location_of(sent.message_id, responder))
        if sent.is_private:
            with speaking(responder.language):
                await responder.send(Payload.of(_turned_private()), Audience.USER)

    async def note_click(self, responder: Responder) -> bool:
        """False if it was on an older copy of the board, which then says so."""
        self.last_click = responder
        deadline = Deadline(_SECONDS_BEFORE_A_MOVE)
        location = await self.location(deadline.left)
        clicked = self._location_of(clicked_message(responder.interaction).id, responder)
        if location and clicked.message_id < location.message_id:
            with speaking(await self.language()):
                superseded = notice(_("This game has moved further down"))
                await responder.send(Payload.of(superseded), Audience.IN_PLACE)
            return False
        for spent in [token for token in self._tokens if _is_spent(token)]:
            self._tokens.remove(spent)
        self._tokens.appendleft(responder)
        if clicked != location:
            await self._move_to(clicked, deadline.left)
        return True

    async def edit(self, payload: Payload) -> None:
        # A token that is known to work spares the wait for the newest click's acknowledgement.
        tokens = sorted(self._fresh_tokens(), key=_is_unanswered)
        by_tokens = [partial(_by_token, token) for token in tokens]
        for edit in [*by_tokens, partial(self._in_channel)]:
            try:
                if await edit(payload):
                    return
            except discord.HTTPException as error:
                if error.status >= HTTPStatus.TOO_MANY_REQUESTS:
                    raise
                log.debug("A board is out of reach: %s", error)
        if self.last_click:
            await self._post_afresh(self.last_click, payload)

    async def _post_afresh(self, click: Responder, payload: Payload) -> None:
        """As a plain message if possible, since an answer to a private one looks orphaned."""
        if channel := await self.channel_for_posts():
            with self.refused.noting():
                message = await send_with(channel.send, payload, self.refused)
                self._tokens.clear()
                location = self._location_of(message.id, click)
                await self._move_to(location._replace(channel_id=channel.id))
                return
        await click.defer()
        await self.post(click, payload)

    def _fresh_tokens(self) -> list[Sent | Responder]:
        now = self._stopwatch()
        return [token for token in self._tokens if _message_of(token).is_fresh(now)]

    async def _in_channel(self, payload: Payload) -> bool:
        location = await self.location()
        if not (location and location.channel_id) or self.refused.own_requests:
            return False
        channel = self._client.get_partial_messageable(location.channel_id)
        edit = channel.get_partial_message(location.message_id).edit
        # A partial message, unlike all else, is not given the client's rule on mentions.
        edit = partial(edit, allowed_mentions=discord.AllowedMentions.none())
        with self.refused.noting():
            await edit_with(edit, payload, self.refused)
            return True
        return False

    async def _move_to(self, location: Location, seconds: float = PATIENCE) -> None:
        self._location = location
        async with self._database.transaction(seconds=seconds) as transaction:
            await games.set_location(transaction, self._game_id, location)

    def _location_of(self, message_id: int, responder: Responder) -> Location:
        interaction = responder.interaction
        language = self._location.language if self._location else responder.language
        return Location(message_id, own_channel(interaction), interaction.guild_id, language)


def _turned_private() -> Reply:
    return notice(
        _("Only you can see this game"),
        _(
            "This server does not let you use external apps, so nobody can join. "
            "A moderator can allow that, or add Kibitz to the server."
        ),
    )


def _message_of(token: Sent | Responder) -> Sent:
    return token if isinstance(token, Sent) else token.original


def _is_unanswered(token: Sent | Responder) -> bool:
    return isinstance(token, Responder) and token.answered_to is None


def _is_spent(token: Sent | Responder) -> bool:
    """A click that was answered with a new message can no longer edit the board."""
    return isinstance(token, Responder) and token.answered_to not in (None, Audience.IN_PLACE)


async def _by_token(token: Sent | Responder, payload: Payload) -> bool:
    if isinstance(token, Responder):
        await token.defer()
        if _is_spent(token):
            return False
        token = token.original
    await token.edit(payload)
    return True
