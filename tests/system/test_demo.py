import pytest
from playwright.sync_api import expect

from solvers.sets.cards import DECK
from tests.support.browser import CHROMIUM, demo
from tests.support.photos import jpeg, table

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on the PATH")


def test_a_visitor_solves_puzzles_in_the_demo(tmp_path):
    with demo(tmp_path) as visitor:
        visitor.sees("Welcome to the Kibitz demo")
        visitor.tap("May I play?")
        visitor.sees("same rank (ace)")
        picture = visitor.chat.locator('img[alt^="Table: ace of spades"]')
        expect(picture).to_have_js_property("naturalWidth", 704)

        visitor.command("solve")
        visitor.submit("2H 3D 4C")
        visitor.sees("You need a two or a heart")

        visitor.command("flip solve", fronts="1 2", backs="1 2.5")
        visitor.sees("cannot carry “2.5”")
        visitor.command("set play")
        visitor.tap("A")
        visitor.sees("Picked A")
        visitor.become("South")
        visitor.sees("same rank (ace)")
        expect(visitor.chat).not_to_contain_text("cannot carry")


def send_photo(visitor, file):
    page = visitor.page
    page.locator("#channel-composer-input").fill("/set find")
    page.locator("[role=option]:visible").filter(has_text="/set find").first.click()
    page.locator("#channel-composer .command-ghost").click()
    page.locator("[role=option]:visible").filter(has_text="photo").first.click()
    page.locator("#channel-composer input[type=file]").set_input_files(file)
    visitor.tap("Send")


def test_a_visitor_has_a_photo_read(tmp_path):
    (file := tmp_path / "table.jpg").write_bytes(jpeg(table(DECK[:3])))
    with demo(tmp_path) as visitor:
        visitor.sees("Welcome to the Kibitz demo")
        send_photo(visitor, file)
        visitor.sees("YES, that is a set")
