"""/stats, to which each game adds its lines."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Kibitz
from bot.clock import Clock
from bot.games.daily import words as daily_words
from bot.games.daily.posting import Posting
from bot.games.daily.standings import Standings
from bot.games.maumau import words as maumau_words
from bot.games.race import words as race_words
from bot.storage import records
from bot.storage.database import Database
from bot.ui.options import PRIVATE
from bot.ui.reply import Reply, mention
from bot.ui.responder import send

_NO_GAMES = ("You have not finished a game yet. Try `/set play` or `/daily play`.",)


class Stats(commands.Cog):
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._posting = Posting(database, clock)
        self._standings = Standings(database)

    @app_commands.command(description="Your games, wins and best times")
    @app_commands.describe(private=PRIVATE)
    async def stats(self, interaction: discord.Interaction, private: bool = False) -> None:
        player, today = interaction.user.id, await self._posting.today(interaction.guild_id)
        dailies = await self._standings.history(player, today)
        async with self._database.transaction() as transaction:
            totals = await records.of_player(transaction, player)
        lines = (
            *race_words.record_lines([each for each in totals if each.kind == "race"]),
            *daily_words.record_lines(dailies),
            *(maumau_words.record_line(each) for each in totals if each.kind == "maumau"),
        )
        headline = f"Statistics of {mention(player)}"
        await send(interaction, Reply(headline, lines or _NO_GAMES, daily_words.chart(dailies)))


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Stats(bot.database, bot.clock))
