"""/set play: a race for sets in the channel."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.client import Kibitz
from bot.games.race import rules, screens, words
from bot.games.race.buttons import (
    ConfirmEndButton,
    EndButton,
    PicksButton,
    RaceCardButton,
    RaceHintButton,
    RaceRematchButton,
    RaceRulesButton,
)
from bot.games.race.picks_words import Tap
from bot.games.race.saved import RACE
from bot.locales import _
from bot.saved.cog import GameCog
from bot.saved.games import Game
from bot.ui.buttons import handles
from bot.ui.confirmation import ask_if_sure
from bot.ui.live_message import Screen
from bot.ui.responder import send
from bot.ui.subcommands import add_subcommand
from solvers.errors import MoveError
from solvers.messages import Message
from solvers.sets.game import CallOff, Claimed, Hint, Missed, Move, Pick, Race, apply, deal
from solvers.sets.modes import MODES

_SUMMARIES = {
    "classic": locale_str("classic: find sets among 12 cards, until all 81 are gone"),
    "junior": locale_str("junior: for beginners, with 9 cards that are all solid"),
    "puzzle": locale_str("puzzle: find all six sets in 12 cards that stay"),
    "chain": locale_str("chain: each set has to use one card of the set before"),
    "ultra": locale_str("ultra: find two pairs that the same card would complete"),
}


class SetRace(GameCog[Race]):
    def __init__(self, bot: Kibitz) -> None:
        super().__init__(bot, RACE, screens.board)
        self._preferences = bot.preferences

    @app_commands.describe(
        mode=locale_str("What to look for (default: classic)"),
        sets=locale_str("End when someone has this many sets (default: play all cards)"),
    )
    @app_commands.choices(
        mode=[app_commands.Choice(name=summary, value=mode) for mode, summary in _SUMMARIES.items()]
    )
    async def play(
        self,
        interaction: discord.Interaction,
        mode: str = "classic",
        sets: app_commands.Range[int, 1, 27] | None = None,
    ) -> None:
        race = deal(MODES[mode], interaction.user.id, self.clock(), self.rng, sets)
        await self.live.post_new(interaction, await self.games.start(race))

    @handles(RaceCardButton)
    async def pick(self, interaction: discord.Interaction, button: RaceCardButton) -> None:
        live, player = self.live[button.game], interaction.user.id
        pick = Pick(player, button.card, self.clock(), button.row == "link")
        await live.note_board_click(interaction)
        race, tap = await self._move(button.game, pick)
        outcome = tap.outcome if tap else None
        if race.ended_at is None or not isinstance(outcome, Claimed):
            # A private message can vanish unnoticed, so each new try gets a new one.
            is_a_new_try = isinstance(outcome, Missed) or race.picks.get(player) == (button.card,)
            await live.show_privately(
                interaction, partial(self._picks, player, tap), as_new_message=is_a_new_try
            )

    @handles(PicksButton)
    async def show_picks(self, interaction: discord.Interaction, button: PicksButton) -> None:
        live = self.live[button.game]
        await live.note_board_click(interaction)
        await self.games.load(button.game)
        await live.show_privately(
            interaction, partial(self._picks, interaction.user.id, None), as_new_message=True
        )

    @handles(RaceHintButton)
    async def hint(self, interaction: discord.Interaction, button: RaceHintButton) -> None:
        await self.live[button.game].note_board_click(interaction)
        await self._move(button.game, Hint(interaction.user.id))

    @handles(RaceRulesButton)
    async def show_rules(self, interaction: discord.Interaction, button: RaceRulesButton) -> None:
        """They take the place of the player's picks, and go again with the next tap."""
        reply = rules.of_race(MODES[button.mode])
        live = self.live[button.game]
        await live.note_board_click(interaction)
        await self.games.load(button.game)
        await live.show_privately(interaction, lambda game: Screen(reply), as_new_message=True)

    @handles(EndButton)
    async def ask_to_end(self, interaction: discord.Interaction, button: EndButton) -> None:
        await self.live[button.game].note_board_click(interaction)
        race = (await self.games.load(button.game)).state
        _check_may_end(interaction, race)
        yes = ConfirmEndButton(button.game)
        await ask_if_sure(interaction, *words.end_question(), yes, _("End the race"))

    @handles(ConfirmEndButton)
    async def end(self, interaction: discord.Interaction, button: ConfirmEndButton) -> None:
        def call_off(race: Race) -> Race:
            _check_may_end(interaction, race)
            return apply(race, CallOff(self.clock(), interaction.user.id), self.rng)[0]

        live = self.live[button.game]
        live.note_private_click(interaction)
        await self.games.change(button.game, call_off)
        live.delete_private_messages()
        await send(interaction, words.ended())

    @handles(RaceRematchButton)
    async def rematch(self, interaction: discord.Interaction, button: RaceRematchButton) -> None:
        race = deal(MODES[button.mode], interaction.user.id, self.clock(), self.rng, button.sets)
        game = await self.games.rematch(button.game, race)
        if not await self.live[game.id].post_board(interaction):
            raise MoveError(Message("The rematch is on, further down. If not, use /set play."))

    async def _move(self, game_id: str, move: Move) -> tuple[Race, Tap | None]:
        def step(before: Race) -> tuple[Race, Tap | None]:
            after, events = apply(before, move, self.rng)
            tap = Tap(events[0], before) if events else None
            return after, tap

        game, tap = await self.games.move(game_id, step)
        if game.state.ended_at is not None:
            self.live[game_id].delete_private_messages()
        return game.state, tap

    async def _picks(self, player: int, tap: Tap | None, game: Game[Race]) -> Screen:
        return screens.picks(game.state, player, tap, await self._preferences.of_user(player))


def _check_may_end(interaction: discord.Interaction, race: Race) -> None:
    allowed = interaction.permissions
    if race.ended_at is not None:
        raise MoveError(Message("This race is over already."))
    if not (interaction.user.id == race.starter or allowed.manage_messages or allowed.manage_guild):
        raise MoveError(Message("Only the starter or a moderator can end this game."))


async def setup(bot: Kibitz) -> None:
    cog = SetRace(bot)
    await bot.add_cog(cog)
    add_subcommand(
        bot.tree,
        "set",
        cog.play,
        locale_str("Race for sets in this channel: anyone joins by tapping"),
    )
