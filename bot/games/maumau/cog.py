"""/maumau play: one public table, and a private hand for each player."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.client import Kibitz
from bot.cogs.maumau.house_rules import HouseRules
from bot.cogs.maumau.options import RULES_CHOICES
from bot.cogs.maumau.rule_words import NO_HOUSE_RULES
from bot.games.maumau import screens, words
from bot.games.maumau.buttons import (
    ConfirmLeaveButton,
    HurryButton,
    MoveButton,
    OpenHandButton,
    PlayButton,
    RefreshHandButton,
    SeatButton,
    TableRematchButton,
    TableRulesButton,
)
from bot.games.maumau.pings import TurnPings
from bot.games.maumau.saved import MAUMAU
from bot.locales import _
from bot.runtime.errors import GameGoneError
from bot.saved.cog import GameCog
from bot.ui.buttons import GameId, handles
from bot.ui.confirmation import ask_if_sure
from bot.ui.responder import Audience, send
from bot.ui.subcommands import add_subcommand
from solvers.errors import IllegalError, MoveError
from solvers.maumau import table as seating
from solvers.maumau.game import Draw, Keep, Move, Play, SayMau
from solvers.maumau.rules import HOUSE, RULE_SETS, Rules
from solvers.maumau.table import Table

_MOVES_WITHOUT_A_CARD: dict[str, Move] = {"draw": Draw(), "keep": Keep(), "mau": SayMau()}


class MauMauGame(GameCog[Table]):
    def __init__(self, bot: Kibitz) -> None:
        super().__init__(bot, MAUMAU, screens.table)
        self._bot = bot
        self._house_rules = HouseRules(bot.preferences)

    @app_commands.describe(
        rules=locale_str("Default: the server's house rules, then yours, then Mau-Mau"),
        bots=locale_str("How many computer players to seat"),
    )
    @app_commands.choices(rules=RULES_CHOICES)
    async def play(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        bots: app_commands.Range[int, 0, 5] = 0,
    ) -> None:
        table = seating.open_table(await self._rules(interaction, rules), interaction.user.id, bots)
        await self.live.post_new(interaction, await self.games.start(table))

    async def _rules(self, interaction: discord.Interaction, name: str | None) -> Rules:
        if name in RULE_SETS:
            return RULE_SETS[name]
        rules = (await self._house_rules.load(interaction)).in_force(RULE_SETS["maumau"])
        if name == HOUSE and rules.owner is None:
            raise IllegalError(NO_HOUSE_RULES)
        return rules

    @handles(SeatButton)
    async def change_seat(self, interaction: discord.Interaction, button: SeatButton) -> None:
        if button.action == "leave":
            await self._leave_or_ask(interaction, button.game)
            return
        player, now, rng = interaction.user.id, self.clock(), self.rng
        changes: dict[str, Callable[[Table], Table]] = {
            "join": lambda table: seating.join(table, player, now),
            "computer": lambda table: seating.add_computer(table, player),
            "no-computer": lambda table: seating.remove_computer(table, player),
            "start": lambda table: seating.start(table, player, now, rng),
        }
        await self.live[button.game].note_board_click(interaction)
        await self._change_lobby(button.game, changes[button.action])

    async def _change_lobby(self, game_id: GameId, change: Callable[[Table], Table]) -> None:
        try:
            await self.games.change(game_id, change)
        except seating.SeatsKeptError as kept:
            raise MoveError(words.waiting_for_invited(kept)) from kept

    async def _leave_or_ask(self, interaction: discord.Interaction, game_id: GameId) -> None:
        """Leave a lobby at once, but ask first if the saved table shows that cards were dealt."""
        live, player, now = self.live[game_id], interaction.user.id, self.clock()
        await live.note_board_click(interaction)
        game = await self.games.change(
            game_id,
            lambda table: table if table.deal else seating.leave(table, player, now, self.rng),
        )
        if game.state.deal and not game.state.is_over:
            game.state.seat_of(player)
            cost, yes = words.leave_warning(game.state), ConfirmLeaveButton(game_id)
            await ask_if_sure(interaction, _("Leave this game?"), cost, yes, _("Leave"))

    @handles(ConfirmLeaveButton)
    async def leave(self, interaction: discord.Interaction, button: ConfirmLeaveButton) -> None:
        player, now = interaction.user.id, self.clock()

        def apply(table: Table) -> Table:
            return seating.leave(table, player, now, self.rng) if player in table.people else table

        self.live[button.game].note_private_click(interaction)
        table = (await self.games.change(button.game, apply)).state
        reply = words.already_over() if player in table.people else words.seat_lost(table, player)
        await send(interaction, reply)

    @handles(HurryButton)
    async def hurry(self, interaction: discord.Interaction, button: HurryButton) -> None:
        player, now = interaction.user.id, self.clock()

        def apply(table: Table) -> Table:
            # Nobody could move while the bot was away, so that time is not the player's.
            if table.deal and table.moved_at < self._bot.online_since:
                table = replace(table, moved_at=self._bot.online_since)
            return seating.hurry(table, player, button.seat, now, self.rng)

        await self.live[button.game].note_board_click(interaction)
        await self.games.change(button.game, apply)

    @handles(OpenHandButton)
    async def open_hand(self, interaction: discord.Interaction, button: OpenHandButton) -> None:
        live, player = self.live[button.game], interaction.user.id
        await live.note_board_click(interaction)
        game = await self.games.load(button.game)
        game.state.seat_of(player)
        if game.state.deal is None:
            raise MoveError(_("The cards have not been dealt yet."))
        render = partial(screens.hand, player, "", game.version)
        await live.show_privately(
            interaction, screens.frozen_after_game_over(render), as_new_message=True
        )

    @handles(RefreshHandButton)
    async def refresh_hand(
        self, interaction: discord.Interaction, button: RefreshHandButton
    ) -> None:
        live, player = self.live[button.game], interaction.user.id
        live.note_private_click(interaction)
        game = await self.games.load(button.game)
        game.state.seat_of(player)
        deal = game.state.deal
        if button.wild and deal and deal.step == button.step:
            render = partial(screens.wish, player, deal.step, button.wild)
        else:
            render = partial(
                screens.hand, player, words.STALE_TAP if button.wild else "", game.version
            )
        await live.show_in_place(interaction, screens.frozen_after_game_over(render))

    @handles(PlayButton, MoveButton)
    async def move(self, interaction: discord.Interaction, button: PlayButton | MoveButton) -> None:
        live, player, now = self.live[button.game], interaction.user.id, self.clock()
        move = (
            Play(button.card, button.wish)
            if isinstance(button, PlayButton)
            else _MOVES_WITHOUT_A_CARD[button.move]
        )

        def apply(table: Table) -> tuple[Table, str]:
            after = seating.move(table, player, button.step, move, now, self.rng)
            return after, words.STALE_TAP if after is table else ""

        live.note_private_click(interaction)
        game, note = await self.games.move(button.game, apply)
        if isinstance(button, MoveButton) and button.wild and not note:
            render = partial(screens.wish, player, button.step, button.wild)
        else:
            render = partial(screens.hand, player, note, game.version)
        await live.show_in_place(interaction, screens.frozen_after_game_over(render))

    @handles(TableRulesButton)
    async def show_rules(self, interaction: discord.Interaction, button: TableRulesButton) -> None:
        table = (await self.games.load(button.game)).state
        await send(interaction, words.rules_in_full(table.rules))

    @handles(TableRematchButton)
    async def rematch(self, interaction: discord.Interaction, button: TableRematchButton) -> None:
        player, now = interaction.user.id, self.clock()
        try:
            last = (await self.games.load(button.game)).state
            rules = last.rules
            friends = [each for each in last.people if each in MAUMAU.players(last)]
        except GameGoneError:  # the button outlives its game
            rules, friends = await self._rules(interaction, button.rules), []
        table = seating.open_table(rules, player, min(button.computers, rules.most_seats - 1))
        table = seating.invite(table, friends, now)
        game = await self.games.rematch(button.game, table)
        live = self.live[game.id]
        live.note_private_click(interaction)
        if player not in game.state.people:
            await self._change_lobby(game.id, lambda table: seating.join(table, player, now))
        if not await live.post_board(interaction):
            await send(interaction, words.joined_rematch(), audience=Audience.USER)


async def setup(bot: Kibitz) -> None:
    cog = MauMauGame(bot)
    await bot.add_cog(cog)
    description = locale_str("Open a table, for friends or against the computer")
    add_subcommand(bot.tree, "maumau", cog.play, description)
    cog.games.subscribers.append(TurnPings(bot, cog.live).on_game_saved)
