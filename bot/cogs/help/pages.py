"""The pages of /help, with the buttons that lead from one to the next."""

import discord
from discord import ButtonStyle

from bot.cogs.example_buttons import LearnButton, example_button
from bot.cogs.help import words
from bot.cogs.help.words import TOPICS, Topic
from bot.locales import pgettext
from bot.ui.buttons import Button
from bot.ui.payload import Rows
from bot.ui.responder import Audience, send


class TopicButton(Button, id="help:topic:{topic}"):
    topic: Topic | None = None
    """None is the first page."""


async def send_page(
    interaction: discord.Interaction, topic: Topic | None, audience: Audience | None = None
) -> None:
    if topic is None:
        topics = [TopicButton(each).labelled(page().headline) for each, page in TOPICS.items()]
        rows = list(discord.utils.as_chunks(topics, 3))
        await send(interaction, words.overview(), rows, audience)
    else:
        await send(interaction, TOPICS[topic](), _buttons_under(topic), audience)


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
