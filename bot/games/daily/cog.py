"""/daily play and /daily leaderboard."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from hashlib import blake2b

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import locale_str
from discord.ext import tasks

from bot.client import Kibitz
from bot.games.daily import screens, words
from bot.games.daily.calendar import DAY
from bot.games.daily.posting import Posting
from bot.games.daily.runs import DRAWN_AHEAD, Runs
from bot.games.daily.saved import DAILY, Ranking, Run
from bot.games.daily.screens import (
    ConfirmHintButton,
    ConfirmSolutionButton,
    DailyCardButton,
    DailyHintButton,
    DailyRulesButton,
    LeaderboardButton,
    ResumeButton,
    ShareButton,
    SolutionButton,
    StartButton,
)
from bot.games.daily.standings import Leaderboard, Standings
from bot.locales import _
from bot.runtime.locks import Locks
from bot.saved.cog import GameCog
from bot.saved.games import Game
from bot.storage.errors import StorageError
from bot.ui.buttons import handles
from bot.ui.confirmation import ask_if_sure
from bot.ui.interactions import is_own_message
from bot.ui.live_message import Screen
from bot.ui.options import PRIVATE, translated_choices
from bot.ui.responder import Audience, Responder, send
from solvers.errors import MoveError
from solvers.messages import Message
from solvers.sets import solve
from solvers.sets.board import Board
from solvers.sets.game import Event, Hint, Move, Pick


class Daily(GameCog[Run]):
    daily = app_commands.Group(name="daily", description=locale_str("The daily SET puzzle"))

    def __init__(self, bot: Kibitz) -> None:
        super().__init__(bot, DAILY, draw_board=None)
        self._composer, self._names, self._tasks = bot.composer, bot.names, bot.tasks
        self._runs = Runs(self.games, bot.rng)
        self._standings = Standings(bot.database)
        self._posting = Posting(bot.database, bot.clock)
        self._sharing = Locks()

    @tasks.loop(seconds=DRAWN_AHEAD / 2)
    async def _draw_ahead(self) -> None:
        with suppress(StorageError):  # the day's first player then waits for the board
            await self._runs.draw_ahead()

    @daily.command(
        description=locale_str("Find today's six sets, against the clock"),
        extras={"audience": Audience.USER},
    )
    async def play(self, interaction: discord.Interaction) -> None:
        await self.start(interaction, StartButton())

    @daily.command(description=locale_str("Who leads in this server"))
    @app_commands.describe(show=locale_str("today (default), week or streaks"), private=PRIVATE)
    @app_commands.choices(
        show=translated_choices(locale_str("today"), locale_str("week"), locale_str("streaks"))
    )
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        show: str = "today",
        private: bool = False,
    ) -> None:
        await send(interaction, *await self._leaderboard(interaction, Leaderboard(show), 0))

    @handles(StartButton)
    async def start(self, interaction: discord.Interaction, button: StartButton) -> None:
        await self._enrol(interaction)
        player, today = interaction.user.id, await self._posting.today(interaction.guild_id)
        if button.day:
            game = await self._runs.open_todays(player, today)
        else:
            game = await self._runs.open(player, today)
        await self._open(interaction, game)

    @handles(ResumeButton)
    async def resume(self, interaction: discord.Interaction, button: ResumeButton) -> None:
        game = await self._runs.unfinished(interaction.user.id, button.day)
        if game is None:
            raise MoveError(Message("That run is over."))
        await self._open(interaction, game)

    async def _open(self, interaction: discord.Interaction, game: Game[Run]) -> None:
        draw = partial(self._draw, interaction.guild_id, ())
        await self.live[game.id].show_privately(interaction, draw, as_new_message=True)
        if not game.state.is_seen:
            await self._runs.start_clock(game.id)

    @handles(DailyCardButton)
    async def pick(self, interaction: discord.Interaction, button: DailyCardButton) -> None:
        pick = Pick(interaction.user.id, button.card, self.clock())
        _game, events = await self._move(interaction, button.game, pick)
        await self._show_board(interaction, button.game, events)

    @handles(DailyHintButton)
    async def hint(self, interaction: discord.Interaction, button: DailyHintButton) -> None:
        run = await self._runs.own(button.game, interaction.user.id)
        ranking = await self._runs.ranking(run, await self._posting.zone(interaction.guild_id))
        must_ask = ranking is Ranking.RANKED and not DAILY.is_over(run)
        if not must_ask:
            await self._move(interaction, button.game, Hint())
        # Also before a question, since this click's token is what lets the board follow a yes.
        await self._show_board(interaction, button.game)
        if must_ask:
            yes = ConfirmHintButton(button.game)
            await ask_if_sure(interaction, *words.hint_question(), yes, _("Take a hint"))

    @handles(ConfirmHintButton)
    async def take_hint(self, interaction: discord.Interaction, button: ConfirmHintButton) -> None:
        game, _events = await self._move(interaction, button.game, Hint())
        await send(interaction, words.hint_taken(game.state))

    @handles(DailyRulesButton)
    async def show_rules(self, interaction: discord.Interaction, button: DailyRulesButton) -> None:
        await send(interaction, words.how_to_play())

    @handles(ShareButton)
    async def share(self, interaction: discord.Interaction, button: ShareButton) -> None:
        player, guild_id = interaction.user.id, interaction.guild_id
        result = await self._standings.result(player, button.day, guild_id)
        if result is None:
            raise MoveError(Message("I no longer hold that result."))
        if guild_id and await self._standings.is_hidden(player, guild_id):
            raise MoveError(
                Message("A manager has hidden you from this server's standings and posts.")
            )
        reply = words.shared(player, result)
        play = StartButton().labelled(_("Play"), ButtonStyle.primary)
        payload = await self._composer.for_user(player, reply, [[play]], guild_id)
        # If the bot dies between the post and its record, the nonce keeps a second post out.
        nonce = blake2b(f"{player} {button.day} {guild_id}".encode(), digest_size=12).hexdigest()
        async with self._sharing[player]:
            if await self._runs.is_shared(player, button.day, guild_id):
                raise MoveError(Message("You have shared this result already."))
            await Responder.of(interaction).post_in_channel(payload, nonce)
            await self._runs.mark_as_shared(player, button.day, guild_id)
        await self._enrol(interaction)

    @handles(SolutionButton)
    async def solution(self, interaction: discord.Interaction, button: SolutionButton) -> None:
        await self._check_is_over(button.day, interaction.guild_id)
        yes = ConfirmSolutionButton(button.day)
        if await self._runs.unfinished(interaction.user.id, button.day):
            await ask_if_sure(interaction, *words.solution_question(), yes, _("Show the solution"))
        else:
            await self.show_solution(interaction, yes)

    @handles(ConfirmSolutionButton)
    async def show_solution(
        self, interaction: discord.Interaction, button: ConfirmSolutionButton
    ) -> None:
        player, day = interaction.user.id, button.day
        await self._check_is_over(day, interaction.guild_id)
        found = solve.search(Board(await self._runs.reveal(player, day)))
        is_unfinished = await self._runs.unfinished(player, day) is not None
        await send(interaction, words.solution(day, found, is_unfinished=is_unfinished))

    @handles(LeaderboardButton)
    async def turn_page(self, interaction: discord.Interaction, button: LeaderboardButton) -> None:
        # An onlooker gets a copy of their own, with their own row in it.
        is_a_copy = button.role == "open" or not is_own_message(interaction)
        screen = await self._leaderboard(interaction, button.leaderboard, button.page, button.day)
        await send(interaction, *screen, Audience.USER if is_a_copy else Audience.IN_PLACE)

    async def _enrol(self, interaction: discord.Interaction) -> None:
        """Playing or sharing in a server puts the user on its leaderboards. Looking does not."""
        if interaction.guild_id:
            await self._runs.enrol(interaction.user.id, interaction.guild_id)
            self._tasks.spawn(self._names.store(interaction.guild_id, interaction.user.id))

    async def _check_is_over(self, day: date, guild_id: int | None) -> None:
        if day >= await self._posting.today(guild_id):
            raise MoveError(Message("That day is not over here yet."))

    async def _move(
        self, interaction: discord.Interaction, game_id: str, move: Move
    ) -> tuple[Game[Run], Sequence[Event]]:
        zone = await self._posting.zone(interaction.guild_id)
        return await self._runs.move(game_id, interaction.user.id, move, zone)

    async def _show_board(
        self, interaction: discord.Interaction, game_id: str, events: Sequence[Event] = ()
    ) -> None:
        draw = partial(self._draw, interaction.guild_id, events)
        await self.live[game_id].show_in_place(interaction, draw)

    async def _draw(self, guild_id: int | None, events: Sequence[Event], game: Game[Run]) -> Screen:
        run = game.state
        if run.player < 0:
            return Screen(words.forgotten())
        screen, yesterday = await self._screen(guild_id, events, game), run.day - DAY
        if await self._runs.has_unfinished(run.player, yesterday):
            return screens.offering(screen, yesterday)
        return screen

    async def _screen(
        self, guild_id: int | None, events: Sequence[Event], game: Game[Run]
    ) -> Screen:
        run = game.state
        if not DAILY.is_over(run):
            ranking = await self._runs.ranking(run, await self._posting.zone(guild_id))
            return screens.board(game, ranking, events)
        if result := await self._standings.result(run.player, run.day, guild_id):
            return screens.finished(run, result, in_a_guild=guild_id is not None)
        return screens.finished_late(run)

    async def _leaderboard(
        self,
        interaction: discord.Interaction,
        shown: Leaderboard,
        page: int,
        day: date | None = None,
    ) -> Screen:
        if interaction.guild_id is None:
            raise MoveError(Message("A leaderboard belongs to a server. Here, try /stats."))
        day = day or await self._posting.today(interaction.guild_id)
        rows = await self._standings.table(interaction.guild_id, shown, day)
        is_hidden = await self._standings.is_hidden(interaction.user.id, interaction.guild_id)
        caller = None if is_hidden else interaction.user.id
        return screens.leaderboard(shown, day, rows, page, caller)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Daily(bot))
