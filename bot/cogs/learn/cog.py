"""/learn. A question is made from the seed in its buttons' ids, so nothing is stored."""

import random
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, app_commands, ui
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.bug_button import find_my_bug
from bot.cogs.example_buttons import LearnButton
from bot.cogs.learn.buttons import CasesButton, MethodButton, cases_button, method_button
from bot.cogs.learn.lessons import LESSONS
from bot.locales import _, pgettext, say
from bot.ui.buttons import Button, handles
from bot.ui.draft_forms import command_draft, open_draft, run_draft
from bot.ui.options import translated_choices
from bot.ui.responder import Audience, send
from solvers.judge_forms import PuzzleName
from solvers.messages import Message
from solvers.practice import LEVELS

_SEEDS = 10**6


class _Offer(NamedTuple):
    label: Message
    command: str
    arguments: dict[str, object]


_WHAT_NEXT: dict[PuzzleName, _Offer] = {
    "set": _Offer(Message("Play a junior race"), "set play", {"mode": "junior"}),
    "maumau": _Offer(Message("Play the computer"), "maumau play", {"bots": 1}),
    "flip": _Offer(Message("Solve my own cards"), "flip solve", {"fronts": "", "backs": ""}),
}


class QuestionButton(Button, id="learn:ask:{puzzle}:{level}"):
    """Past the last level, it ends the lesson."""

    puzzle: PuzzleName
    level: int


class ChoiceButton(Button, id="learn:pick:{puzzle}:{level}:{seed}:{choice}"):
    puzzle: PuzzleName
    level: int
    seed: int
    choice: int


class WhatNextButton(Button, id="learn:next:{puzzle}", audience=Audience.CHANNEL, opens_form=True):
    puzzle: PuzzleName


class Learn(commands.Cog):
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    @app_commands.command(
        description=locale_str("A short lesson on one of the three puzzles, with practice"),
        extras={"audience": Audience.USER},
    )
    @app_commands.describe(puzzle=locale_str("Which puzzle to learn"))
    @app_commands.choices(
        puzzle=translated_choices(locale_str("set"), locale_str("maumau"), locale_str("flip"))
    )
    async def learn(self, interaction: discord.Interaction, puzzle: PuzzleName) -> None:
        await self.open(interaction, LearnButton(puzzle))

    @handles(LearnButton)
    async def open(self, interaction: discord.Interaction, button: LearnButton) -> None:
        puzzle = button.puzzle
        learning = [_practice(puzzle), method_button(puzzle)]
        coding = [cases_button(puzzle), find_my_bug(puzzle)]
        await send(interaction, LESSONS[puzzle].opening(), [learning, coding])

    @handles(QuestionButton)
    async def ask(self, interaction: discord.Interaction, button: QuestionButton) -> None:
        puzzle, level, lesson = button.puzzle, button.level, LESSONS[button.puzzle]
        if level >= LEVELS:
            label = say(_WHAT_NEXT[puzzle].label)
            what_next = WhatNextButton(puzzle).labelled(label, ButtonStyle.primary)
            others = [method_button(puzzle), cases_button(puzzle)]
            await send(interaction, lesson.ending(), [[what_next], others])
            return
        seed = self._rng.randrange(_SEEDS)
        quiz = lesson.quiz(level, random.Random(seed))
        row = [
            ChoiceButton(puzzle, level, seed, choice).labelled(label, ButtonStyle.primary)
            for choice, label in enumerate(quiz.labels)
        ]
        await send(interaction, lesson.question(quiz, level), [row])

    @handles(ChoiceButton)
    async def pick(self, interaction: discord.Interaction, button: ChoiceButton) -> None:
        puzzle, level, lesson = button.puzzle, button.level, LESSONS[button.puzzle]
        quiz = lesson.quiz(level, random.Random(button.seed))
        onward = QuestionButton(puzzle, level + 1)
        row = [onward.labelled(pgettext("button", "Next"), ButtonStyle.primary)]
        if not quiz.attempts[button.choice].is_right:
            row.append(QuestionButton(puzzle, level).labelled(_("Try another like this")))
        await send(interaction, lesson.feedback(quiz, level, button.choice), [row])

    @handles(MethodButton)
    async def method(self, interaction: discord.Interaction, button: MethodButton) -> None:
        puzzle, step, lesson = button.puzzle, button.step, LESSONS[button.puzzle]
        row = [_practice(puzzle, ButtonStyle.secondary), cases_button(puzzle)]
        if step + 1 < len(lesson.steps):
            row.insert(
                0, MethodButton(puzzle, step + 1).labelled(_("Next step"), ButtonStyle.primary)
            )
        await send(interaction, lesson.method(step), [row])

    @handles(CasesButton)
    async def cases(self, interaction: discord.Interaction, button: CasesButton) -> None:
        reply = LESSONS[button.puzzle].test_cases(f"{button.puzzle}-test-cases", self._rng)
        await send(interaction, reply, [[find_my_bug(button.puzzle)]])

    @handles(WhatNextButton)
    async def what_next(self, interaction: discord.Interaction, button: WhatNextButton) -> None:
        offer = _WHAT_NEXT[button.puzzle]
        draft = command_draft(interaction, offer.command, **offer.arguments)
        if draft.typed:
            await open_draft(interaction, draft)
        else:
            await run_draft(interaction, draft)


def _practice(puzzle: PuzzleName, style: ButtonStyle = ButtonStyle.primary) -> ui.Button[Any]:
    return QuestionButton(puzzle, 0).labelled(pgettext("button", "Practice"), style)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Learn(bot.rng))
