"""/daily play and /daily leaderboard."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal, Self

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.cogs import PRIVATE
from bot.games.daily import standing_words as standings
from bot.games.daily import words
from bot.games.daily.runs import DAILY, Run
from bot.games.daily.standings import Leaderboard, Result
from bot.games.race import words as race
from bot.games.race.cog import card_grid, card_style
from bot.games.saved import Game
from bot.ui.buttons import GAME, Button, is_own_message
from bot.ui.context import home_server, kibitz, store
from bot.ui.responder import Responder, send
from bot.ui.screens import Screen
from solvers.errors import MoveError
from solvers.sets import solve
from solvers.sets.board import Board
from solvers.sets.cards import Card
from solvers.sets.game import Event, Hint, Move, Pick

if TYPE_CHECKING:
    from bot.client import Kibitz

_DAY = r"(?P<day>\d{4}-\d\d-\d\d)"
_TABS = {Leaderboard.TODAY: "Today", Leaderboard.WEEK: "Week", Leaderboard.STREAKS: "Streaks"}


class StartButton(Button, template=rf"daily:start(:{_DAY})?"):
    """Always opens today's board. A day in the id only marks the message as that day's post."""

    answers_privately = True

    async def press(self, interaction: discord.Interaction) -> None:
        await _open_board(interaction)


class CardButton(Button, template=rf"daily:card:{GAME}:(?P<card>\d+)"):
    async def press(self, interaction: discord.Interaction) -> None:
        pick = Pick(interaction.user.id, Card(self.fields["card"]), store(interaction).clock())
        await _play(interaction, self.fields["game"], pick)


class HintButton(Button, template=rf"daily:hint:{GAME}"):
    async def press(self, interaction: discord.Interaction) -> None:
        await _play(interaction, self.fields["game"], Hint())


class ShareButton(Button, template=rf"daily:share:{_DAY}"):
    async def press(self, interaction: discord.Interaction) -> None:
        player, day = interaction.user.id, date.fromisoformat(self.fields["day"])
        result = await _result(interaction, player, day)
        play = StartButton("daily:start", "Play", ButtonStyle.primary)
        await send(interaction, words.shared(player, result), [[play]])


class SolutionButton(Button, template=rf"daily:solution:{_DAY}"):
    answers_privately = True

    async def press(self, interaction: discord.Interaction) -> None:
        day = date.fromisoformat(self.fields["day"])
        cards = await store(interaction).dailies.reveal(interaction.user.id, day)
        await send(interaction, words.solution(day, solve.search(Board(cards))), private=True)


class LeaderboardButton(
    Button,
    template=r"daily:(?P<role>open|tab|page):(?P<table>today|week|streaks):(?P<page>-?\d+)",
):
    @classmethod
    def tab(cls, table: Leaderboard, *, is_open: bool) -> Self:
        style = ButtonStyle.primary if is_open else ButtonStyle.secondary
        return cls(f"daily:tab:{table}:0", _TABS[table], style)

    async def press(self, interaction: discord.Interaction) -> None:
        # An onlooker gets a copy of their own, with their own row in it.
        is_turning = self.fields["role"] != "open" and is_own_message(interaction)
        Responder.of(interaction).replaces = is_turning
        table, page = Leaderboard(self.fields["table"]), int(self.fields["page"])
        await _show_table(interaction, table, page, private=True)


async def _check_in(interaction: discord.Interaction) -> date:
    """Count the user among this server's players, and tell what day it is here."""
    dailies = store(interaction).dailies
    if interaction.guild_id:
        is_home = home_server(interaction) is not None
        await dailies.enrol(interaction.user.id, interaction.guild_id, is_home=is_home)
    return await dailies.today(interaction.guild_id)


async def _open_board(interaction: discord.Interaction) -> None:
    bot = kibitz(interaction)
    game = await bot.store.dailies.open(interaction.user.id, await _check_in(interaction))
    await bot.boards.post(interaction, await _screen(interaction, game), private=True)
    if not game.state.is_seen:
        await bot.store.dailies.start_clock(game.id)


async def _play(interaction: discord.Interaction, game_id: str, move: Move) -> None:
    bot = kibitz(interaction)
    moved, events = await bot.store.dailies.move(game_id, interaction.user.id, move)

    async def draw(game: Game[Run]) -> Screen:
        return await _screen(interaction, game, events if game.version == moved.version else ())

    await bot.boards.update(interaction, DAILY, moved, draw)
    await Responder.of(interaction).defer()


async def _screen(
    interaction: discord.Interaction, game: Game[Run], events: Sequence[Event] = ()
) -> Screen:
    run, server = game.state, interaction.guild_id
    if DAILY.is_over(run):
        result = await _result(interaction, run.player, run.day)
        share = ShareButton(f"daily:share:{run.day}", "Share", ButtonStyle.primary)
        leaderboard = [LeaderboardButton("daily:open:today:0", "Leaderboard")] if server else []
        return Screen(words.finished(run, result), [[share, *leaderboard]])

    def button(_: int, letter: str, card: Card) -> Button:
        style = card_style(is_marked=card in run.race.picks.get(run.player, ()))
        return CardButton(f"daily:card:{game.id}:{card}", letter, style)

    grid = card_grid(race.picture(run.race), button)
    return Screen(words.board(run, events), [*grid, [HintButton(f"daily:hint:{game.id}", "Hint")]])


async def _result(interaction: discord.Interaction, player: int, day: date) -> Result:
    result = await store(interaction).standings.result(player, day, interaction.guild_id)
    if result is None:
        raise MoveError("I no longer hold that result.")
    return result


async def _show_table(
    interaction: discord.Interaction, table: Leaderboard, page: int, *, private: bool
) -> None:
    if interaction.guild_id is None:
        raise MoveError("A leaderboard belongs to a server. Here, try /stats.")
    today = await _check_in(interaction)
    rows = await store(interaction).standings.table(interaction.guild_id, table, today)
    pages = standings.page_count(rows)
    page = min(max(page, 0), pages - 1)
    tabs = [LeaderboardButton.tab(each, is_open=each is table) for each in Leaderboard]
    turns = [
        LeaderboardButton(f"daily:page:{table}:{to}", label, disabled=not 0 <= to < pages)
        for label, to in (("Previous", page - 1), ("Next", page + 1))
        if pages > 1
    ]
    reply = standings.leaderboard(table, today, rows, page, interaction.user.id)
    await send(interaction, reply, [tabs, turns], private=private)


class Daily(commands.GroupCog, name="daily", description="The daily SET puzzle"):
    @app_commands.command(
        description="Find today's six sets, against the clock", extras={"private": True}
    )
    async def play(self, interaction: discord.Interaction) -> None:
        await _open_board(interaction)

    @app_commands.command(description="Who leads in this server")
    @app_commands.describe(show="today (default), week or streaks", private=PRIVATE)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        show: Literal["today", "week", "streaks"] = "today",
        private: bool = False,
    ) -> None:
        await _show_table(interaction, Leaderboard(show), 0, private=private)


async def setup(bot: "Kibitz") -> None:
    bot.router.register(
        StartButton, CardButton, HintButton, ShareButton, SolutionButton, LeaderboardButton
    )
    await bot.add_cog(Daily())
