"""/help, its topics, and the buttons that run an example of a puzzle."""

import random

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.example_buttons import Example, ExampleButton
from bot.cogs.help.pages import TopicButton, send_page
from bot.locales import say
from bot.ui.buttons import handles
from bot.ui.draft_forms import command_draft, run_draft
from bot.ui.drafts import Draft
from bot.ui.responder import Audience
from solvers.sets.cards import DECK
from solvers.sets.names import name


class Help(commands.Cog):
    @app_commands.command(
        description=locale_str("What Kibitz does, with examples"),
        extras={"audience": Audience.USER},
    )
    async def help(self, interaction: discord.Interaction) -> None:
        await send_page(interaction, None)

    @handles(TopicButton)
    async def topic(self, interaction: discord.Interaction, button: TopicButton) -> None:
        await send_page(interaction, button.topic)

    @handles(ExampleButton)
    async def example(self, interaction: discord.Interaction, button: ExampleButton) -> None:
        await run_draft(interaction, _example(interaction, button.puzzle))


def _example(interaction: discord.Interaction, example: Example) -> Draft:
    cards = [say(name(card)) for card in random.sample(DECK, 12)]
    match example:
        case "third":
            return command_draft(interaction, "set third", first=cards[0], second=cards[1])
        case "set":
            return command_draft(interaction, "set find", cards=", ".join(cards))
        case "maumau":
            return command_draft(interaction, "maumau check", table="AS", hand="2H 4C TH JH AD")
        case "flip":
            return command_draft(interaction, "flip solve", fronts="1 2 4 4 7", backs="1 3 4 1 3")


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Help())
