"""/set third, /set check and /set find."""

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.bug_button import bug_buttons
from bot.cogs.feedback import with_feedback
from bot.cogs.sets import boards as set_boards
from bot.cogs.sets import claims as set_claims
from bot.cogs.sets import words
from bot.cogs.sets.answer_words import feedback
from bot.cogs.sets.boards import ShownBoard
from bot.cogs.sets.suggestions import suggest_cards
from bot.cogs.sets.words import Reveal
from bot.locales import _
from bot.runtime.workers import Workers
from bot.ui.answers import send_answer
from bot.ui.invocation import Invocation
from bot.ui.options import ANSWER, PRIVATE, OwnAnswer, choices, translated_choices
from bot.ui.questions import ask_about
from bot.ui.responder import Audience, Responder, send
from bot.uploads.attachments import Attachments
from solvers.attempts import read_attempt
from solvers.errors import AmbiguousError, UnreadableError
from solvers.reading import read_board, read_pair, read_three
from solvers.sets import solve

_REVEALS = {"count": Reveal.COUNT, "hint": Reveal.ONE_CARD, "all": Reveal.ALL}


async def _suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(suggest_cards(typed))


class Sets(commands.GroupCog, name="set", description=locale_str("The card game SET")):
    def __init__(self, attachments: Attachments, workers: Workers) -> None:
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
            shown = await self._read_photo(interaction, photo, cards)
            await self._check_photo(interaction, shown)
            return
        if cards is None:
            blank = Invocation.new("set check", {"cards": ""}, private=private)
            await blank.open_form(interaction)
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
        if cards is None and photo is None:
            blank = Invocation.new("set find", {"cards": ""}, reveal=reveal, private=private)
            await blank.open_form(interaction)
            return
        if photo is not None:
            shown = await self._read_photo(interaction, photo, cards)
            doubts = []
        else:
            reading = await self._workers.run_on_text(interaction.user.id, read_board, cards or "")
            shown, doubts = ShownBoard(reading.puzzle), list(reading.doubts)
        result = solve.search(shown.board)
        reply, buttons = set_boards.word(shown, result, _REVEALS[reveal])
        question = ask_about(words.cards_read(result.board), doubts)
        await send_answer(interaction, reply, question, buttons)

    async def _check_photo(self, interaction: discord.Interaction, shown: ShownBoard) -> None:
        """Of a whole table, the user is asked which three they mean."""
        if shown.size > set_boards.MAX_TAPPABLE:
            raise UnreadableError(_("A set is three cards, and I see {size}.", size=shown.size))
        if shown.size > 3:
            Responder.of(interaction).audience = Audience.USER
            shown = shown._replace(is_for_claims=True)
        await send(interaction, *set_claims.word_afresh(shown))

    async def _read_photo(
        self, interaction: discord.Interaction, photo: discord.Attachment, cards: str | None
    ) -> ShownBoard:
        if cards is not None:
            raise AmbiguousError(_("I got both cards and a photo. Send one of the two."))
        return ShownBoard.of_photo(await self._attachments.read_photo(interaction, photo))


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Sets(bot.attachments, bot.workers))
