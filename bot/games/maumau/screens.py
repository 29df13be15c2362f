"""A game of Mau-Mau as its messages show it."""

from collections.abc import Callable
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.cogs.maumau.words import cards
from bot.games.maumau import words
from bot.games.maumau.buttons import (
    HurryButton,
    MoveButton,
    OpenHandButton,
    PlayButton,
    RefreshHandButton,
    SeatButton,
    TableRematchButton,
    TableRulesButton,
)
from bot.locales import _, say
from bot.saved.games import Game
from bot.ui.buttons import GameId
from bot.ui.live_message import Screen
from bot.ui.payload import Rows
from solvers.maumau.cards import PlayingCard, Suit
from solvers.maumau.game import Deal
from solvers.maumau.names import word
from solvers.maumau.table import Table

Renderer = Callable[[Game[Table]], Screen]

_CARDS_IN_A_ROW = 4
"""Five buttons wrap on some phones."""


def table(game: Game[Table]) -> Screen:
    state, leave = game.state, SeatButton("leave", game.id)
    rules = TableRulesButton(game.id).labelled(_("Rules"))
    if state.is_over:
        again = TableRematchButton(game.id, state.rules.name, state.computers)
        rows = [[again.labelled(_("Rematch"), ButtonStyle.primary)]]
    elif state.deal is None:
        seats = [
            SeatButton("join", game.id).labelled(_("Join"), ButtonStyle.primary),
            SeatButton("start", game.id).labelled(_("Start"), ButtonStyle.success),
            SeatButton("computer", game.id).labelled(_("Add computer")),
        ]
        others = [rules, leave.labelled(_("Leave"))]
        if state.computers:
            others.append(SeatButton("no-computer", game.id).labelled(_("Remove computer")))
        rows = [seats, others]
    else:
        playing = [OpenHandButton(game.id).labelled(_("My hand"), ButtonStyle.primary)]
        if len(state.people) > 1:
            playing.append(HurryButton(game.id, state.deal.turn).labelled(_("Hurry")))
        rows = [[*playing, rules, leave.labelled(_("Leave"), ButtonStyle.danger)]]
    return Screen(words.public_table(state), rows)


def frozen_after_game_over(render: Renderer) -> Renderer:
    """Keep showing a hand as the game ended, even if a player deletes their data afterwards."""
    final_screen: Screen | None = None

    def render_or_keep(game: Game[Table]) -> Screen:
        nonlocal final_screen
        screen = final_screen or render(game)
        if game.state.is_over:
            final_screen = screen
        return screen

    return render_or_keep


def hand(player: int, note: str, version: int, game: Game[Table]) -> Screen:
    """A player's private hand. `note` is shown only while the game is still at `version`."""
    state, deal = game.state, game.state.deal
    if deal is None or player not in state.people:
        return Screen(words.seat_lost(state, player))
    reply = words.hand(state, deal, state.people[player], note if game.version == version else "")
    if state.is_over:
        return Screen(reply)
    rules = TableRulesButton(game.id).labelled(_("Rules"))
    if state.awaited != player:
        return Screen(reply, [[RefreshHandButton(game.id).labelled(_("Refresh")), rules]])
    *plays, others = _turn_buttons(game.id, deal)
    return Screen(reply, [*plays, [*others, rules]])


def wish(player: int, step: int, wild: PlayingCard, game: Game[Table]) -> Screen:
    """Ask which suit a wild card names. Once the game is past `step`, show the hand again."""
    deal = game.state.deal
    if deal is None or deal.step != step or game.state.awaited != player:
        return hand(player, "", game.version, game)
    suits = [
        PlayButton(game.id, step, wild, suit).labelled(
            f"{suit.symbol}\ufe0e {say(word(suit)).capitalize()}", ButtonStyle.primary
        )
        for suit in Suit
    ]
    others = [RefreshHandButton(game.id).labelled(_("Back"))]
    if deal.view(deal.turn).must_say_mau:
        others.insert(0, _mau_button(game.id, step, wild))
    return Screen(words.wish(deal, wild), [suits[:2], suits[2:], others])


def _mau_button(game_id: GameId, step: int, wild: PlayingCard | None = None) -> ui.Button[Any]:
    return MoveButton("mau", game_id, step, wild).labelled(_("Mau"), ButtonStyle.success)


def _turn_buttons(game_id: GameId, deal: Deal) -> Rows:
    view, step = deal.view(deal.turn), deal.step

    def play(card: PlayingCard) -> ui.Button[Any]:
        kind = RefreshHandButton if view.needs_wish(card) else PlayButton
        return kind(game_id, step, card).labelled(cards([card]), ButtonStyle.primary)

    plays = [play(card) for card in words.sorted_cards(view.playable)]
    others = []
    if plays and view.must_say_mau:
        others.append(_mau_button(game_id, step))
    if view.drawn:
        others.append(MoveButton("keep", game_id, step).labelled(_("Keep")))
    elif deal.stock or deal.penalty or not plays:
        label = _("Draw") if deal.stock or plays else _("Pass")
        others.append(MoveButton("draw", game_id, step).labelled(label))
    return [*discord.utils.as_chunks(plays, _CARDS_IN_A_ROW), others]
