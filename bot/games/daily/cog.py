"""/daily play and /daily leaderboard."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Literal

import discord
from discord import ButtonStyle, app_commands

from bot.client import Kibitz
from bot.games.cog import GameCog
from bot.games.daily import screens, words
from bot.games.daily.buttons import (
    CardButton,
    HintButton,
    LeaderboardButton,
    ShareButton,
    SolutionButton,
    StartButton,
)
from bot.games.daily.posting import Posting
from bot.games.daily.runs import Runs
from bot.games.daily.saved import DAILY, Run
from bot.games.daily.standings import Leaderboard, Result, Standings
from bot.games.saved import Game
from bot.ui.interactions import home_server, is_own_message
from bot.ui.live import Screen
from bot.ui.options import PRIVATE
from bot.ui.responder import Audience, Responder, send
from solvers.errors import MoveError
from solvers.sets import solve
from solvers.sets.board import Board
from solvers.sets.game import Event, Hint, Move, Pick


class Daily(GameCog[Run]):
    daily = app_commands.Group(name="daily", description="The daily SET puzzle")

    def __init__(self, bot: Kibitz) -> None:
        super().__init__(bot, DAILY, draw_board=None)
        self._runs = Runs(self.games, bot.rng)
        self._standings = Standings(bot.database)
        self._posting = Posting(bot.database, bot.clock)

    @daily.command(
        description="Find today's six sets, against the clock", extras={"audience": Audience.USER}
    )
    async def play(self, interaction: discord.Interaction) -> None:
        await self.start(interaction, StartButton())

    @daily.command(description="Who leads in this server")
    @app_commands.describe(show="today (default), week or streaks", private=PRIVATE)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        show: Literal["today", "week", "streaks"] = "today",
        private: bool = False,
    ) -> None:
        await self._show_leaderboard(interaction, Leaderboard(show), 0)

    async def start(self, interaction: discord.Interaction, _: StartButton) -> None:
        game = await self._runs.open(interaction.user.id, await self._check_in(interaction))
        draw = partial(self._draw, interaction.guild_id, ())
        await self.live[game.id].answer(interaction, draw, afresh=True)
        if not game.state.is_seen:
            await self._runs.start_clock(game.id)

    async def pick(self, interaction: discord.Interaction, button: CardButton) -> None:
        await self._move(
            interaction, button.game, Pick(interaction.user.id, button.card, self.clock())
        )

    async def hint(self, interaction: discord.Interaction, button: HintButton) -> None:
        await self._move(interaction, button.game, Hint())

    async def share(self, interaction: discord.Interaction, button: ShareButton) -> None:
        player = interaction.user.id
        result = await self._result(player, button.day, interaction.guild_id)
        play = StartButton().labelled("Play", ButtonStyle.primary)
        Responder.of(interaction).audience = Audience.CHANNEL
        await send(interaction, words.shared(player, result), [[play]])

    async def solution(self, interaction: discord.Interaction, button: SolutionButton) -> None:
        if button.day >= await self._posting.today(interaction.guild_id):
            raise MoveError("That day is not over here yet.")
        cards = await self._runs.reveal(interaction.user.id, button.day)
        await send(interaction, words.solution(button.day, solve.search(Board(cards))))

    async def turn_page(self, interaction: discord.Interaction, button: LeaderboardButton) -> None:
        # An onlooker gets a copy of their own, with their own row in it.
        if button.role == "open" or not is_own_message(interaction):
            Responder.of(interaction).audience = Audience.USER
        await self._show_leaderboard(interaction, button.leaderboard, button.page)

    async def _check_in(self, interaction: discord.Interaction) -> date:
        """Count the user among this server's players, and tell what day it is here."""
        if interaction.guild_id:
            is_home = home_server(interaction) is not None
            await self._runs.enrol(interaction.user.id, interaction.guild_id, is_home=is_home)
        return await self._posting.today(interaction.guild_id)

    async def _move(self, interaction: discord.Interaction, game_id: str, move: Move) -> None:
        _, events = await self._runs.move(game_id, interaction.user.id, move)
        draw = partial(self._draw, interaction.guild_id, events)
        await self.live[game_id].answer_in_place(interaction, draw)

    async def _draw(self, server: int | None, events: Sequence[Event], game: Game[Run]) -> Screen:
        run = game.state
        if run.player < 0:
            return Screen(words.FORGOTTEN)
        if not DAILY.is_over(run):
            return screens.board(game, events)
        result = await self._result(run.player, run.day, server)
        return screens.finished(run, result, in_a_server=server is not None)

    async def _result(self, player: int, day: date, server: int | None) -> Result:
        result = await self._standings.result(player, day, server)
        if result is None:
            raise MoveError("I no longer hold that result.")
        return result

    async def _show_leaderboard(
        self, interaction: discord.Interaction, shown: Leaderboard, page: int
    ) -> None:
        if interaction.guild_id is None:
            raise MoveError("A leaderboard belongs to a server. Here, try /stats.")
        today = await self._check_in(interaction)
        rows = await self._standings.table(interaction.guild_id, shown, today)
        await send(interaction, *screens.leaderboard(shown, today, rows, page, interaction.user.id))


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(cog := Daily(bot))
    bot.router.add(StartButton, cog.start)
    bot.router.add(CardButton, cog.pick)
    bot.router.add(HintButton, cog.hint)
    bot.router.add(ShareButton, cog.share)
    bot.router.add(SolutionButton, cog.solution)
    bot.router.add(LeaderboardButton, cog.turn_page)
