"""The words about a player: their settings and their data."""

import json
from collections.abc import Mapping, Sequence

from bot.render.pictures import SetPicture
from bot.storage.settings import Choices
from bot.ui.reply import Reply, Tone, count, mention
from solvers.sets.cards import Card

_SAMPLE = (Card.of((0, 0, 0, 0)), Card.of((1, 1, 1, 1)), Card.of((2, 2, 2, 2)))

CONFIRM_DELETION = Reply(
    "Delete everything I hold on you?",
    (
        "Your names, statistics, streak, places in standings, settings and house rules go for "
        "good, and your id leaves every game.",
        "You give up the games that are running: the computer takes your seat at Mau-Mau, your "
        "sets in a race are no longer yours, and an open daily run is lost.",
        "Messages that are already in a channel stay there.",
    ),
    tone=Tone.NO,
)
DELETED = Reply("Deleted", ("I hold nothing on you any more.",), tone=Tone.YES)


def settings(own: Choices, server: Choices | None) -> Reply:
    lines = [f"**Your palette:** {_palette(own)}, in your own answers and race picks"]
    if server:
        lines.append(f"**This server's palette:** {_palette(server)}, on shared boards")
    pings = "on" if own.turn_pings else "off"
    lines.append(f"**Turn pings:** {pings}, for when it is your turn in Mau-Mau")
    as_text = "on" if own.board_text else "off"
    lines.append(f"**Board as text:** {as_text}, to list a race's cards under your picks")
    return Reply("Settings", tuple(lines), SetPicture(_SAMPLE))


def hidden_members(number: int, unnamed: Sequence[int]) -> Reply:
    """A button cannot hold a mention, so it shows the id of a member whose name is not known."""
    lines = (
        "A hidden member is left out of this server's standings, leaderboards and daily posts. "
        "They can still play, and their results return when you let them back.",
        *(f"-# {member} is {mention(member)}" for member in unnamed),
    )
    return Reply(f"Hidden here: {count(number, 'member')}", lines)


def export(data: Mapping[str, object]) -> Reply:
    return Reply(
        "Everything I hold on you",
        ("That is ids, your names, results and settings. What you type or send is never stored.",),
        file=("kibitz-data.json", json.dumps(data, indent=2, default=str)),
    )


def _palette(choices: Choices) -> str:
    return "colour-blind" if choices.colour_blind else "standard"
