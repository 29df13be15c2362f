"""The SET race in a channel, behind /set play."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

import discord

from bot.cogs import choices
from bot.games.race import words
from bot.games.race.saved import RACE
from bot.games.saved import Game
from bot.replies.pictures import SetPicture
from bot.replies.reply import Reply
from bot.ui.buttons import GAME, Button
from bot.ui.context import kibitz, store
from bot.ui.responder import Responder
from bot.ui.screens import Screen
from solvers.errors import MoveError
from solvers.sets.cards import Card
from solvers.sets.game import (
    CallOff,
    Claimed,
    Event,
    Hint,
    Missed,
    Move,
    Pick,
    PicksCleared,
    Race,
    apply,
    deal,
)
from solvers.sets.modes import MODES

if TYPE_CHECKING:
    from bot.client import Kibitz

MODE_CHOICES = choices(MODES)


async def start(interaction: discord.Interaction, mode: str) -> None:
    bot = kibitz(interaction)
    race = deal(MODES[mode], interaction.user.id, bot.store.clock(), bot.store.rng)
    game = await bot.store.games.start(RACE, race)
    await bot.boards.post(interaction, await _screen(game))


class CardButton(Button, template=rf"race:(?P<row>card|link):{GAME}:(?P<card>\d+)"):
    async def press(self, interaction: discord.Interaction) -> None:
        player, fields = interaction.user.id, self.fields
        pick = Pick(
            player, Card(fields["card"]), store(interaction).clock(), fields["row"] == "link"
        )
        game, events = await _play(interaction, fields["game"], pick)
        await _tell_players(interaction, game, events, words.slip(game.state, player, events))


class HintButton(Button, template=rf"race:hint:{GAME}"):
    async def press(self, interaction: discord.Interaction) -> None:
        await _play(interaction, self.fields["game"], Hint())
        await Responder.of(interaction).defer()


class EndButton(Button, template=rf"race:end:{GAME}"):
    async def press(self, interaction: discord.Interaction) -> None:
        game = await store(interaction).games.load(RACE, self.fields["game"])
        if interaction.user.id != game.state.starter and not _is_moderator(interaction):
            raise MoveError("Only the starter or a moderator can end this game.")
        game, _ = await _play(interaction, game.id, CallOff(store(interaction).clock()))
        await Responder.of(interaction).defer()
        await _close_slips(interaction, game)


class RematchButton(Button, template=rf"race:again:{GAME}:(?P<mode>[a-z]+)"):
    async def press(self, interaction: discord.Interaction) -> None:
        bot, mode = kibitz(interaction), MODES[self.fields["mode"]]
        race = deal(mode, interaction.user.id, bot.store.clock(), bot.store.rng)
        game, is_new = await bot.store.games.rematch(RACE, self.fields["game"], race)
        if not is_new:
            raise MoveError("The rematch is on, further down. If not, use /set play.")
        await bot.boards.post(interaction, await _screen(game))


class GapButton(Button, template=r"gap:\d+"):
    """Always disabled. It holds the place of a card that is gone, so that the others stay put."""


def _is_moderator(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_messages or interaction.permissions.manage_guild


def card_grid(
    picture: SetPicture, button: Callable[[int, str, Card], Button]
) -> list[list[Button]]:
    """A button for each place, from its number, its letter and its card, in the picture's grid."""
    buttons = [
        GapButton(f"gap:{place}", "·", disabled=True)
        if card is None
        else button(place, letter, card)
        for place, (letter, card) in enumerate(picture.lettered)
    ]
    return list(discord.utils.as_chunks(buttons, picture.columns))


def card_style(*, is_marked: bool) -> discord.ButtonStyle:
    return discord.ButtonStyle.success if is_marked else discord.ButtonStyle.primary


async def _tell_players(
    interaction: discord.Interaction, game: Game[Race], events: tuple[Event, ...], slip: Reply
) -> None:
    """Answer a tap on the player's slip, and correct the slips of those whose picks it cleared."""
    panels, first = kibitz(interaction).panels, next(iter(events), None)
    if isinstance(first, Claimed) and game.state.ended_at is not None:
        await Responder.of(interaction).defer()
        return await _close_slips(interaction, game)
    answer = panels.reopen if isinstance(first, Missed) else panels.show
    others = [event.player for event in events if isinstance(event, PicksCleared)]
    await asyncio.gather(
        answer(interaction, game.id, game.version, Screen(slip)),
        *(
            panels.refresh(game.id, other, game.version, Screen(words.slip(game.state, other)))
            for other in others
        ),
    )
    return None


async def _play(
    interaction: discord.Interaction, game_id: str, move: Move
) -> tuple[Game[Race], tuple[Event, ...]]:
    bot = kibitz(interaction)
    game, events = await bot.store.games.move(
        RACE, game_id, lambda race: apply(race, move, bot.store.rng)
    )
    await bot.boards.update(interaction, RACE, game, _screen)
    return game, events


async def _close_slips(interaction: discord.Interaction, game: Game[Race]) -> None:
    panels = kibitz(interaction).panels
    await asyncio.gather(*(panels.close(game.id, player) for player in game.state.picks))


async def _screen(game: Game[Race]) -> Screen:
    race = game.state
    reply = words.board(race)
    if race.ended_at is not None:
        again = RematchButton(
            f"race:again:{game.id}:{race.mode.name}", "Rematch", discord.ButtonStyle.primary
        )
        return Screen(reply, [[again]])
    picture = words.picture(race)

    def button(place: int, letter: str, card: Card) -> Button:
        row = "link" if place < len(picture.links) else "card"
        style = card_style(is_marked=place in picture.framed)
        return CardButton(f"race:{row}:{game.id}:{card}", letter, style)

    controls = [
        HintButton(f"race:hint:{game.id}", "Hint"),
        EndButton(f"race:end:{game.id}", "End"),
    ]
    return Screen(reply, [*card_grid(picture, button), controls])


async def setup(bot: "Kibitz") -> None:
    bot.router.register(CardButton, HintButton, EndButton, RematchButton)
