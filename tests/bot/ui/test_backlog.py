"""A process that is behind defers whatever it can, and then does all as usual."""

import pytest

from bot.ui import backlog
from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.messages import check_form, form_fields
from tests.support.sets import sets_on
from tests.support.simulated import answer, shown

BOARD = ", ".join(map(name, DECK[:12]))


@pytest.fixture(autouse=True)
def behind(monkeypatch):
    monkeypatch.setattr(backlog, "BEHIND", 0)


async def test_a_deferred_answer_keeps_its_audience(server):
    public = answer(await server.ask("solve", text="9H 9S"))
    assert (public.headline, public.private) == ("YES", False)
    assert answer(await server.ask("solve", text="9H 9S", private=True)).private
    assert answer(await server.ask("solve", text="9H 9X")).private
    assert len(server.channel.history(viewer=server.south)) == 1


@pytest.mark.parametrize("command", ["solve", "set find", "set check"])
async def test_a_command_without_cards_still_opens_its_form(server, command):
    assert check_form((await server.ask(command)).modal)


async def test_the_buttons_that_open_a_form_still_do(server):
    board = (await server.ask("set find", cards=BOARD)).response
    editing = await server.click(board, "Edit board")
    typo = (await server.north.submit_modal(editing, {"cards": "1 gren oval"})).followups[-1]
    assert form_fields((await server.click(typo, "Edit")).modal) == {"cards": "1 gren oval"}
    error = (await server.ask("solve", text="9H 9X")).followups[-1]
    assert form_fields((await server.click(error, "Edit")).modal) == {"text": "9H 9X"}


async def test_a_race_is_played(server):
    board = (await server.ask("set play", sets=1)).response
    for letter in sets_on(shown(board))[0]:
        await server.click(board, letter)
    assert "Rematch" in shown(board).buttons


async def test_beyond_all_bounds_it_says_so_and_keeps_the_text(server, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_WAITING", 0)
    refusal = answer(await server.ask("solve", text="9H 9S"))
    assert refusal.private
    assert "far behind" in refusal.headline
    assert "9H 9S" in refusal.text
