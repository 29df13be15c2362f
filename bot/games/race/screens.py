"""A race as its messages show it."""

from dataclasses import replace

from discord import ButtonStyle

from bot.games.race import slip_words, words
from bot.games.race.buttons import (
    EndButton,
    RaceCardButton,
    RaceHintButton,
    RaceRematchButton,
    RaceRulesButton,
    SlipButton,
    card_grid,
)
from bot.games.race.slip_words import Tap
from bot.games.saved import Game
from bot.locales import _
from bot.storage.settings import Choices
from bot.ui.live import Screen
from solvers.sets.cards import Card
from solvers.sets.game import Race


def board(game: Game[Race]) -> Screen:
    race = game.state
    if race.ended_at is not None:
        again = RaceRematchButton(game.id, race.mode.name, race.target)
        result = words.result(race, race.ended_at)
        return Screen(result, [[again.labelled(_("Rematch"), ButtonStyle.primary)]])
    picture = words.picture(race)

    def button(place: int, card: Card) -> RaceCardButton:
        return RaceCardButton("link" if place < len(picture.links) else "card", game.id, card)

    controls = [
        SlipButton(game.id).labelled(_("Picks")),
        RaceHintButton(game.id).labelled(_("Hint")),
        RaceRulesButton(race.mode.name, game.id).labelled(_("Rules")),
        EndButton(game.id).labelled(_("End")),
    ]
    return Screen(words.board(race), [*card_grid(picture, button), controls])


def slip(race: Race, player: int, tap: Tap | None, choices: Choices) -> Screen:
    """`tap` is the player's own last one, if it finished a try."""
    reply, picture = slip_words.slip(race, player, tap), words.picture(race)
    if choices.board_text:
        reply = replace(reply, reason=(*reply.reason, _("**The board**"), picture.as_lines))
    if choices.colour_blind and reply.picture is None:
        reply = replace(reply, picture=picture)
    return Screen(reply)
