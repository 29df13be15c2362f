"""The buttons that save and change house rules."""

from dataclasses import replace
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.cogs.maumau.house_words import OWNER_LABELS
from bot.locales import _, say
from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience
from solvers.maumau.rules import REAL_GAMES, Owner, SavedRules


class WePlayButton(Button, id="maumau:we-play:{game}:{owner}"):
    game: str
    owner: Owner | None = None
    """Set once a manager has chosen between the server and themselves."""

    def audience_for(self, interaction: discord.Interaction) -> Audience:
        return Audience.IN_PLACE if self.owner else Audience.USER


class ChangeRulesButton(Button, id="maumau:change:{owner}"):
    owner: Owner | None = None


def we_play_buttons() -> list[ui.Button[Any]]:
    return [
        WePlayButton(rules.name).labelled(_("We play {game}", game=rules.game))
        for rules in REAL_GAMES
    ]


def change_button(owner: Owner | None = None) -> ui.Button[Any]:
    return ChangeRulesButton(owner).labelled(_("Change"), ButtonStyle.primary)


def overview_buttons(saved: SavedRules, owner: Owner | None = None) -> Rows:
    return [[change_button(owner)], [] if saved.server or saved.own else we_play_buttons()]


def for_each_owner(button: WePlayButton | ChangeRulesButton) -> Rows:
    """The same button again, once for the server and once for the manager alone."""
    row = [
        replace(button, owner=owner).labelled(say(label), ButtonStyle.success)
        for owner, label in OWNER_LABELS.items()
    ]
    return [row]
