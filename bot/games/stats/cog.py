"""/stats, to which each game adds its lines, and the standings behind its button."""

from functools import partial
from typing import Literal

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.games.daily import standings_words as daily_words
from bot.games.daily.posting import Posting
from bot.games.daily.standings import Standings
from bot.games.maumau import words as maumau_words
from bot.games.race import words as race_words
from bot.games.stats import words
from bot.locales import _, say
from bot.runtime.clock import Clock
from bot.storage import records, server_records
from bot.storage.database import Database
from bot.ui.buttons import Button, handles
from bot.ui.interactions import is_own_message
from bot.ui.options import PRIVATE
from bot.ui.reply import Reply, mention
from bot.ui.responder import Audience, send
from solvers.errors import MoveError
from solvers.messages import Message

_Tab = Literal["all", "race", "maumau"]
_TABS: dict[_Tab, Message] = {
    "all": Message("This server"),
    "race": Message("Races"),
    "maumau": Message("Mau-Mau"),
}


class StandingsButton(Button, id="stats:server:{shown}"):
    shown: _Tab


class Stats(commands.Cog):
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._posting = Posting(database, clock)
        self._standings = Standings(database)

    @app_commands.command(description=locale_str("Your games, wins and best times"))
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
        headline = _("Statistics of {player}", player=mention(player))
        reply = Reply(headline, lines or (say(words.NO_GAMES),), daily_words.chart(dailies))
        standings = StandingsButton("all").labelled(say(_TABS["all"]))
        await send(interaction, reply, [[standings]] if interaction.guild_id else [])

    @handles(StandingsButton)
    async def show_standings(
        self, interaction: discord.Interaction, button: StandingsButton
    ) -> None:
        guild_id = interaction.guild_id
        if guild_id is None:
            raise MoveError(Message("Standings belong to a server."))
        kinds = list(words.GAME_NAMES) if button.shown == "all" else [button.shown]
        games = {}
        async with self._database.transaction() as transaction:
            week = await server_records.week_at(transaction, guild_id, self._clock())
            for kind in kinds:
                totals = partial(server_records.totals, transaction, guild_id, kind)
                games[kind] = words.Tables(
                    await totals(week), await totals(server_records.ALL_TIME)
                )
        tabs = []
        for tab, label in _TABS.items():
            style = ButtonStyle.primary if tab == button.shown else ButtonStyle.secondary
            tabs.append(StandingsButton(tab).labelled(say(label), style))
        # An onlooker gets a copy with their own row in it.
        audience = Audience.IN_PLACE if is_own_message(interaction) else Audience.USER
        await send(interaction, words.standings(games, interaction.user.id), [tabs], audience)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Stats(bot.database, bot.clock))
