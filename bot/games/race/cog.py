"""/set play: a race for sets in the channel."""

from functools import partial

import discord
from discord import app_commands

from bot.client import Kibitz
from bot.games.cog import GameCog, add_subcommand
from bot.games.race import screens
from bot.games.race.buttons import CardButton, EndButton, HintButton, RematchButton
from bot.games.race.saved import RACE
from bot.ui.options import choices
from solvers.errors import MoveError
from solvers.sets.game import CallOff, Claimed, Event, Hint, Missed, Move, Pick, Race, apply, deal
from solvers.sets.modes import MODES


class SetRace(GameCog[Race]):
    @app_commands.describe(mode="classic (default), junior, puzzle, chain or ultra")
    @app_commands.choices(mode=choices(MODES))
    async def play(self, interaction: discord.Interaction, mode: str = "classic") -> None:
        game = await self.games.start(
            deal(MODES[mode], interaction.user.id, self.clock(), self.rng)
        )
        await self.live[game.id].post_board(interaction)

    async def pick(self, interaction: discord.Interaction, button: CardButton) -> None:
        player = interaction.user.id
        pick = Pick(player, button.card, self.clock(), button.row == "link")
        race, events = await self._move(interaction, button.game, pick)
        outcome = next(iter(events), None)
        if race.ended_at is None or not isinstance(outcome, Claimed):
            slip = partial(screens.slip, player, events)
            await self.live[button.game].answer(
                interaction, slip, afresh=isinstance(outcome, Missed)
            )

    async def hint(self, interaction: discord.Interaction, button: HintButton) -> None:
        await self._move(interaction, button.game, Hint())

    async def end(self, interaction: discord.Interaction, button: EndButton) -> None:
        await self.live[button.game].clicked_board(interaction)
        game, allowed = await self.games.load(button.game), interaction.permissions
        is_moderator = allowed.manage_messages or allowed.manage_guild
        if interaction.user.id != game.state.starter and not is_moderator:
            raise MoveError("Only the starter or a moderator can end this game.")
        await self._move(interaction, game.id, CallOff(self.clock()))

    async def rematch(self, interaction: discord.Interaction, button: RematchButton) -> None:
        race = deal(MODES[button.mode], interaction.user.id, self.clock(), self.rng)
        game = await self.games.rematch(button.game, race)
        if not await self.live[game.id].post_board(interaction):
            raise MoveError("The rematch is on, further down. If not, use /set play.")

    async def _move(
        self, interaction: discord.Interaction, game_id: str, move: Move
    ) -> tuple[Race, tuple[Event, ...]]:
        live = self.live[game_id]
        await live.clicked_board(interaction)
        game, events = await self.games.move(game_id, lambda race: apply(race, move, self.rng))
        if game.state.ended_at is not None:
            live.close_own_messages()
        return game.state, events


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(cog := SetRace(bot, RACE, screens.board))
    add_subcommand(bot, "set", cog.play, "Race for sets in this channel: anyone joins by tapping")
    bot.router.add(CardButton, cog.pick)
    bot.router.add(HintButton, cog.hint)
    bot.router.add(EndButton, cog.end)
    bot.router.add(RematchButton, cog.rematch)
