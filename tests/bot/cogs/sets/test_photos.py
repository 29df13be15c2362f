import json
import subprocess
import sys

import pytest
from PIL import Image

import bot.vision
from bot.cogs.sets import table_words
from solvers.sets.arrangement import Arrangement, Layout
from solvers.sets.cards import DECK
from solvers.sets.names import name, spelling
from tests.bot.vision.test_reader import CARDS
from tests.support.photos import jpeg, table
from tests.support.process import clean_environment
from tests.support.sets import cards_on, sets_on
from tests.support.simulated import answer, shown

PHOTO = jpeg(table(CARDS, columns=4, upright=True))


@pytest.mark.parametrize(("command", "option"), [("set find", "photo"), ("solve", "file")])
async def test_a_photo_is_counted_then_hinted_after_a_restart_and_edited(server, command, option):
    message = (await server.ask(command, **{option: ("notes.txt", PHOTO)})).response
    assert tuple(cards_on(shown(message)).values()) == CARDS
    sets = sets_on(shown(message))
    assert shown(message).headline.startswith(f"{len(sets)} set")
    await server.restart()
    await server.click(message, "Hint")
    row, column = divmod("ABCDEFGHIJKL".index(sets[0][0]), 4)
    assert f"row {row + 1}, column {column + 1}" in shown(message).text

    edited = [*CARDS[:11], next(card for card in DECK if card not in CARDS)]
    form = await server.click(message, "Edit board")
    await server.north.submit_modal(form, {"cards": "\n".join(map(name, edited))})
    assert list(cards_on(shown(message)).values()) == edited


async def test_the_seventh_photo_in_a_minute_has_to_wait(server, clock):
    for _ in range(6):
        refusal = answer(await server.ask("set find", photo=("cut.jpg", PHOTO[:900])))
        assert (refusal.private, "cut short" in refusal.text) == (True, True)
        clock.advance(1)
    refusal = answer(await server.ask("set find", photo=("table.jpg", PHOTO)))
    assert (refusal.private, refusal.headline[:9]) == (True, "Wait 54 s")


async def test_new_photo_is_really_read_and_a_bad_one_leaves_the_board(server):
    message = (await server.ask("set find", photo=("a.jpg", jpeg(table(CARDS[:6]))))).response

    async def send(data):
        opened = await server.click(message, "New photo")
        return await server.north.submit_modal(opened, {"photo": [("b.jpg", data)]})

    refusal = answer(await send(jpeg(Image.new("RGB", (640, 480), "green"))))
    assert (refusal.private, "no SET cards" in refusal.text) == (True, True)
    assert len(server.channel.history(viewer=server.south)) == 1
    await send(PHOTO)
    assert tuple(cards_on(shown(message)).values()) == CARDS


async def test_without_the_extra_the_host_is_told_what_to_install(server, monkeypatch):
    monkeypatch.setattr(bot.vision, "find_spec", lambda _: None)
    assert "pip install" in answer(await server.ask("set find", photo=("a.jpg", PHOTO))).text


def test_with_a_doubt_no_set_is_not_claimed_flatly():
    cards = (DECK[0], DECK[1], DECK[3], DECK[4])
    seen = Arrangement(cards, Layout(3, (0, 1, 2, 3)), unsure=(1,), may_lack=True)
    reply = table_words.photo(seen)
    assert reply.headline == "No set as I read it, but check"
    assert "unsure of B, which I read as 1 red solid squiggle. I see 4" in reply.as_text()
    assert "B: 1 red solid squiggle (unsure)" in reply.picture.alt


@pytest.mark.parametrize(
    ("count", "doubt"),
    [
        (9, "I see 9 cards, and the table may hold more."),
        (13, "I see 13 cards, but SET is dealt in threes. Some may be missing, or one may be"),
    ],
)
def test_a_doubt_on_the_count_does_not_guess_how_many_are_missing(count, doubt):
    seen = Arrangement(DECK[:count], Layout(3, tuple(range(count))), may_lack=True)
    assert doubt in table_words.photo(seen).as_text()


def test_the_terminal_lists_cards_and_doubts(tmp_path):
    (tmp_path / "table").write_bytes(jpeg(table(CARDS[:11])))
    command = [sys.executable, "-m", "bot", "solve", "--json", "--file", tmp_path / "table"]
    record = json.loads(subprocess.check_output(command, env=clean_environment()))
    assert (record["cards"], record["unsure"]) == (list(map(spelling, CARDS[:11])), [-1])
