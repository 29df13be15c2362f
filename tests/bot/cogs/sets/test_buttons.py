"""A typed board's buttons and autocomplete, in the whole bot under SimCord."""

import pytest

from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.messages import form_fields
from tests.support.simulated import answer, shown

BOARD = "1 red solid oval, 1 blue solid oval, 2 red solid ovals, 3 red solid ovals"


async def test_hints_come_a_card_at_a_time_even_after_a_restart(server):
    message = (await server.ask("set find", cards=BOARD)).response
    await server.restart()
    await server.click(message, "Hint")
    assert "has **A** (1 red solid oval)." in shown(message).text
    await server.click(message, "Second card")
    assert "and **C** (2 red solid ovals)." in shown(message).text
    await server.click(message, "Show all")
    assert "Set 1: A C D" in shown(message).text
    assert "B: 1 blue solid oval" in shown(message).alt
    assert len(server.channel.history()) == 1


@pytest.mark.parametrize(
    ("cards", "first_set"),
    [(", ".join(map(name, reversed(DECK))), "A B C"), ("SETSE ETSSE TSETT TSESE", "A B D")],
    ids=["the whole deck", "codes"],
)
async def test_any_board_travels_with_its_buttons(server, cards, first_set):
    message = (await server.ask("set find", cards=cards)).response
    await server.click(message, "Show all")
    assert f"Set 1: {first_set}" in shown(message).text


async def test_an_onlookers_hint_is_private(server):
    message = (await server.ask("set find", cards=BOARD)).response
    peek = answer(await server.click(message, "Show all", by=server.south))
    assert peek.private
    assert "Set 1" in peek.text
    assert "Set 1" not in shown(message).text


async def test_edit_board_opens_a_card_a_line_and_changes_the_message(server):
    message = (await server.ask("set find", cards=BOARD)).response
    opened = await server.click(message, "Edit board")
    cards = form_fields(opened.modal)["cards"]
    assert cards.split("\n") == list(map("{}: {}".format, "ABCD", BOARD.split(", ")))
    await server.restart()
    await server.north.submit_modal(opened, {"cards": cards + "\n1 green solid oval"})
    assert shown(message).headline == "2 sets"


async def test_a_slip_in_edit_board_leaves_the_board_and_keeps_the_text(server):
    message = (await server.ask("set find", cards=BOARD)).response
    opened = await server.click(message, "Edit board")
    error = answer(await server.north.submit_modal(opened, {"cards": BOARD + ", 1 gren open oval"}))
    assert error.private
    assert "1 gren open oval" in error.text
    assert shown(message).headline == "1 set"


async def test_a_doubt_in_edit_board_leaves_the_public_board_until_it_is_confirmed(server):
    message = (await server.ask("set find", cards=BOARD)).response
    opened = await server.click(message, "Edit board")
    cards = BOARD + ". Mia took 1 green solid oval"
    question = (await server.north.submit_modal(opened, {"cards": cards})).followups[-1]
    assert shown(question).private
    assert "these 4 cards" in shown(message).text
    await server.click(question, "That's right")
    assert "these 5 cards" in shown(message).text


@pytest.mark.parametrize(
    ("option", "typed", "first"),
    [
        ("first", "2 re str sq", "2 red striped squiggles"),
        ("second", "zwei rote leere Rau", "2 red open diamonds"),
        ("second", "", "1 red solid oval"),
    ],
)
async def test_autocomplete_offers_cards(server, option, typed, first):
    choices = await server.north.autocomplete(server.channel, "set third", option, typed)
    assert choices[0]["value"] == first
    assert len(choices) <= 25
