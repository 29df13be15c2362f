"""/set: third, check and find, and the way into a race."""

from functools import partial
from typing import TYPE_CHECKING, Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import PRIVATE, choices
from bot.games.race import cog as race
from bot.replies import sets as words
from bot.replies import suggestions
from bot.replies.sets import Reveal
from bot.ui import set_boards
from bot.ui.answers import send_answer
from bot.ui.attachments import download
from bot.ui.invocation import Invocation, privacy_option
from bot.vision import files
from solvers.errors import AmbiguousError
from solvers.reading import read_board, read_pair
from solvers.sets import solve

if TYPE_CHECKING:
    from bot.client import Kibitz

_REVEALS = {"count": Reveal.COUNT, "hint": Reveal.ONE_CARD, "all": Reveal.ALL}


async def _suggest(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(suggestions.set_cards(typed))


class Sets(commands.GroupCog, name="set", description="The card game SET"):
    @app_commands.command(description="Name the card that completes a set")
    @app_commands.describe(
        first="A card, like: 2 red striped ovals", second="Another card", private=PRIVATE
    )
    @app_commands.autocomplete(first=_suggest, second=_suggest)
    async def third(
        self, interaction: discord.Interaction, first: str, second: str, private: bool = False
    ) -> None:
        reading = read_pair(first, second)
        result = solve.complete(reading.puzzle)
        reply = words.completion(result)
        await send_answer(interaction, reply, reading.doubts, private=private)

    @app_commands.command(description="Are these three cards a set?")
    @app_commands.describe(
        cards="Three cards, like: 2 red striped ovals, 1 green solid diamond, …", private=PRIVATE
    )
    async def check(
        self, interaction: discord.Interaction, cards: str, private: bool = False
    ) -> None:
        reading = read_board(cards, exactly_three=True)
        result = solve.check(reading.puzzle)
        reply = words.verdict(result)
        await send_answer(interaction, reply, reading.doubts, private=private)

    @app_commands.command(description="Count the sets on a board, with hints that spoil nothing")
    @app_commands.describe(
        cards="The cards on the table, like: 2 red striped ovals, 1 green solid diamond, …",
        photo="Or a photo or screenshot of them",
        reveal="How much to give away at first (default: count)",
        private=PRIVATE,
    )
    async def find(
        self,
        interaction: discord.Interaction,
        cards: str | None = None,
        photo: discord.Attachment | None = None,
        reveal: Literal["count", "hint", "all"] = "count",
        private: bool = False,
    ) -> None:
        if photo is not None:
            if cards is not None:
                raise AmbiguousError("I got both cards and a photo. Send one of the two.")
            files.check_size(photo.size)
            fetch = partial(download, photo)
            return await set_boards.answer_photo(
                interaction, fetch, _REVEALS[reveal], private=private
            )
        if cards is None:
            options = f"reveal={reveal}&{privacy_option(private)}"
            return await Invocation("set find", {"cards": ""}, options).open_form(interaction)
        reading = read_board(cards)
        board = set_boards.as_edited(reading.puzzle, interaction.message)
        return await set_boards.answer(
            interaction, board, _REVEALS[reveal], reading.doubts, private=private
        )

    @app_commands.command(description="Race for sets in this channel: anyone joins by tapping")
    @app_commands.describe(mode="classic (default), junior, puzzle, chain or ultra")
    @app_commands.choices(mode=race.MODE_CHOICES)
    async def play(self, interaction: discord.Interaction, mode: str = "classic") -> None:
        await race.start(interaction, mode)


async def setup(bot: "Kibitz") -> None:
    bot.router.register(set_boards.RevealButton, set_boards.EditBoardButton)
    await bot.add_cog(Sets())
