"""/help, with an example of each puzzle a tap away."""

import random

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Kibitz
from bot.replies.help import HELP
from bot.ui.examples import ExampleButton, example_buttons
from bot.ui.interactions import clicked_message
from bot.ui.invocation import Invocation
from bot.ui.responder import Audience, Responder, send
from solvers.sets.cards import DECK
from solvers.sets.names import name


class Help(commands.Cog):
    @app_commands.command(
        description="What Kibitz does, with examples", extras={"audience": Audience.USER}
    )
    async def help(self, interaction: discord.Interaction) -> None:
        await send(interaction, HELP, example_buttons())

    async def example(self, interaction: discord.Interaction, button: ExampleButton) -> None:
        command, typed = {
            "set": ("set find", {"cards": ", ".join(map(name, random.sample(DECK, 12)))}),
            "maumau": ("maumau check", {"table": "AS", "hand": "2H 4C TH JH AD"}),
            "flip": ("flip solve", {"fronts": "1 2 4 4 7", "backs": "1 3 4 1 3"}),
        }[button.puzzle]
        if clicked_message(interaction).flags.ephemeral:
            Responder.of(interaction).audience = Audience.USER
        await Invocation(command, typed).run(interaction)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(cog := Help())
    bot.router.add(ExampleButton, cog.example)
