"""/flip solve."""

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.bug_button import bug_buttons
from bot.cogs.feedback import with_feedback
from bot.cogs.flip import words
from bot.cogs.flip.answer_words import feedback
from bot.runtime.workers import Workers
from bot.ui.answers import send_answer
from bot.ui.options import ANSWER, PRIVATE, OwnAnswer
from bot.ui.questions import ask_about
from solvers.attempts import read_attempt
from solvers.flip.solve import solve
from solvers.reading import read_sides


class Flip(commands.GroupCog, name="flip", description=locale_str("The card-flipping puzzle")):
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    @app_commands.command(
        description=locale_str("Find the smallest number that can be face down and not face up")
    )
    @app_commands.describe(
        fronts=locale_str("The numbers that are face up, like: 1 2 4 4 7"),
        backs=locale_str("The numbers that are face down, like: 1 3 4 1 3"),
        answer=ANSWER,
        private=PRIVATE,
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        fronts: str,
        backs: str,
        answer: OwnAnswer | None = None,
        private: bool = False,
    ) -> None:
        reading = await self._workers.run_on_text(interaction.user.id, read_sides, fronts, backs)
        result = solve(reading.puzzle)
        reply = words.solution(result)
        if attempt := read_attempt(result, answer):
            reply = with_feedback(reply, feedback(result, attempt))
        question = ask_about(words.cards_read(result.row), reading.doubts)
        await send_answer(interaction, reply, question, bug_buttons(attempt))


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Flip(bot.workers))
