"""/solve and the message menu "Solve cards": one door for every puzzle."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.bug_button import find_my_bug
from bot.cogs.maumau.buttons import other_rules_buttons
from bot.cogs.sets import boards as set_boards
from bot.cogs.sets.boards import ShownBoard
from bot.cogs.sets.words import Reveal
from bot.cogs.solve import words as solved
from bot.runtime.workers import Workers
from bot.storage.preferences import Preferences
from bot.ui import problems
from bot.ui.answers import send_answer
from bot.ui.interactions import home_server
from bot.ui.invocation import Invocation, edit_button
from bot.ui.options import PRIVATE
from bot.ui.payload import Rows
from bot.ui.responder import Audience, Responder, send
from bot.uploads.attachments import Attachments
from bot.vision.sighting import Sighting
from solvers.bugs import puzzle_of_code, puzzle_of_outputs
from solvers.errors import AmbiguousError, CodeError, NoPuzzleError, PuzzleError, UnreadableError
from solvers.maumau.solve import Check
from solvers.messages import Message
from solvers.reading.expected import Result
from solvers.sets.solve import Search, search

_FORM_HINT = Message(
    "Any cards, or a problem page. Over 4,000 characters, use /solve file instead."
)


class Solve(commands.Cog):
    def __init__(
        self, attachments: Attachments, preferences: Preferences, workers: Workers
    ) -> None:
        self._workers = workers
        self._attachments = attachments
        self._preferences = preferences

    @app_commands.command(
        description=locale_str("Paste any card puzzle, and I work out which it is"),
        extras={"form_hints": {"text": _FORM_HINT}},
    )
    @app_commands.describe(
        text=locale_str(
            "SET cards, playing cards (table card first), two lists of numbers, or a problem page"
        ),
        file=locale_str("A photo of SET cards, or a text, CSV or JSON file"),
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
            raise AmbiguousError(Message("I got both text and a file. Send one of the two."))
        given = text or file
        if not given:
            await Invocation.new("solve", {"text": ""}, private=private).open_form(interaction)
            return
        async with _offering_to_debug(interaction):
            await self._answer(interaction, given, private)

    async def solve_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        if message.author == interaction.client.user:
            Responder.of(interaction).audience = Audience.USER
            await send(interaction, problems.own_message())
            return
        # A forwarded message keeps its content in a snapshot.
        source = message.message_snapshots[0] if message.message_snapshots else message
        if len(source.attachments) > 1:
            raise AmbiguousError(
                Message("That message has several files. Send the one you mean with /solve.")
            )
        async with _offering_to_debug(interaction):
            if source.attachments and source.content:
                await self._answer_file_or_text(interaction, source.attachments[0], source.content)
            elif source.attachments:
                await self._answer(interaction, source.attachments[0])
            elif source.content:
                await self._answer(interaction, source.content)
            else:
                raise UnreadableError(Message("That message has neither text nor a file."))

    async def _answer_file_or_text(
        self, interaction: discord.Interaction, file: discord.Attachment, text: str
    ) -> None:
        """The file comes first. If the text has no puzzle either, the error is about the file."""
        try:
            await self._answer(interaction, file)
        except UnreadableError as fault_of_the_file:
            text_of_the_file = Invocation.of(interaction) or Invocation("solve", {})
            try:
                await self._answer(interaction, text)
            except NoPuzzleError:
                text_of_the_file.keep(interaction)
                raise fault_of_the_file from None

    async def _answer(
        self,
        interaction: discord.Interaction,
        given: str | discord.Attachment,
        private: bool = False,
    ) -> None:
        text = given if isinstance(given, str) else await self._attachments.read(interaction, given)
        if isinstance(text, Sighting):
            await _answer_photo(interaction, ShownBoard.of_photo(text))
            return
        Invocation.new("solve", {"text": text}, private=private).keep(interaction)
        user, server = interaction.user.id, home_server(interaction)
        rules = await self._preferences.rules_for_checks(user, server)
        answer = await self._workers.run_on_text(user, solved.answer, text, rules)
        buttons = list(_buttons(answer.result))
        if answer.to_debug:
            buttons.append([find_my_bug(answer.to_debug)])
        await send_answer(interaction, answer.reply, answer.question, buttons, answer.warnings)


@asynccontextmanager
async def _offering_to_debug(interaction: discord.Interaction) -> AsyncIterator[None]:
    """A bare solution, or a bare list of outputs, is refused with the offer to find the bug."""
    try:
        yield
    except PuzzleError as error:
        invocation = Invocation.of(interaction)
        text = invocation.typed.get("text", "") if invocation else ""
        if isinstance(error, CodeError):
            puzzle = puzzle_of_code(text)
            reply = solved.only_code(error, text)
        elif puzzle := puzzle_of_outputs(text):
            reply = solved.only_outputs(error, text)
        else:
            raise
        Responder.of(interaction).audience = Audience.USER
        await send(interaction, reply, [[find_my_bug(puzzle)], *edit_button(invocation)])


async def _answer_photo(interaction: discord.Interaction, shown: ShownBoard) -> None:
    result = search(shown.board)
    reply, buttons = set_boards.word(shown, result, Reveal.COUNT)
    await send(interaction, reply, buttons)


def _buttons(result: Result | None) -> Rows:
    match result:
        case Search():
            return set_boards.buttons(ShownBoard(result.board), result, Reveal.COUNT)
        case Check():
            return other_rules_buttons(result)
    return ()


async def setup(bot: Kibitz) -> None:
    cog = Solve(bot.attachments, bot.preferences, bot.workers)
    await bot.add_cog(cog)
    bot.tree.add_command(app_commands.ContextMenu(name="Solve cards", callback=cog.solve_message))
