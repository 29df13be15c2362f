"""A game of Mau-Mau, behind /maumau play: one public table, and a private hand for each player."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import discord
from discord import ButtonStyle

from bot.games.maumau import words
from bot.games.maumau.saved import MAUMAU
from bot.games.saved import Game
from bot.replies.maumau import cards
from bot.ui.buttons import GAME, Button
from bot.ui.context import kibitz, store
from bot.ui.payload import Payload
from bot.ui.responder import DELIVERY_ERRORS, send
from bot.ui.screens import Screen
from solvers.errors import MoveError
from solvers.maumau import table as seating
from solvers.maumau.cards import Card, Suit
from solvers.maumau.game import Deal, Draw, Keep, Move, Play, SayMau, View
from solvers.maumau.rules import RULE_SETS
from solvers.maumau.table import Table

if TYPE_CHECKING:
    from bot.client import Kibitz

log = logging.getLogger(__name__)

_STEP = rf"{GAME}:(?P<step>\d+)"
"""A hand's buttons name the step that they were drawn at, so that a stale one plays nothing."""
_CARD = r"(?P<card>[2-9TJQKA][DCSH])"
_PLAIN_MOVES: dict[str, Move] = {"draw": Draw(), "keep": Keep(), "mau": SayMau()}


async def open_table(interaction: discord.Interaction, rules: str, computers: int) -> None:
    bot = kibitz(interaction)
    table = seating.open_table(RULE_SETS[rules], interaction.user.id, computers)
    game = await bot.store.games.start(MAUMAU, table)
    await bot.tables.post(interaction, game.id, _table_screen(game))


class TableButton(
    Button, template=rf"mau:(?P<action>join|start|leave|hurry):{GAME}(:(?P<seat>\d))?"
):
    """Hurry names the seat that the table showed as slow, since the table may be out of date."""

    async def press(self, interaction: discord.Interaction) -> None:
        bot, player = kibitz(interaction), interaction.user.id
        now, rng = bot.store.clock(), bot.store.rng

        def act(table: Table) -> Table:
            match self.fields["action"]:
                case "join":
                    return seating.join(table, player)
                case "start":
                    return seating.start(table, player, now, rng)
                case "leave":
                    return seating.leave(table, player, now, rng)
            return seating.hurry(table, player, int(self.fields["seat"]), now, rng)

        game, before = await _change(interaction, self.fields["game"], act)
        await _deliver(bot.tables.show(interaction, game.id, game.version, _table_screen(game)))
        await _tell_others(interaction, game, before)


class HandButton(Button, template=rf"mau:hand:{GAME}"):
    answers_privately = True

    async def press(self, interaction: discord.Interaction) -> None:
        bot = kibitz(interaction)
        game = await bot.store.games.load(MAUMAU, self.fields["game"])
        game.state.seat_of(interaction.user.id)
        screen = _hand_screen(game, interaction.user.id)
        await bot.panels.reopen(interaction, game.id, game.version, screen)
        await bot.tables.refresh(interaction, game.id, game.version, _table_screen(game))


class PlayButton(Button, template=rf"mau:play:{_STEP}:{_CARD}(?P<wish>[DCSH]?)"):
    async def press(self, interaction: discord.Interaction) -> None:
        card, wish = Card.from_code(self.fields["card"]), self.fields["wish"]
        await _move(interaction, self.fields, Play(card, Suit(wish) if wish else None))


class MoveButton(Button, template=rf"mau:(?P<move>draw|keep|mau):{_STEP}"):
    async def press(self, interaction: discord.Interaction) -> None:
        await _move(interaction, self.fields, _PLAIN_MOVES[self.fields["move"]])


class LookButton(Button, template=rf"mau:look:{GAME}(:(?P<step>\d+):{_CARD})?"):
    """Changes only what the hand shows: all of it, or the suits to wish for with a wild card."""

    async def press(self, interaction: discord.Interaction) -> None:
        bot, player, wild = kibitz(interaction), interaction.user.id, self.fields["card"]
        game = await bot.store.games.load(MAUMAU, self.fields["game"])
        seat, deal = game.state.seat_of(player), game.state.deal
        if wild and deal and deal.step == int(self.fields["step"]):
            screen = _wish_screen(game.id, deal.step, deal.view(seat), Card.from_code(wild))
        else:
            screen = _hand_screen(game, player, words.STALE if wild else "")
        await bot.panels.replace(interaction, game.id, game.version, screen)
        await bot.tables.refresh(interaction, game.id, game.version, _table_screen(game))


class RematchButton(Button, template=rf"mau:again:{GAME}:(?P<rules>\w+):(?P<computers>\d)"):
    """The first tap opens the next table, and later ones take a seat at it."""

    async def press(self, interaction: discord.Interaction) -> None:
        bot, player, fields = kibitz(interaction), interaction.user.id, self.fields
        table = seating.open_table(RULE_SETS[fields["rules"]], player, int(fields["computers"]))
        game, is_new = await bot.store.games.rematch(MAUMAU, fields["game"], table)
        if is_new:
            return await bot.tables.post(interaction, game.id, _table_screen(game))
        game, _ = await _change(interaction, game.id, lambda table: seating.join(table, player))
        await send(interaction, words.SEATED, private=True)
        return await bot.tables.refresh(interaction, game.id, game.version, _table_screen(game))


async def _change(
    interaction: discord.Interaction, game_id: str, act: Callable[[Table], Table]
) -> tuple[Game[Table], Table]:
    """The game as it is saved now, and the table as it was before."""
    return await store(interaction).games.move(MAUMAU, game_id, lambda table: (act(table), table))


async def _move(interaction: discord.Interaction, fields: dict[str, str], move: Move) -> None:
    bot, player, step = kibitz(interaction), interaction.user.id, int(fields["step"])
    game, before = await _change(
        interaction,
        fields["game"],
        lambda table: seating.move(table, player, step, move, bot.store.clock(), bot.store.rng),
    )
    screen = _hand_screen(game, player, words.outcome(before, game.state, player))
    await _deliver(bot.panels.replace(interaction, game.id, game.version, screen))
    await asyncio.gather(
        bot.tables.refresh(interaction, game.id, game.version, _table_screen(game)),
        _tell_others(interaction, game, before, but=player),
    )


async def _deliver(answer: Awaitable[None]) -> None:
    """The move is saved, so the others have to hear of it even if its own answer fails."""
    try:
        await answer
    except DELIVERY_ERRORS as error:
        log.warning("Could not show a saved move: %s", error)


async def _tell_others(
    interaction: discord.Interaction, game: Game[Table], before: Table, but: int | None = None
) -> None:
    bot, table = kibitz(interaction), game.state
    if table.deal is None or table is before:
        return
    await asyncio.gather(
        *(
            bot.panels.refresh(game.id, player, game.version, _hand_screen(game, player))
            for player in before.people
            if player != but
        )
    )
    if (awaited := table.awaited) != before.awaited:
        ping = None
        if awaited and awaited != interaction.user.id:
            choices = await bot.store.preferences.of_user(awaited)
            ping = Payload.of(words.ping(awaited)) if choices.turn_pings else None
        await bot.tables.ping(interaction, game.id, ping)


def _table_screen(game: Game[Table]) -> Screen:
    table = game.state

    def button(action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return TableButton(f"mau:{action}:{game.id}", action.capitalize(), style)

    if table.is_over:
        computers = sum(seat.player is None for seat in table.seats)
        again = f"mau:again:{game.id}:{table.rules.name}:{computers}"
        row: list[Button] = [RematchButton(again, "Rematch", ButtonStyle.primary)]
    elif table.deal is None:
        row = [button("join", ButtonStyle.primary), button("start", ButtonStyle.success)]
        row.append(button("leave"))
    else:
        row = [HandButton(f"mau:hand:{game.id}", "My hand", ButtonStyle.primary)]
        row.append(TableButton(f"mau:hurry:{game.id}:{table.deal.turn}", "Hurry"))
        row.append(button("leave", ButtonStyle.danger))
    return Screen(words.public(table), [row])


def _hand_screen(game: Game[Table], player: int, note: str = "") -> Screen:
    table, deal = game.state, game.state.deal
    if deal is None:
        raise MoveError("The cards have not been dealt yet.")
    if player not in table.people:
        return Screen(words.LEFT)
    reply = words.hand(table, deal, table.people[player], note)
    if table.awaited == player:
        return Screen(reply, _turn_buttons(f"{game.id}:{deal.step}", deal))
    return Screen(reply, [] if table.is_over else [[LookButton(f"mau:look:{game.id}", "Refresh")]])


def _turn_buttons(step: str, deal: Deal) -> list[list[Button]]:
    view = deal.view(deal.turn)
    plays: list[Button] = [
        LookButton(f"mau:look:{step}:{card.code}", cards([card]), ButtonStyle.primary)
        if view.needs_wish(card)
        else PlayButton(f"mau:play:{step}:{card.code}", cards([card]), ButtonStyle.primary)
        for card in words.in_order(view.playable)
    ]
    others: list[Button] = []
    if plays and view.must_say_mau:
        others.append(MoveButton(f"mau:mau:{step}", "Mau", ButtonStyle.success))
    if view.drawn:
        others.append(MoveButton(f"mau:keep:{step}", "Keep"))
    elif deal.stock or deal.penalty or not plays:
        others.append(MoveButton(f"mau:draw:{step}", "Draw" if deal.stock or plays else "Pass"))
    return [*discord.utils.as_chunks(plays, 5), others]


def _wish_screen(game_id: str, step: int, view: View, wild: Card) -> Screen:
    suits = [
        PlayButton(
            f"mau:play:{game_id}:{step}:{wild.code}{suit.value}",
            f"{suit.symbol}\ufe0e {suit.label.capitalize()}",
            ButtonStyle.primary,
        )
        for suit in Suit
    ]
    back = LookButton(f"mau:look:{game_id}", "Back")
    return Screen(words.wish(view, wild), [suits[:2], suits[2:], [back]])


async def setup(bot: "Kibitz") -> None:
    bot.router.register(TableButton, HandButton, PlayButton, MoveButton, LookButton, RematchButton)
