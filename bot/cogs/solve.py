"""/solve and the message menu "Solve cards": one door for every puzzle."""

import asyncio
from typing import TYPE_CHECKING

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import PRIVATE
from bot.decoding import decode
from bot.replies import problems, solved
from bot.replies.sets import Reveal
from bot.ui import set_boards
from bot.ui.answers import send_answer
from bot.ui.attachments import download
from bot.ui.invocation import Invocation, privacy_option
from bot.ui.payload import Rows
from bot.ui.responder import Responder, send
from bot.vision import files
from solvers.errors import AmbiguousError, UnreadableError
from solvers.reading.clean import MAX_BYTES
from solvers.sets.solve import Search
from solvers.solve import Solved, doubts_of, solve_text

if TYPE_CHECKING:
    from bot.client import Kibitz

_QUICK = 1000
"""Text up to this length is read on the event loop, and anything longer in a thread."""


class Solve(commands.Cog):
    def __init__(self, bot: "Kibitz") -> None:
        self.menu = app_commands.ContextMenu(name="Solve cards", callback=self.solve_message)
        bot.tree.add_command(self.menu)

    @app_commands.command(description="Paste any card puzzle, and I work out which it is")
    @app_commands.describe(
        text="SET cards, playing cards (table card first), two lists of numbers, or a problem page",
        file="A photo of SET cards, or a text, CSV or JSON file",
        private=PRIVATE,
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        text: str | None = None,
        file: discord.Attachment | None = None,
        private: bool = False,
    ) -> None:
        if text is not None and file is not None:
            raise AmbiguousError("I got both text and a file. Send one of the two.")
        if file is not None:
            await _answer_file(interaction, file, private=private)
        elif text is not None:
            await _answer(interaction, text, private=private)
        else:
            await Invocation("solve", {"text": ""}, privacy_option(private)).open_form(interaction)

    async def solve_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        if message.author == interaction.client.user:
            reply = problems.notice(
                "That one is mine", "I don't solve my own boards. Use their buttons for a hint."
            )
            return await send(interaction, reply, private=True)
        source = message.message_snapshots[0] if message.message_snapshots else message
        if len(source.attachments) > 1:
            raise AmbiguousError(
                "That message has several files. Send the one you mean with /solve."
            )
        if source.attachments:
            return await _answer_file(interaction, source.attachments[0], private=False)
        if not source.content:
            raise UnreadableError("That message has neither text nor a file.")
        return await _answer(interaction, source.content, private=False)


async def _answer_file(
    interaction: discord.Interaction, file: discord.Attachment, *, private: bool
) -> None:
    files.check_size(file.size)
    data = None
    if file.size <= MAX_BYTES:  # a larger one can only be a photo, and waits its turn
        await Responder.of(interaction).defer(private=private)
        if not files.is_photo(data := await download(file)):
            return await _answer(interaction, decode(data), private=private)

    async def fetch() -> bytes:
        if not files.is_photo(photo := data or await download(file)):
            decode(photo)  # which says what else it is, or that it is too long as text
        return photo

    return await set_boards.answer_photo(interaction, fetch, Reveal.COUNT, private=private)


async def _answer(interaction: discord.Interaction, text: str, *, private: bool) -> None:
    Invocation("solve", {"text": text}, privacy_option(private)).keep(interaction)
    samples = solve_text(text) if len(text) <= _QUICK else await asyncio.to_thread(solve_text, text)
    first, doubts = samples[0], doubts_of(samples)
    if samples[1:] or not isinstance(first, Solved):
        return await send_answer(interaction, solved.several(samples), doubts, private=private)
    buttons: Rows = ()
    if isinstance(result := first.result, Search):
        buttons = set_boards.buttons(result.board, result, Reveal.COUNT)
    reply = solved.one(first, Reveal.COUNT)
    return await send_answer(interaction, reply, doubts, buttons, private=private)


async def setup(bot: "Kibitz") -> None:
    await bot.add_cog(Solve(bot))
