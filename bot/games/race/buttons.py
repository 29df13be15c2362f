"""The race's buttons."""

from collections.abc import Callable
from typing import Any, Literal

import discord
from discord import ButtonStyle, ui

from bot.render.pictures import SetPicture
from bot.ui.buttons import Button, GameId, GapButton
from bot.ui.payload import Rows
from solvers.sets.cards import Card


class RaceCardButton(Button, id="race:{row}:{game}:{card}", ignores_double_taps=True):
    row: Literal["card", "link"]
    game: GameId
    card: Card


class RaceHintButton(Button, id="race:hint:{game}", ignores_double_taps=True):
    game: GameId


class EndButton(Button, id="race:end:{game}"):
    game: GameId


class ConfirmEndButton(Button, id="race:confirm-end:{game}"):
    game: GameId


class PicksButton(Button, id="race:picks:{game}"):
    game: GameId


class RaceRulesButton(Button, id="race:rules:{mode}:{game}"):
    mode: str
    game: GameId


class RaceRematchButton(Button, id="race:again:{game}:{mode}:{sets}"):
    game: GameId
    mode: str
    sets: int | None = None


def card_grid(picture: SetPicture, button: Callable[[int, Card], Button]) -> Rows:
    """A button for each place, from its number and its card, in the picture's grid."""

    def labelled(place: int, letter: str, card: Card | None) -> ui.Button[Any]:
        if card is None:
            return GapButton(place).labelled("·", disabled=True)
        style = ButtonStyle.success if place in picture.framed else ButtonStyle.primary
        return button(place, card).labelled(letter, style)

    buttons = [labelled(place, *each) for place, each in enumerate(picture.lettered)]
    return list(discord.utils.as_chunks(buttons, picture.columns))
