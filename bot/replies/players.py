"""The words about a player: their statistics, their settings and their data."""

import json
from collections.abc import Mapping, Sequence

from bot.games.daily import standing_words as standings
from bot.games.daily.standings import History
from bot.replies.pictures import SetPicture
from bot.replies.reply import Reply, Tone, count, duration, mention
from bot.storage.records import Record
from bot.storage.settings import Choices
from solvers.maumau.rules import RULE_SETS
from solvers.sets.cards import Card

_SAMPLE = (Card.of((0, 0, 0, 0)), Card.of((1, 1, 1, 1)), Card.of((2, 2, 2, 2)))

CONFIRM_DELETION = Reply(
    "Delete everything I hold on you?",
    (
        "Your statistics, streak and settings go for good, and your id leaves every saved game.",
        "Messages that are already in a channel stay there.",
    ),
    tone=Tone.NO,
)
DELETED = Reply("Deleted", ("I hold nothing on you any more.",), tone=Tone.YES)


def stats(player: int, records: Sequence[Record], dailies: History) -> Reply:
    lines = (
        *_race_lines([record for record in records if record.kind == "race"]),
        *standings.record_lines(dailies),
        *(_maumau_line(record) for record in records if record.kind == "maumau"),
    )
    return Reply(
        f"Statistics of {mention(player)}",
        lines or ("No games yet. Try `/set play` or `/daily play`.",),
        standings.chart(dailies),
    )


def _maumau_line(record: Record) -> str:
    title = RULE_SETS[record.mode].title
    return f"**{title}:** {count(record.games, 'game')}, {count(record.wins, 'win')}"


def _race_lines(records: Sequence[Record]) -> list[str]:
    if not records:
        return []
    games, wins, sets = (
        sum(getattr(each, name) for each in records) for name in ("games", "wins", "sets")
    )
    lines = [f"**SET races:** {count(games, 'game')}, {count(wins, 'win')}, {count(sets, 'set')}"]
    for record in records:
        times = ((record.best_alone, "alone"), (record.best_together, "in company"))
        bests = [f"best {duration(seconds)} {how}" for seconds, how in times if seconds is not None]
        lines.append(f"- {record.mode}: {', '.join([count(record.games, 'game'), *bests])}")
    return lines


def settings(own: Choices, server: Choices | None) -> Reply:
    lines = [f"**Your palette:** {_palette(own)}, in the answers to your own commands"]
    if server:
        lines.append(f"**This server's palette:** {_palette(server)}, on shared boards")
    pings = "on" if own.turn_pings else "off"
    lines.append(f"**Turn pings:** {pings}, for when it is your turn in Mau-Mau")
    return Reply("Settings", tuple(lines), SetPicture(_SAMPLE))


def export(data: Mapping[str, object]) -> Reply:
    return Reply(
        "Everything I hold on you",
        ("That is ids, results and settings. What you type or send is never stored.",),
        file=("kibitz-data.json", json.dumps(data, indent=2, default=str)),
    )


def _palette(choices: Choices) -> str:
    return "colour-blind" if choices.colour_blind else "standard"
