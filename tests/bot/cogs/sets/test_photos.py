import json
import subprocess
import sys

import pytest
from PIL import Image

import bot.vision
from bot.cogs.sets import boards as set_boards
from bot.cogs.sets import photo_words as photo
from bot.cogs.sets.words import Reveal
from bot.vision.sighting import Layout, Sighting
from solvers.sets.board import Board
from solvers.sets.cards import DECK
from solvers.sets.names import Vocabulary, name, spelling
from solvers.sets.solve import search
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
    assert ":p41" in shown(message).buttons["Edit board"]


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
    assert tuple(cards_on(answer(await send(PHOTO))).values()) == CARDS


async def test_without_the_extra_the_host_is_told_what_to_install(server, monkeypatch):
    monkeypatch.setattr(bot.vision, "find_spec", lambda _: None)
    assert "pip install" in answer(await server.ask("set find", photo=("a.jpg", PHOTO))).text


def test_with_a_doubt_no_set_is_not_claimed_flatly():
    cards = (DECK[0], DECK[1], DECK[3], DECK[4])
    seen = Sighting(cards, Layout(3, (0, 1, 2, 3)), unsure=(1,), may_lack=True)
    reply = photo.search(search(Board(cards)), seen, Reveal.COUNT, "Mend it.")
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
    seen = Sighting(DECK[:count], Layout(3, tuple(range(count))), may_lack=True)
    assert doubt in photo.search(search(seen.board), seen, Reveal.COUNT, "").as_text()


@pytest.mark.parametrize("count", [4, 21, 81])
async def test_a_sighting_fits_a_buttons_id(count):
    cells = tuple(range(count)) if count > 21 else tuple(range(1, 2 * count, 2))
    seen = Sighting(DECK[-count:], Layout(7, cells, upright=True), tuple(range(1, count)))
    seen = seen._replace(vocabulary=~Vocabulary.RETAIL)
    asking, changing = set_boards.buttons(
        set_boards.ShownBoard.of_photo(seen), search(Board(seen.cards)), Reveal.COUNT
    )
    assert max(len(button.custom_id) for button in (*asking, *changing)) <= 100
    packed = changing[1].custom_id.removeprefix("set:edit:")
    back = (await set_boards.unpack(packed, None)).sighting
    assert back == (seen if count <= 21 else seen._replace(unsure=(), may_lack=True))


def test_the_terminal_lists_cards_and_doubts(tmp_path):
    (tmp_path / "table").write_bytes(jpeg(table(CARDS[:11])))
    command = [sys.executable, "-m", "bot", "solve", "--json", "--file", tmp_path / "table"]
    record = json.loads(subprocess.check_output(command, env=clean_environment()))
    assert (record["cards"], record["unsure"]) == (list(map(spelling, CARDS[:11])), [-1])
