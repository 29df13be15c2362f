"""/set third, /set check and /set find."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.bug_button import bug_buttons
from bot.cogs.feedback import with_feedback
from bot.cogs.sets import words
from bot.cogs.sets.answer_words import feedback
from bot.cogs.sets.screens import MAX_TAPPABLE
from bot.cogs.sets.suggestions import suggest_cards
from bot.cogs.sets.tables import Tables
from bot.locales import _
from bot.runtime.workers import Workers
from bot.ui.answers import confirm_first, send_answer
from bot.ui.draft_forms import command_draft, open_draft
from bot.ui.options import ANSWER, PRIVATE, OwnAnswer, choices, translated_choices
from bot.ui.questions import ask_about
from bot.uploads.attachments import Attachments
from solvers.attempts import read_attempt
from solvers.errors import AmbiguousError, UnreadableError
from solvers.reading import read_board, read_pair, read_three
from solvers.sets import solve
from solvers.sets.arrangement import Arrangement
from solvers.sets.board import Board
from solvers.sets.table import Reveal, Table

_REVEALS = {"count": Reveal.COUNT, "hint": Reveal.ONE_CARD, "all": Reveal.ALL}


async def _suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(suggest_cards(typed))


class Sets(commands.GroupCog, name="set", description=locale_str("The card game SET")):
    def __init__(self, tables: Tables, attachments: Attachments, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self._attachments = attachments

    @app_commands.command(description=locale_str("Name the card that completes a set"))
    @app_commands.describe(
        first=locale_str("A card, like: 2 red striped ovals"),
        second=locale_str("Another card"),
        answer=ANSWER,
        private=PRIVATE,
    )
    @app_commands.autocomplete(first=_suggest, second=_suggest)
    async def third(
        self,
        interaction: discord.Interaction,
        first: str,
        second: str,
        answer: OwnAnswer | None = None,
        private: bool = False,
    ) -> None:
        reading = await self._workers.run_on_text(interaction.user.id, read_pair, first, second)
        result = solve.complete(reading.puzzle)
        reply = words.completion(result)
        if attempt := read_attempt(result, answer):
            reply = with_feedback(reply, feedback(result, attempt))
        question = ask_about(words.cards_read(result.board), reading.doubts)
        await send_answer(interaction, reply, question, bug_buttons(attempt))

    @app_commands.command(description=locale_str("Are these three cards a set?"))
    @app_commands.describe(
        cards=locale_str("Three cards, like: 2 red striped ovals, 1 green solid diamond, …"),
        photo=locale_str("Or a photo of them"),
        private=PRIVATE,
    )
    async def check(
        self,
        interaction: discord.Interaction,
        cards: str | None = None,
        photo: discord.Attachment | None = None,
        private: bool = False,
    ) -> None:
        if photo is not None:
            await self._check_photo(interaction, await self._read_photo(interaction, photo, cards))
            return
        if cards is None:
            await open_draft(interaction, command_draft(interaction, "set check", cards=""))
            return
        reading = await self._workers.run_on_text(interaction.user.id, read_three, cards)
        result = solve.check(reading.puzzle)
        reply = words.verdict(result)
        question = ask_about(words.cards_read(result.board), reading.doubts)
        await send_answer(interaction, reply, question)

    @app_commands.command(
        description=locale_str("Count the sets on a board, with hints that spoil nothing")
    )
    @app_commands.describe(
        cards=locale_str(
            "The cards on the table, like: 2 red striped ovals, 1 green solid diamond, …"
        ),
        photo=locale_str("Or a photo or screenshot of them"),
        reveal=locale_str("How much to give away at first (default: count)"),
        private=PRIVATE,
    )
    @app_commands.choices(
        reveal=translated_choices(locale_str("count"), locale_str("hint"), locale_str("all"))
    )
    async def find(
        self,
        interaction: discord.Interaction,
        cards: str | None = None,
        photo: discord.Attachment | None = None,
        reveal: str = "count",
        private: bool = False,
    ) -> None:
        asker, how_much = interaction.user.id, _REVEALS[reveal]
        if photo is not None:
            seen = await self._read_photo(interaction, photo, cards)
            table = Table(asker, seen, is_from_a_photo=True, reveal=how_much)
            await self._tables.open(interaction, table)
            return
        if cards is None:
            blank = command_draft(interaction, "set find", cards="", reveal=reveal)
            await open_draft(interaction, blank)
            return
        reading = await self._workers.run_on_text(asker, read_board, cards)
        board = reading.puzzle
        question = ask_about(words.cards_read(board), reading.doubts)
        if isinstance(board, Board):
            table = Table(asker, Arrangement.in_rows(board), reveal=how_much)
            await confirm_first(interaction, question, partial(self._tables.open, table=table))
        else:
            await send_answer(interaction, words.of_codes(solve.search(board), how_much), question)

    async def _check_photo(self, interaction: discord.Interaction, seen: Arrangement) -> None:
        """Of a whole table, the user is asked in private which three they mean."""
        size = len(seen.cards)
        if size > MAX_TAPPABLE:
            raise UnreadableError(_("A set is three cards, and I see {size}.", size=size))
        table = Table(
            interaction.user.id,
            seen,
            is_private=size > 3,
            is_from_a_photo=True,
            is_for_claims=size > 3,
        )
        await self._tables.open(interaction, table)

    async def _read_photo(
        self, interaction: discord.Interaction, photo: discord.Attachment, cards: str | None
    ) -> Arrangement:
        if cards is not None:
            raise AmbiguousError(_("I got both cards and a photo. Send one of the two."))
        return await self._attachments.read_photo(interaction, photo)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Sets(Tables.of(bot), bot.attachments, bot.workers))
