"""/help, with an example of each puzzle a tap away."""

import random
from typing import TYPE_CHECKING

import discord
from discord import app_commands
from discord.ext import commands

from bot.replies.help import HELP
from bot.ui.buttons import Button, clicked_message
from bot.ui.invocation import Invocation, privacy_option
from bot.ui.payload import Rows
from bot.ui.responder import send
from solvers.sets.cards import DECK
from solvers.sets.names import name

if TYPE_CHECKING:
    from bot.client import Kibitz

_LABELS = {"set": "Find sets", "maumau": "May I play?", "flip": "Card flip"}


class ExampleButton(Button, template=r"example:(?P<puzzle>set|maumau|flip)"):
    async def press(self, interaction: discord.Interaction) -> None:
        command, typed = {
            "set": ("set find", {"cards": ", ".join(map(name, random.sample(DECK, 12)))}),
            "maumau": ("maumau check", {"table": "AS", "hand": "2H 4C TH JH AD"}),
            "flip": ("flip solve", {"fronts": "1 2 4 4 7", "backs": "1 3 4 1 3"}),
        }[self.fields["puzzle"]]
        private = clicked_message(interaction).flags.ephemeral
        await Invocation(command, typed, privacy_option(private)).run(interaction)


def example_buttons() -> Rows:
    return [[ExampleButton(f"example:{puzzle}", label) for puzzle, label in _LABELS.items()]]


class Help(commands.Cog):
    @app_commands.command(description="What Kibitz does, with examples", extras={"private": True})
    async def help(self, interaction: discord.Interaction) -> None:
        await send(interaction, HELP, example_buttons(), private=True)


async def setup(bot: "Kibitz") -> None:
    bot.router.register(ExampleButton)
    await bot.add_cog(Help())
