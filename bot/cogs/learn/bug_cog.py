"""Find my bug. The inputs are the same for everyone, so nothing is stored."""

from functools import partial
from typing import Any

import discord
from discord import ButtonStyle, ui
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.bug_button import FindBugButton
from bot.cogs.learn import bug_words as words
from bot.cogs.learn.buttons import cases_button, method_button
from bot.cogs.learn.harnesses import HARNESSES, Language, languages
from bot.cogs.learn.lessons import LESSONS
from bot.locales import _, say
from bot.runtime.workers import Workers
from bot.ui.actions import Action, Option
from bot.ui.answers import send_with_edit
from bot.ui.buttons import Button, handles
from bot.ui.draft_forms import field_for, run_draft
from bot.ui.drafts import Draft
from bot.ui.forms import Form, submitted_values
from bot.ui.responder import Audience, send
from solvers.errors import UnreadableError
from solvers.judge_forms import PuzzleName
from solvers.outputs import read_outputs

_OUTPUTS = Option("outputs", words.FIELD_LABEL, words.FIELD_HINT)


class HarnessButton(Button, id="bug:harness:{puzzle}:{language}", audience=Audience.USER):
    puzzle: PuzzleName
    language: Language


class OutputsButton(Button, id="bug:enter:{puzzle}", audience=Audience.USER, opens_form=True):
    puzzle: PuzzleName


class OutputsForm(Form, id="bug:outputs:{unique}:{puzzle}", audience=Audience.USER):
    puzzle: PuzzleName


class FindBug(commands.Cog):
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    @handles(FindBugButton)
    async def show_inputs(self, interaction: discord.Interaction, button: FindBugButton) -> None:
        puzzle = button.puzzle
        if puzzle is None:
            row = [
                FindBugButton(name).labelled(say(lesson.name)) for name, lesson in LESSONS.items()
            ]
            await send(interaction, words.which_problem(), [row])
            return
        row = [
            HarnessButton(puzzle, language).labelled(HARNESSES[language].label)
            for language in languages(puzzle)
        ]
        await send(interaction, words.inputs(puzzle), [row, [_enter_outputs(puzzle)]])

    @handles(HarnessButton)
    async def show_harness(self, interaction: discord.Interaction, button: HarnessButton) -> None:
        reply = words.harness(button.puzzle, button.language)
        await send(interaction, reply, [[_enter_outputs(button.puzzle)]])

    @handles(OutputsButton)
    async def open_form(self, interaction: discord.Interaction, button: OutputsButton) -> None:
        field = field_for(_OUTPUTS)
        await OutputsForm(button.puzzle).open(interaction, say(words.FORM_TITLE), [field])

    @handles(OutputsForm)
    async def submit(self, interaction: discord.Interaction, form: OutputsForm) -> None:
        action = Action(words.FORM_TITLE, [_OUTPUTS], partial(self._diagnose, form.puzzle))
        draft = Draft(action, submitted_values(interaction), interaction.user.id, is_private=True)
        await run_draft(interaction, draft)

    async def _diagnose(
        self, puzzle: PuzzleName, interaction: discord.Interaction, outputs: str
    ) -> None:
        try:
            attempts = await self._workers.run_on_text(
                interaction.user.id, read_outputs, puzzle, outputs
            )
        except UnreadableError as error:
            await send_with_edit(interaction, words.unmatched(error))
            return
        if all(attempt.is_right for attempt in attempts):
            row = [cases_button(puzzle, ButtonStyle.primary)]
            await send(interaction, words.all_right(attempts), [row])
        else:
            row = [_enter_outputs(puzzle), method_button(puzzle)]
            await send(interaction, words.diagnosis(attempts), [row])


def _enter_outputs(puzzle: PuzzleName) -> ui.Button[Any]:
    return OutputsButton(puzzle).labelled(_("Enter outputs"), ButtonStyle.primary)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(FindBug(bot.workers))
