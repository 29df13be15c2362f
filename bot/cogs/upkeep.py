"""Forgetting what is no longer needed: idle games, and servers that the bot has left."""

import logging

import discord
from discord.ext import commands, tasks

from bot.client import Kibitz
from bot.storage import games
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    def __init__(self, bot: Kibitz) -> None:
        self._bot = bot

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.sweep.is_running():
            self.sweep.start()
        await self._forget_servers_left_while_away()

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        try:
            await self._bot.user_data.erase_server(guild.id)
        except StorageError as error:
            log.warning("A server's settings stay until the next start: %s", error)

    @tasks.loop(hours=1)
    async def sweep(self) -> None:
        try:
            async with self._bot.database.transaction() as transaction:
                removed = await games.remove_idle(transaction, self._bot.clock())
            if removed:
                log.info("Removed %d idle games", removed)
        except StorageError as error:
            log.warning("Idle games stay for another hour: %s", error)

    async def _forget_servers_left_while_away(self) -> None:
        """Only when ready: a server that is merely unavailable is in the bot's list then too."""
        bot = self._bot
        try:
            known = await bot.user_data.known_servers()
            left = [each for each in known if bot.runs_shard_of(each) and not bot.get_guild(each)]
            for guild_id in left if bot.is_ready() else ():
                await bot.user_data.erase_server(guild_id)
        except StorageError as error:
            log.warning("Could not check for servers that the bot has left: %s", error)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Upkeep(bot))
