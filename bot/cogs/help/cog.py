"""/help, its topics, and the buttons that run an example of a puzzle."""

import random

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.client import Kibitz
from bot.cogs.help import words
from bot.cogs.help.words import TOPICS, Topic
from bot.cogs.learn.buttons import Example, ExampleButton, LearnButton, example_button
from bot.locales import pgettext, say
from bot.ui.buttons import Button, handles
from bot.ui.draft_forms import command_draft, run_draft
from bot.ui.drafts import Draft
from bot.ui.payload import Rows
from bot.ui.responder import Audience, send
from solvers.sets.cards import DECK
from solvers.sets.names import name


class TopicButton(Button, id="help:topic:{topic}"):
    topic: Topic | None = None
    """None is the first page."""


class Help(commands.Cog):
    @app_commands.command(
        description=locale_str("What Kibitz does, with examples"),
        extras={"audience": Audience.USER},
    )
    async def help(self, interaction: discord.Interaction) -> None:
        await self.topic(interaction, TopicButton())

    @handles(TopicButton)
    async def topic(self, interaction: discord.Interaction, button: TopicButton) -> None:
        if button.topic is None:
            topics = [TopicButton(each).labelled(page().headline) for each, page in TOPICS.items()]
            await send(interaction, words.overview(), list(discord.utils.as_chunks(topics, 3)))
        else:
            await send(interaction, TOPICS[button.topic](), _buttons_under(button.topic))

    @handles(ExampleButton)
    async def example(self, interaction: discord.Interaction, button: ExampleButton) -> None:
        await run_draft(interaction, _example(interaction, button.puzzle))


def _buttons_under(topic: Topic) -> Rows:
    back = TopicButton().labelled(pgettext("button", "Back"))
    match topic:
        case "set":
            examples = [example_button("third"), example_button("set")]
        case "flip" | "maumau":
            examples = [example_button(topic)]
        case _:
            return [[back]]
    learn = LearnButton(topic).labelled(pgettext("button", "Learn"), ButtonStyle.primary)
    return [examples, [learn, back]]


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
