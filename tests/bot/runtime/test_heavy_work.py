"""Long texts are read away from the event loop, and what a reply lists is bounded."""

import json
import multiprocessing

import pytest

from bot.runtime import workers
from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.mock_interaction import ask
from tests.support.simulated import shown

WHOLE_DECK = ", ".join(map(name, DECK))
NUMBERS = str(list(range(1, 401)))
PADDING = " " * workers.SHORT_TEXT


@pytest.mark.parametrize(
    ("command", "options", "headline", "is_heavy"),
    [
        ("solve", {"text": "9H 9S"}, "YES", False),
        ("solve", {"text": WHOLE_DECK}, "1,080 sets", True),
        ("set find", {"cards": WHOLE_DECK}, "1,080 sets", True),
        ("set check", {"cards": f"1RSO 2RSO{PADDING}3RSO"}, "YES, that is a set", True),
        ("flip solve", {"fronts": NUMBERS, "backs": NUMBERS}, "0", True),
        ("maumau check", {"table": "9H", "hand": f"9S{PADDING}2C"}, "YES", True),
    ],
    ids=lambda value: str(value)[:12],
)
async def test_only_a_long_text_goes_to_a_worker(bot, command, options, headline, is_heavy):
    before = set(multiprocessing.active_children())
    assert (await ask(bot, command, **options)).last.headline == headline
    assert bool(set(multiprocessing.active_children()) - before) == is_heavy


async def test_a_long_text_is_handed_back_when_the_workers_are_busy(bot, monkeypatch):
    monkeypatch.setattr(workers, "MOST_EACH", 0)
    reply = (await ask(bot, "set find", cards=WHOLE_DECK)).last
    assert reply.private
    assert "busy" in reply.headline
    assert WHOLE_DECK in reply.text


async def test_a_busy_reply_to_a_file_spends_none_of_the_channels_edits(server, monkeypatch):
    monkeypatch.setattr(workers, "MOST_EACH", 0)
    result = await server.ask("solve", file=("deck.txt", WHOLE_DECK.encode()))
    assert (shown(result.response).private, result.followups) == (True, [])
    assert "busy" in shown(result.response).headline


async def test_each_of_many_samples_lists_only_its_first_lines(bot):
    decks = "\n".join([json.dumps({"cards": list(map(name, DECK))})] * 50)
    (listed,) = (await ask(bot, "solve", text=decks)).last.files.values()
    assert listed.count(b"1,080 sets") == 50
    assert listed.count(b"1,050 more lines would follow") == 50
    assert len(listed) < 300_000
