"""/set third, /set check and /set find."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Kibitz
from bot.replies import sets as words
from bot.replies import suggestions
from bot.replies.sets import Reveal
from bot.ui import set_boards
from bot.ui.answers import send_answer
from bot.ui.attachments import Attachments
from bot.ui.interactions import clicked_message, is_own_message
from bot.ui.invocation import Invocation
from bot.ui.options import PRIVATE, choices
from bot.ui.responder import Audience, Responder, send
from bot.ui.set_boards import EditBoardButton, RevealButton, ShownBoard
from solvers.errors import AmbiguousError
from solvers.reading import read_board, read_pair
from solvers.sets import solve

_REVEALS = {"count": Reveal.COUNT, "hint": Reveal.ONE_CARD, "all": Reveal.ALL}


async def _suggest(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(suggestions.set_cards(typed))


class Sets(commands.GroupCog, name="set", description="The card game SET"):
    def __init__(self, attachments: Attachments) -> None:
        self._attachments = attachments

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
        await send_answer(interaction, reply, reading.doubts)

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
        await send_answer(interaction, reply, reading.doubts)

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
        if cards is None and photo is None:
            blank = Invocation.new("set find", {"cards": ""}, reveal=reveal, private=private)
            return await blank.open_form(interaction)
        shown = await self._read(interaction, cards, photo)
        result = solve.search(shown.board)
        reply, buttons = set_boards.word(shown, result, _REVEALS[reveal])
        return await send_answer(interaction, reply, shown.doubts, buttons)

    async def reveal(self, interaction: discord.Interaction, button: RevealButton) -> None:
        if not is_own_message(interaction):  # an onlooker's peek must not spoil the board
            Responder.of(interaction).audience = Audience.USER
        shown = await set_boards.unpack(button.board, interaction)
        result = solve.search(shown.board)
        reply, buttons = set_boards.word(shown, result, button.reveal)
        await send(interaction, reply, buttons)

    async def edit_board(self, interaction: discord.Interaction, button: EditBoardButton) -> None:
        shown = await set_boards.unpack(button.board, interaction)
        typed, private = "\n".join(shown.board.names), clicked_message(interaction).flags.ephemeral
        invocation = Invocation.new("set find", {"cards": typed}, private=private)
        await invocation.open_form(interaction, in_place=is_own_message(interaction))

    async def _read(
        self, interaction: discord.Interaction, cards: str | None, photo: discord.Attachment | None
    ) -> ShownBoard:
        if photo is None:
            return set_boards.as_typed(read_board(cards or ""), interaction.message)
        if cards is not None:
            raise AmbiguousError("I got both cards and a photo. Send one of the two.")
        return ShownBoard.of_photo(await self._attachments.read_photo(interaction, photo))


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(cog := Sets(bot.attachments))
    bot.router.add(RevealButton, cog.reveal)
    bot.router.add(EditBoardButton, cog.edit_board)
