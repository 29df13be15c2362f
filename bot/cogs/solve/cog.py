"""/solve and the message menu "Solve cards": one door for every puzzle."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.bug_button import find_my_bug
from bot.cogs.help.pages import send_page
from bot.cogs.maumau.answers import answer_check, answer_rule_question
from bot.cogs.sets.tables import Tables
from bot.cogs.solve import answers
from bot.cogs.solve import words as solved
from bot.runtime.workers import Workers
from bot.storage.preferences import Preferences
from bot.ui import problems
from bot.ui.answers import confirm_first, send_answer, send_with_edit
from bot.ui.draft_forms import command_draft, open_draft
from bot.ui.interactions import installed_guild_id
from bot.ui.options import PRIVATE
from bot.ui.responder import Audience, Responder, send
from bot.uploads.attachments import Attachments
from solvers.bugs import puzzle_of_code
from solvers.errors import AmbiguousError, CodeError, NoPuzzleError, PuzzleError, UnreadableError
from solvers.maumau.rules import Rules
from solvers.maumau.solve import Check
from solvers.messages import Message
from solvers.outputs import puzzle_of_outputs
from solvers.reading import HelpRequest, RuleQuestion, read_request
from solvers.sets.arrangement import Arrangement
from solvers.sets.table import Table

_FORM_HINT = Message(
    "Any cards, or a problem page. Over 4,000 characters, use /solve file instead."
)


class Solve(commands.Cog):
    def __init__(
        self, tables: Tables, attachments: Attachments, preferences: Preferences, workers: Workers
    ) -> None:
        self._tables = tables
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
        async with _offering_to_debug(interaction):
            if file:
                await self._answer_file(interaction, file)
            elif text:
                await self._answer_request_or_text(interaction, text)
            else:
                await open_draft(interaction, command_draft(interaction, "solve", text=""))

    async def solve_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        if message.author == interaction.client.user:
            await send(interaction, problems.own_message(), audience=Audience.USER)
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
                await self._answer_file(interaction, source.attachments[0])
            elif source.content:
                await self._answer_request_or_text(interaction, source.content)
            else:
                raise UnreadableError(Message("That message has neither text nor a file."))

    async def _answer_file_or_text(
        self, interaction: discord.Interaction, file: discord.Attachment, text: str
    ) -> None:
        """The file comes first. If the text has no puzzle either, the error is about the file."""
        responder = Responder.of(interaction)
        try:
            await self._answer_file(interaction, file)
        except UnreadableError as fault_of_the_file:
            draft_of_the_file = responder.draft
            try:
                await self._answer_text(interaction, text)
            except NoPuzzleError:
                responder.draft = draft_of_the_file
                raise fault_of_the_file from None

    async def _answer_file(
        self, interaction: discord.Interaction, file: discord.Attachment
    ) -> None:
        content = await self._attachments.read(interaction, file)
        if isinstance(content, Arrangement):
            table = Table(interaction.user.id, content, is_from_a_photo=True)
            await self._tables.open(interaction, table)
        else:
            await self._answer_text(interaction, content)

    async def _answer_request_or_text(self, interaction: discord.Interaction, text: str) -> None:
        match read_request(text):
            case HelpRequest(puzzle):
                await send_page(interaction, puzzle, Audience.USER)
            case RuleQuestion() as question:
                Responder.of(interaction).draft = command_draft(interaction, "solve", text=text)
                await answer_rule_question(interaction, question, await self._rules(interaction))
            case None:
                await self._answer_text(interaction, text)

    async def _rules(self, interaction: discord.Interaction) -> Rules | None:
        guild_id = installed_guild_id(interaction)
        return await self._preferences.rules_for_checks(interaction.user.id, guild_id)

    async def _answer_text(self, interaction: discord.Interaction, text: str) -> None:
        Responder.of(interaction).draft = command_draft(interaction, "solve", text=text)
        user, rules = interaction.user.id, await self._rules(interaction)
        answer = await self._workers.run_on_text(user, answers.answer, text, rules)
        if (hand := answer.hand) and isinstance(hand.result, Check):
            await answer_check(
                interaction, hand.result, hand.doubts, answer.warnings, hand.table_question
            )
            return
        if answer.is_a_table:
            table = Table(user, Arrangement.in_rows(answer.boards[0]))
            open_table = partial(self._tables.open, table=table)
            await confirm_first(interaction, answer.question, open_table)
            return
        is_a_daily = await self._tables.spoilers.is_a_daily(answer.boards, user)
        buttons = [[find_my_bug(answer.to_debug)]] if answer.to_debug else []
        audience = Audience.USER if is_a_daily else None
        await send_answer(
            interaction, answer.reply, answer.question, buttons, answer.warnings, audience
        )


@asynccontextmanager
async def _offering_to_debug(interaction: discord.Interaction) -> AsyncIterator[None]:
    """A bare solution, or a bare list of outputs, is refused with the offer to find the bug."""
    try:
        yield
    except PuzzleError as error:
        draft = Responder.of(interaction).draft
        text = draft.typed.get("text", "") if draft else ""
        if isinstance(error, CodeError):
            puzzle = puzzle_of_code(text)
            reply = solved.only_code(error, text)
        elif puzzle := puzzle_of_outputs(text):
            reply = solved.only_outputs(error, text)
        else:
            raise
        await send_with_edit(interaction, reply, [[find_my_bug(puzzle)]])


async def setup(bot: Kibitz) -> None:
    cog = Solve(Tables.of(bot), bot.attachments, bot.preferences, bot.workers)
    await bot.add_cog(cog)
    bot.tree.add_command(app_commands.ContextMenu(name="Solve cards", callback=cog.solve_message))
