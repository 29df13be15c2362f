"""/maumau check."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Kibitz
from bot.replies import maumau as words
from bot.replies import suggestions
from bot.ui.answers import send_answer
from bot.ui.options import PRIVATE, choices
from solvers.maumau.cards import Suit
from solvers.maumau.rules import RULE_SETS
from solvers.maumau.solve import Position, check
from solvers.reading import read_turn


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
    @app_commands.choices(rules=choices(RULE_SETS))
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
        await send_answer(interaction, reply, reading.doubts)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(MauMau())
