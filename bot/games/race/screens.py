"""A race as its messages show it."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.games.race import words
from bot.games.race.buttons import CardButton, EndButton, HintButton, RematchButton, card_grid
from bot.games.saved import Game
from bot.ui.live import Screen
from solvers.sets.cards import Card
from solvers.sets.game import Event, Race


def board(game: Game[Race]) -> Screen:
    race = game.state
    if race.ended_at is not None:
        again = RematchButton(game.id, race.mode.name).labelled("Rematch", ButtonStyle.primary)
        return Screen(words.board(race), [[again]])
    picture = words.picture(race)

    def button(place: int, card: Card) -> CardButton:
        return CardButton("link" if place < len(picture.links) else "card", game.id, card)

    controls = [HintButton(game.id).labelled("Hint"), EndButton(game.id).labelled("End")]
    return Screen(words.board(race), [*card_grid(picture, button), controls])


def slip(player: int, events: Sequence[Event], game: Game[Race]) -> Screen:
    """`events` are those of the player's own last tap."""
    return Screen(words.slip(game.state, player, events))
