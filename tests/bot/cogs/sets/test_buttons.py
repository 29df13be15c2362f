"""A typed board's buttons and autocomplete, in the whole bot under SimCord."""

import pytest

from solvers.sets.cards import DECK
from solvers.sets.names import name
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


async def test_the_whole_deck_is_a_table_too(server):
    message = (await server.ask("set find", cards=", ".join(map(name, reversed(DECK))))).response
    await server.click(message, "Show all")
    assert "Set 1: A B C" in shown(message).text


async def test_codes_without_names_are_no_table_and_go_by_reveal(server, store):
    codes = "SETSE ETSSE TSETT TSESE"
    count = answer(await server.ask("set find", cards=codes))
    assert (count.headline, count.buttons, "`reveal: all`" in count.text) == ("1 set", {}, True)
    assert "Set 1: A B D" in answer(await server.ask("set find", cards=codes, reveal="all")).text
    assert "Set 1: A B D" in answer(await server.ask("solve", text=codes)).text
    assert await store.count_live() == {}


async def test_an_onlookers_hint_is_private(server):
    message = (await server.ask("set find", cards=BOARD)).response
    peek = answer(await server.click(message, "Show all", by=server.south))
    assert peek.private
    assert "Set 1" in peek.text
    assert "Set 1" not in shown(message).text


@pytest.mark.parametrize(
    ("option", "typed", "first"),
    [
        ("first", "2 re str sq", "2 red striped squiggles"),
        ("second", "zwei rote leere Rau", "2 red open diamonds"),
        ("first", '{"DIAMOND","GREEN","SOLID","TWO"}', '{"DIAMOND","GREEN","SOLID","TWO"}'),
        ("first", "DIAMOND GREEN SOLID TWO", "DIAMOND GREEN SOLID TWO"),
        ("first", '{"DIAMOND","GREEN","SOLID","TW', '{"DIAMOND", "GREEN", "SOLID", "TWO"}'),
        ("second", "", "1 red solid oval"),
    ],
)
async def test_autocomplete_offers_cards(server, option, typed, first):
    choices = await server.north.autocomplete(server.channel, "set third", option, typed)
    assert choices[0]["value"] == first
    assert len(choices) <= 25
