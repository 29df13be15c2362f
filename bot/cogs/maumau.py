"""/maumau check, and the way into a game."""

from typing import TYPE_CHECKING, Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import PRIVATE, choices
from bot.games.maumau import cog as maumau_table
from bot.replies import maumau as words
from bot.replies import suggestions
from bot.ui.answers import send_answer
from solvers.maumau.cards import Suit
from solvers.maumau.rules import RULE_SETS
from solvers.maumau.solve import Position, check
from solvers.reading import read_turn

if TYPE_CHECKING:
    from bot.client import Kibitz

RULE_CHOICES = choices(RULE_SETS)


async def _suggest(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(suggestions.playing_cards(typed))


class MauMau(commands.GroupCog, name="maumau", description="Mau-Mau and Crazy Eights"):
    @app_commands.command(name="check", description="Which of your cards may be played?")
    @app_commands.describe(
        table="The top card of the pile, like: 9H",
        hand="Your cards, like: 2C 10D 9S KH",
        rules="basic (default): rank or suit. maumau: special J, 7 and 8. crazy8: wild eights",
        wish="The suit that was named with the wild card on the table",
        penalty="How many cards the sevens on the table still make you draw",
        private=PRIVATE,
    )
    @app_commands.choices(rules=RULE_CHOICES)
    @app_commands.autocomplete(table=_suggest)
    async def answer(
        self,
        interaction: discord.Interaction,
        table: str,
        hand: str,
        rules: str = "basic",
        wish: Literal["clubs", "diamonds", "hearts", "spades"] | None = None,
        penalty: app_commands.Range[int, 0, 64] = 0,
        private: bool = False,
    ) -> None:
        reading = read_turn(table, hand)
        top, wished = reading.puzzle.position.top, Suit[wish.upper()] if wish else None
        result = check(Position(top, RULE_SETS[rules], wished, penalty), reading.puzzle.hand)
        reply = words.check(result)
        await send_answer(interaction, reply, reading.doubts, private=private)

    @app_commands.command(description="Open a table, for friends or against the computer")
    @app_commands.describe(
        rules="maumau (default): special J, 7 and 8. crazy8: wild eights. basic: rank or suit",
        bots="How many computer players to seat",
    )
    @app_commands.choices(rules=RULE_CHOICES)
    async def play(
        self,
        interaction: discord.Interaction,
        rules: str = "maumau",
        bots: app_commands.Range[int, 0, 5] = 0,
    ) -> None:
        await maumau_table.open_table(interaction, rules, bots)


async def setup(bot: "Kibitz") -> None:
    await bot.add_cog(MauMau())
