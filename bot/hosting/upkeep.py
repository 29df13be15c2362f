"""Forgetting what is no longer needed: idle games, servers that the bot has left, old commands."""

import logging

import discord
from discord.ext import commands, tasks

from bot.client import Kibitz
from bot.storage import dailies, games, settings
from bot.storage.errors import StorageError
from bot.ui.command_sync import remove_leftovers

log = logging.getLogger(__name__)

DAYS_AFTER_LEAVING = 30
"""For so long a server's data is kept, since the bot may be invited back, or be another bot that
was started on this database by mistake."""

_BATCH = 50


class Upkeep(commands.Cog):
    def __init__(self, bot: Kibitz) -> None:
        self._bot = bot

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await remove_leftovers(self._bot, self._bot.settings.dev_guild_id)

    @tasks.loop(hours=1)
    async def sweep(self) -> None:
        database, now = self._bot.database, self._bot.clock()
        try:
            await self._review_servers(now)
            if removed := await games.remove_idle(database, now):
                log.info("Removed %d idle games and tables", removed)
            async with database.transaction() as transaction:
                await dailies.forget_boards_seen(transaction, now)
        except StorageError as error:
            log.warning("Old data stays for another hour: %s", error)

    async def _review_servers(self, now: float) -> None:
        """Only a server that has had the bot can be left by it. Others have just its commands."""
        bot = self._bot
        async with bot.database.transaction() as transaction:
            left_at = await settings.servers_that_had_the_bot(transaction)
        # This includes those that are unavailable in an outage.
        present = {guild.id for guild in bot.guilds}
        known_as_present = {guild_id for guild_id, time in left_at.items() if time is None}
        await self._set_left_at(present - known_as_present, None)

        gone = set(filter(bot.runs_shard_of, left_at.keys() - present))
        if just_left := gone & known_as_present:
            await self._set_left_at(just_left, now)
            log.warning(
                "The bot is no longer in %d servers. Unless it returns, their data goes in %d days",
                len(just_left),
                DAYS_AFTER_LEAVING,
            )
        for guild_id in gone:
            if now - (left_at[guild_id] or now) >= DAYS_AFTER_LEAVING * 24 * 3600:
                await bot.user_data.erase_server(guild_id)
                log.info("Erased the data of server %d, which the bot has left", guild_id)

    async def _set_left_at(self, guild_ids: set[int], time: float | None) -> None:
        for batch in discord.utils.as_chunks(guild_ids, _BATCH):
            async with self._bot.database.transaction() as transaction:
                for guild_id in batch:
                    await settings.change_server(transaction, guild_id, had_bot=True, left_at=time)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Upkeep(bot))
