"""A race as its messages show it."""

from dataclasses import replace

from discord import ButtonStyle

from bot.games.race import picks_words, words
from bot.games.race.buttons import (
    EndButton,
    PicksButton,
    RaceCardButton,
    RaceHintButton,
    RaceRematchButton,
    RaceRulesButton,
    card_grid,
)
from bot.games.race.picks_words import Tap
from bot.locales import _
from bot.saved.games import Game
from bot.storage.settings import Choices
from bot.ui.live_message import Screen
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
        PicksButton(game.id).labelled(_("Picks")),
        RaceHintButton(game.id).labelled(_("Hint")),
        RaceRulesButton(race.mode.name, game.id).labelled(_("Rules")),
        EndButton(game.id).labelled(_("End")),
    ]
    return Screen(words.board(race), [*card_grid(picture, button), controls])


def picks(race: Race, player: int, tap: Tap | None, choices: Choices) -> Screen:
    """`tap` is the player's own last one, if it finished a try."""
    reply, picture = picks_words.picks(race, player, tap), words.picture(race)
    if choices.board_text:
        reply = replace(reply, reason=(*reply.reason, _("**The board**"), picture.as_lines))
    if choices.colour_blind and reply.picture is None:
        reply = replace(reply, picture=picture)
    return Screen(reply)
