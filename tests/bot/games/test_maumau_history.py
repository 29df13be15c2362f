"""What a hand and the table say has happened."""

import pytest

from solvers.maumau import names as card_names
from solvers.maumau.rules import BASIC
from tests.support.maumau import STOCK, cards, label, open_hand, rig, rigged, seated
from tests.support.simulated import shown


@pytest.fixture
async def table(server, store):
    deal = rigged("9H", "KH QH AH 7S 9S", "KC QC TC", stock=STOCK)
    return await seated(server, store, deal)


async def hurry(server, table, clock):
    clock.advance(90)
    await server.click(table, "Hurry", server.south)


async def test_a_hurried_player_reads_who_played_and_what_it_costs(server, table, clock):
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    for times in (1, 2):
        await hurry(server, table, clock)
        text = shown(own).text
        assert f"You were hurried ({times} of 3)" in text
        assert "played for you.** The third time costs the seat." in text
        assert "You: played" not in text
        for each in range(1, times + 1):
            assert f"You were hurried ({each} of 3). The computer: played" in text
            assert f"north was hurried ({each} of 3). The computer: played" in shown(table).text
        await server.click(other, "Draw", server.south)
        if "Keep" in shown(other).buttons:
            await server.click(other, "Keep", server.south)
    assert "third time costs the seat" in shown(table).text
    await hurry(server, table, clock)
    assert shown(own).text == "### The computer has your seat\nYou were hurried 3 times."


async def test_the_warning_goes_with_a_turn_of_ones_own(server, store, table, clock):
    await rig(store, table, rigged("9H", "KH QS AS", "KC QC TC", stock=STOCK))
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    await hurry(server, table, clock)
    await server.click(other, label("KC"), server.south)
    await server.click(own, "Draw")
    assert "You: drew a card" in shown(own).text
    assert "hurried" not in shown(own).text


async def test_a_win_by_hurry_says_who_played_the_last_card(server, store, table, clock):
    await rig(store, table, rigged("9H", "KH", "KC QC", stock=STOCK))
    hand = await open_hand(server, table, server.north)
    await hurry(server, table, clock)
    assert shown(hand).headline == "You win"
    assert "The computer: played K♥" in shown(hand).text


async def test_being_skipped_hides_nothing_that_came_before(server, store, table):
    await rig(store, table, rigged("9H", "QS AS TS", "8H 8C KC QC TC", stock=STOCK))
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    await server.click(own, "Draw")
    for code in ("8H", "8C", "KC"):
        await server.click(other, label(code), server.south)
    assert shown(own).text.splitlines()[1:8] == [
        "-# You: drew a card",
        "-# south: played 8♥",
        "-# You: missed a turn",
        "-# south: played 8♣",
        "-# You: missed a turn",
        "-# south: played K♣",
        "New in your hand: **A♦**",
    ]


async def test_three_rounds_of_six_fit_a_hand_even_after_a_restart(server, store, clock):
    # No hand fits and each card of the stock does, so every turn is a draw and a play.
    hands = ["QS", "KS", "AS", "JS", "QD", "TS"]
    stock = "2H 3H 4H 5H 6H 7H 8H 9H 9C 2C 3C 4C 5C 6C 7C 8C 8D 2D 3D"
    table = await seated(server, store, rigged("TH", *hands, stock=stock, rules=BASIC))
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    await server.click(own, "Draw")
    await server.click(own, label("2H"))
    for code in stock.split()[1::6]:
        if code != "3H":
            await hurry(server, table, clock)
        await server.click(other, "Draw", server.south)
        await server.click(other, label(code), server.south)
    await server.restart()
    text = shown(await open_hand(server, table, server.north)).text
    places = [
        text.index(f"drew a card and played {card_names.short(card)}") for card in cards(stock)[:18]
    ]
    assert places == sorted(places)
    assert len([line for line in text.splitlines() if "drew" in line]) == 9


async def test_new_cards_outlast_a_refresh_and_a_restart(server, store, table):
    await rig(store, table, rigged("7H", "QS AS TS", "KH QC TC", stock=STOCK, penalty=2))
    hand = await open_hand(server, table, server.north)
    await server.click(hand, "Draw")
    await server.restart()
    await server.click(hand, "Refresh")
    assert "New in your hand: **A♦ K♦**" in shown(hand).text


async def test_a_stale_tap_neither_denies_the_move_nor_hides_its_cards(server, store, table):
    await rig(store, table, rigged("9H", "KH 9S", "KC QC TC", stock=STOCK))
    stale = await open_hand(server, table, server.north)
    await server.restart()  # so that the first hand no longer follows the game
    await server.click(await open_hand(server, table, server.north), label("KH"))
    await server.click(stale, label("9S"))
    assert shown(stale).text.splitlines()[1:4] == [
        "-# You: played K♥ and drew 2 for not saying Mau",
        "New in your hand: **A♦ K♦**",
        "Your last tap was on an out-of-date button, so it changed nothing.",
    ]


async def test_what_a_player_did_before_leaving_is_not_put_down_to_the_computer(
    server, store, table
):
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    await server.click(own, label("KH"))
    await store.erase_user(server.north.id)
    await server.click(other, label("KC"), server.south)
    assert "A former player: played K♥" in shown(table).text
    assert "A former player (computer): drew" in shown(table).text
