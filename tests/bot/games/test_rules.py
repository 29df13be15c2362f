"""What the games tell someone who has never played."""

import re
from itertools import combinations

import pytest

from solvers.maumau.cards import Suit
from solvers.sets.modes import MODES, failing_features
from solvers.sets.names import name
from solvers.sets.solve import is_set, third_card
from tests.support.maumau import open_hand, rigged, seated
from tests.support.sets import cards_on, no_set_on
from tests.support.simulated import answer, shown


@pytest.mark.parametrize("mode", [*MODES, "daily"])
async def test_the_worked_example_is_true_of_its_picture(server, mode):
    asked = server.ask("daily play") if mode == "daily" else server.ask("set play", mode=mode)
    board = (await asked).response
    await server.restart()
    rules = answer(await server.click(board, "Rules"))
    assert (rules.private, "all the same" in rules.text) == (True, True)
    cards = cards_on(rules)
    right, wrong = (
        tuple(cards[each] for each in dict.fromkeys(re.findall(r"\b[A-Z]\b", line)))
        for line in re.findall("^[✓✗].*", rules.text, re.MULTILINE)
    )
    assert (bool(failing_features(right)), bool(failing_features(wrong))) == (False, True)
    assert set(cards.values()) <= set(MODES.get(mode, MODES["puzzle"]).deck)


async def test_a_miss_in_a_race_says_in_two_lines_what_would_be_right(server):
    board = (await server.ask("set play")).response
    cards, (a, b, c) = cards_on(shown(board)), no_set_on(shown(board))
    for letter in (a, b, c):
        result = await server.click(board, letter)
    needed = name(third_card(cards[a], cards[b]))
    assert answer(result).text == f"### No set: wait 5 s\n{a} and {b} need **{needed}**."


async def test_a_miss_in_the_daily_says_what_fails_and_what_would_be_right(server):
    board = (await server.ask("daily play")).response
    cards, letters = cards_on(shown(board)), no_set_on(shown(board))
    for letter in letters:
        result = await server.click(board, letter)
    text = answer(result).text
    assert "have to be all the same or all different" in text
    odd, right = re.search(r"In place of (.+), you need \*\*(.+)\*\*", text).groups()
    kept = [cards[letter] for letter in letters if name(cards[letter]) != odd]
    assert name(third_card(*kept)) == right


async def test_ultra_shows_both_pairs_and_the_card_that_they_need(server):
    board = (await server.ask("set play", mode="ultra")).response
    cards = cards_on(shown(board))
    for _ in range(4):
        await server.click(board, "Hint")
    hint = r"\*\*(.) \+ (.)\*\* and \*\*(.) \+ (.)\*\* both need (.+)\."
    a, b, c, d, needed = re.search(hint, shown(board).text).groups()
    assert name(third_card(cards[a], cards[b])) == name(third_card(cards[c], cards[d])) == needed
    for letter in (a, c, b, d):
        await server.click(board, letter)
    slip = next(m for m in map(shown, server.channel.history(viewer=server.north)) if m.private)
    pictured = cards_on(slip)
    assert [pictured[letter] for letter in (a, b, c, d)] == [cards[each] for each in (a, b, c, d)]
    assert (needed in slip.text, slip.alt.count(needed)) == (True, 2)


async def test_a_chain_says_that_its_first_set_is_free(server):
    board = (await server.ask("set play", mode="chain")).response
    assert "The first set is free" in shown(board).text
    cards = cards_on(shown(board))
    for letter in next(t for t in combinations(cards, 3) if is_set(*map(cards.get, t))):
        await server.click(board, letter)
    assert "one of X, Y and Z" in shown(board).text


async def test_a_table_explains_its_own_rules(server):
    await server.ask("maumau rules", wild="A", reverse="J")
    lobby = (await server.ask("maumau play", bots=1)).response
    await server.ask("maumau rules", reset=True)
    before = answer(await server.click(lobby, "Rules", server.south))
    assert before.private
    assert "A jack reverses" in before.text
    assert "✗ **A♣**: an ace may not go on an ace" in before.text
    assert before.alt.startswith("Table: ace of hearts")
    await server.click(lobby, "Start")
    assert answer(await server.click(lobby, "Rules")).text == before.text


async def test_a_hand_says_why_a_card_that_looks_playable_is_not(server, store):
    deal = rigged("JH", "JS 9H KD TC", "7C", stock="AD", wish=Suit.CLUBS)
    text = shown(await open_hand(server, await seated(server, store, deal), server.north)).text
    assert "✗ **9♥**: not the wished suit (clubs)" in text
    assert "✗ **J♠**: a jack may not go on a jack" in text
    assert "K♦" not in text
