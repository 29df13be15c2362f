"""Forgetting what is no longer needed: idle games, servers that the bot has left, old commands."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot.client import Kibitz
from bot.storage import games
from bot.storage.errors import StorageError
from bot.ui.command_sync import remove_leftovers

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    def __init__(self, bot: Kibitz) -> None:
        self._bot = bot
        self._noted: set[int] = set()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._forget_servers_left_while_away()
        await remove_leftovers(self._bot, self._bot.settings.dev_guild_id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Only a server that has had the bot can have left it. Others have just its commands."""
        guild_id = interaction.guild_id
        if guild_id and guild_id not in self._noted and self._bot.get_guild(guild_id):
            self._noted.add(guild_id)
            with suppress(StorageError):  # the next start notes it
                await self._bot.user_data.note_bot_in(guild_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._noted.discard(guild.id)
        try:
            await self._bot.user_data.erase_server(guild.id)
        except StorageError as error:
            log.warning("A server's settings stay until the next start: %s", error)

    @tasks.loop(hours=1)
    async def _sweep(self) -> None:
        try:
            if removed := await games.remove_idle(self._bot.database, self._bot.clock()):
                log.info("Removed %d idle games", removed)
        except StorageError as error:
            log.warning("Idle games stay for another hour: %s", error)

    async def _forget_servers_left_while_away(self) -> None:
        """Only when ready: a server that is merely unavailable is in the bot's list then too."""
        bot = self._bot
        try:
            for guild_id, had_bot in (await bot.user_data.known_servers()).items():
                has_bot = bot.get_guild(guild_id) is not None
                if has_bot and not had_bot:
                    await bot.user_data.note_bot_in(guild_id)
                elif had_bot and not has_bot and bot.runs_shard_of(guild_id) and bot.is_ready():
                    await bot.user_data.erase_server(guild_id)
        except StorageError as error:
            log.warning("Could not check for servers that the bot has left: %s", error)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Upkeep(bot))
