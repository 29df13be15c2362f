"""The message that pings a player for their turn, and is deleted when the turn is over."""

import logging
import math
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.client import Kibitz
from bot.games.maumau import words
from bot.locales import speaking
from bot.runtime.locks import Locks
from bot.saved.board import BoardMessage
from bot.saved.games import Game
from bot.saved.live import LiveGames
from bot.storage import games
from bot.storage.errors import StorageError
from bot.storage.games import Ping
from bot.ui.delivery import DELIVERY_ERRORS
from bot.ui.responder import TOKEN_LIFE
from solvers.maumau.table import Table

log = logging.getLogger(__name__)


class TurnPings:
    def __init__(self, bot: Kibitz, live: LiveGames[Table]) -> None:
        self._bot = bot
        self._live = live
        self._locks = Locks()
        self._latest_versions: TTLCache[str, Game[Table]] = TTLCache(
            math.inf, TOKEN_LIFE, bot.monotonic
        )
        self._followups: TTLCache[int, discord.Webhook] = TTLCache(
            math.inf, TOKEN_LIFE, bot.monotonic
        )

    def on_game_saved(self, game: Game[Table]) -> None:
        if game.state.deal is None or len(game.state.seats) - game.state.computers < 2:
            return
        before = self._latest_versions.get(game.id)
        if before is None or game.version > before.version:
            self._latest_versions[game.id] = game
            if before is None or before.state.awaited != game.state.awaited:
                self._bot.tasks.spawn(self._update(game))

    async def _update(self, game: Game[Table]) -> None:
        try:
            async with self._locks[game.id]:
                await self._replace(self._latest_versions.get(game.id, game))
        except (StorageError, *DELIVERY_ERRORS) as error:
            log.warning("A turn ping was not sent: %s", error)

    async def _replace(self, game: Game[Table]) -> None:
        board, player = self._live[game.id].board, game.state.awaited
        seat = game.state.people[player] if player else None
        async with self._bot.database.transaction() as transaction:
            old = await games.ping_of(transaction, game.id)
        if old and old.seat == seat:  # sent before a restart
            return
        if old:
            await self._delete(board, old.message_id)
        new = None
        if player and seat is not None and await self._wants_a_ping(game.state, board, player):
            message_id = await self._send(board, player)
            new = Ping(message_id, seat) if message_id else None
        if new != old:
            async with self._bot.database.transaction() as transaction:
                await games.set_ping(transaction, game.id, new)

    async def _wants_a_ping(self, table: Table, board: BoardMessage, player: int) -> bool:
        """Whether they have pings on, and have not just tapped Start themselves."""
        is_the_first_turn = table.deal is not None and not table.deal.log
        if (
            is_the_first_turn
            and board.last_click
            and board.last_click.interaction.user.id == player
        ):
            return False
        return (await self._bot.preferences.of_user(player)).turn_pings

    async def _send(self, board: BoardMessage, player: int) -> int | None:
        """Send it as plain content, since a push notification shows no text of components."""
        with speaking(await board.language()):
            text = words.ping(player, await _link_to(board))
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(player)]
        if channel := await board.channel_for_posts():
            with suppress(discord.Forbidden, discord.NotFound):
                return (await channel.send(text, allowed_mentions=mentions)).id
        if board.last_click is None:
            return None
        await board.last_click.defer()
        webhook = board.last_click.interaction.followup
        message = await webhook.send(text, allowed_mentions=mentions, wait=True)
        self._followups[message.id] = webhook
        return message.id

    async def _delete(self, board: BoardMessage, message_id: int) -> None:
        with suppress(*DELIVERY_ERRORS):
            if webhook := self._followups.pop(message_id, None):
                await webhook.delete_message(message_id)
            elif channel := await board.channel():
                await channel.get_partial_message(message_id).delete()


async def _link_to(board: BoardMessage) -> str:
    """A link to the table's message, or an empty text if it has never been posted."""
    location = await board.location()
    if location is None or board.channel_id is None:
        return ""
    guild_id = board.guild_id or board.installed_guild_id or "@me"
    return f"https://discord.com/channels/{guild_id}/{board.channel_id}/{location.message_id}"
