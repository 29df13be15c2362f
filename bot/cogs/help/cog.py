"""/help, with each topic, and an example of each puzzle, a tap away."""

import random

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.help.words import HELP, TOPICS, Topic
from bot.cogs.learn.buttons import EXAMPLE_LABELS, Example, ExampleButton, LearnButton
from bot.ui.buttons import Button, handles
from bot.ui.interactions import clicked_message
from bot.ui.invocation import Invocation
from bot.ui.responder import Audience, Responder, send
from solvers.sets.cards import DECK
from solvers.sets.names import name


class TopicButton(Button, id="help:topic:{topic}"):
    topic: Topic | None = None
    """None is the first page."""


class Help(commands.Cog):
    @app_commands.command(
        description="What Kibitz does, with examples", extras={"audience": Audience.USER}
    )
    async def help(self, interaction: discord.Interaction) -> None:
        await self.topic(interaction, TopicButton())

    @handles(TopicButton)
    async def topic(self, interaction: discord.Interaction, button: TopicButton) -> None:
        if (topic := button.topic) is None:
            topics = [TopicButton(each).labelled(page.headline) for each, page in TOPICS.items()]
            return await send(interaction, HELP, list(discord.utils.as_chunks(topics, 3)))
        examples, others = [], [TopicButton().labelled("Back")]
        if topic == "set" or topic == "flip" or topic == "maumau":
            names: list[Example] = ["third", topic] if topic == "set" else [topic]
            examples = [ExampleButton(n).labelled(EXAMPLE_LABELS[n]) for n in names]
            others.insert(0, LearnButton(topic).labelled("Learn", ButtonStyle.primary))
        return await send(interaction, TOPICS[topic], [examples, others])

    @handles(ExampleButton)
    async def example(self, interaction: discord.Interaction, button: ExampleButton) -> None:
        cards = list(map(name, random.sample(DECK, 12)))
        command, typed = {
            "third": ("set third", {"first": cards[0], "second": cards[1]}),
            "set": ("set find", {"cards": ", ".join(cards)}),
            "maumau": ("maumau check", {"table": "AS", "hand": "2H 4C TH JH AD"}),
            "flip": ("flip solve", {"fronts": "1 2 4 4 7", "backs": "1 3 4 1 3"}),
        }[button.puzzle]
        if clicked_message(interaction).flags.ephemeral:
            Responder.of(interaction).audience = Audience.USER
        await Invocation(command, typed).run(interaction)


async def setup(bot: Kibitz) -> None:
    await bot.add_cog(Help())
