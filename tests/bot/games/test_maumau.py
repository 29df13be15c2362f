import json

import pytest

from bot.games.maumau import screens
from bot.saved.games import Game
from bot.ui.payload import Payload
from solvers.maumau import names as card_names
from solvers.maumau.cards import DECK
from solvers.maumau.game import Deal
from solvers.maumau.rules import CRAZY8, RULE_SETS
from solvers.maumau.table import Seat, Table
from tests.support.maumau import (
    STOCK,
    cards,
    label,
    next_tap,
    open_hand,
    opened_by,
    rig,
    rigged,
    seated,
)
from tests.support.messages import Shown
from tests.support.simulated import answer, shown


@pytest.fixture
async def table(server, store):
    return await seated(server, store, rigged("9H", "KH JS QS AS", "KC QC TH", stock=STOCK))


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_a_whole_game_against_the_computer(server, rules):
    table = (await server.ask("maumau play", rules=rules, bots=2)).response
    await server.click(table, "Start")
    hand = await open_hand(server, table, server.north)
    await server.click(hand, next_tap(shown(hand)))
    await server.restart()
    while shown(hand).buttons:
        await server.click(hand, next_tap(shown(hand)))
    assert shown(table).headline.endswith(" wins")
    wins = "1 win" if "north" in shown(table).headline else "0 wins"
    assert f"{RULE_SETS[rules].title}:** 1 game, {wins}" in answer(await server.ask("stats")).text
    lobby = (await server.click(table, "Rematch")).response
    assert "3 of" in shown(lobby).text
    await server.click(table, "Rematch", server.south)
    assert "4 of" in shown(lobby).text


async def test_it_takes_two_and_a_seat_to_start(server):
    table = (await server.ask("maumau play")).response
    assert "It takes two" in answer(await server.click(table, "Start")).headline
    assert "not at this table" in answer(await server.click(table, "Start", server.south)).headline
    assert "seat already" in answer(await server.click(table, "Join")).headline
    await server.click(table, "Leave")
    assert shown(table).headline == "Everyone has left"


async def test_a_move_shows_on_the_table_and_in_the_other_hand(server, table):
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    assert shown(own).private
    assert shown(own).grid == [[label("JS"), label("KH")], ["Draw", "Rules"]]
    await server.click(own, label("KH"))
    assert shown(table).headline == "south to play on K♥"
    assert "north · 3 cards" in shown(table).text
    assert shown(other).grid == [[label("TH"), label("KC")], ["Draw", "Rules"]]
    assert shown(own).headline.startswith("Waiting")


async def test_a_wild_card_is_played_only_with_its_suit(server, table):
    hand = await open_hand(server, table, server.north)
    before = shown(table)
    await server.click(hand, label("JS"))
    assert shown(table) == before
    await server.click(hand, "♣\ufe0e Clubs")
    assert shown(table).headline.endswith("J♠, clubs wished")


async def test_mau_can_be_said_while_naming_a_suit(server, store, table):
    await rig(store, table, rigged("9H", "JS QS", "KC QC TH", stock=STOCK))
    hand = await open_hand(server, table, server.north)
    await server.click(hand, label("JS"))
    assert shown(hand).grid[-1] == ["Mau", "Back"]
    await server.click(hand, "Mau")
    assert (shown(hand).headline, shown(hand).grid[-1]) == ("Which suit do you wish for?", ["Back"])
    assert "You said **Mau**." in shown(hand).text
    await server.click(hand, "♣\ufe0e Clubs")
    assert "north · 1 card\n" in shown(table).text


async def test_nothing_public_tells_a_hidden_card_or_that_a_drawn_one_fits(server, store, table):
    await rig(store, table, rigged("9H", "QS AS TS", "KC QC TH", stock="AH KD"))
    hand = await open_hand(server, table, server.north)
    before = shown(table)
    await server.click(hand, "Draw")
    assert (shown(table), shown(hand).grid) == (before, [[label("AH")], ["Keep", "Rules"]])
    await server.click(hand, "Keep")
    public = json.dumps(shown(table).components, ensure_ascii=False)
    for card in cards("QS AS TS KC QC TH AH KD"):
        assert not [
            form
            for form in (card.code, card_names.short(card), card_names.name(card))
            if form in public
        ]


async def test_hurry_waits_90_seconds(server, table, clock):
    assert "90 s left" in answer(await server.click(table, "Hurry", server.south)).headline
    clock.advance(90)
    await server.click(table, "Hurry", server.south)
    assert shown(table).headline.startswith("south")
    assert "hurried 1 of 3" in shown(table).text


async def test_leaving_asks_first_and_hands_the_seat_to_the_computer(server, table, clock):
    question = await opened_by(server, table, "Leave")
    assert (shown(question).headline, shown(question).private) == ("Leave this game?", True)
    await server.click(question, "Cancel")
    assert shown(table).headline == "north to play on 9♥"
    clock.advance(2)
    question = await opened_by(server, table, "Leave")
    await server.restart()
    hand = await open_hand(server, table, server.north)
    await server.click(question, "Leave")
    assert "north (computer): played" in shown(table).text
    for message in (question, hand):
        assert shown(message).text == "### The computer has your seat\nYou have left the game."
        assert not shown(message).buttons


async def test_the_last_to_leave_is_told_that_the_table_closes(server):
    table = (await server.ask("maumau play", bots=1)).response
    await server.click(table, "Start")
    assert "not at this table" in answer(await server.click(table, "Leave", server.south)).headline
    question = await opened_by(server, table, "Leave")
    assert "the table closes" in shown(question).text
    await server.click(question, "Leave")
    assert shown(question).headline == "The table is closed"
    assert shown(table).headline == "Everyone has left"


async def test_leave_asks_on_a_lobby_that_still_shows_after_the_deal(server, no_retries):
    table = (await server.ask("maumau play", bots=1)).response
    server.env.inject_error("PATCH", "/webhooks/*", status=500)
    await server.click(table, "Start")
    assert "Join" in shown(table).buttons
    assert answer(await server.click(table, "Leave")).headline == "Leave this game?"


async def test_a_yes_after_the_last_card_takes_no_win_away(server, store, table):
    await rig(store, table, rigged("9H", "KH", "KC QC", stock=STOCK))
    question = await opened_by(server, table, "Leave")
    await server.click(await open_hand(server, table, server.north), label("KH"))
    await server.click(question, "Leave")
    assert shown(question).headline == "The game is over already"
    assert shown(table).headline == "north wins"


async def test_the_table_is_edited_through_the_channel_once_its_token_is_old(server, table, clock):
    hand = await open_hand(server, table, server.north)
    clock.advance(3600)
    await server.click(hand, label("KH"))
    assert shown(table).headline.endswith("K♥")
    assert len(server.channel.history(viewer=server.south)) == 1


async def test_privacy_exports_only_ones_own_hand_and_the_game_goes_on_without_one(
    server, store, table
):
    (saved,) = (await store.export_user(server.north.id))["saved_games"]
    assert saved["hand"] == ["KH", "JS", "QS", "AS"]
    assert "KC" not in json.dumps(saved)
    await store.erase_user(server.north.id)
    assert shown(await open_hand(server, table, server.south)).headline == "Your turn"
    assert "A former player (computer)" in shown(table).text


@pytest.mark.parametrize("top", ["9H", "8H"])
async def test_the_largest_hand_fits_a_message(top):
    hand = tuple(card for card in DECK if card not in cards(f"{top} 2C 3C"))
    deal = Deal(CRAZY8, (hand, cards("2C")), cards("3C"), cards(top))
    screen = screens.hand(1, "", 0, Game("f" * 16, Table(CRAZY8, (Seat(1), Seat(2)), deal)))
    message = Payload.of(*screen)
    seen = Shown(message.view().to_components(), {"cards.png": message.png}).check_limits()
    assert len(seen.buttons) == len(deal.view(0).playable) + 2


async def delete_data(server, player):
    await server.click(
        (await server.ask("privacy delete", by=player)).response, "Delete everything", player
    )


async def test_a_deletion_on_ones_turn_shows_on_the_table_and_in_the_other_hand(server, table):
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    await delete_data(server, server.north)
    assert "A former player (computer): played" in shown(table).text
    assert (shown(other).headline, shown(own).buttons) == ("Your turn", {})


async def test_a_deletion_frees_the_seat_in_a_lobby(server):
    table = (await server.ask("maumau play")).response
    await server.click(table, "Join", server.south)
    await delete_data(server, server.south)
    assert "1 of 5 seats" in shown(table).text


async def test_hurry_redraws_the_hands_too(server, table, clock):
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    clock.advance(90)
    await server.click(table, "Hurry", server.south)
    assert (shown(own).headline[:7], shown(other).headline) == ("Waiting", "Your turn")


async def test_a_refused_join_brings_a_stale_lobby_up_to_date(server, no_retries):
    table = (await server.ask("maumau play", bots=1)).response
    server.env.inject_error("PATCH", "/webhooks/*", status=500)
    await server.click(table, "Start")
    assert "Join" in shown(table).buttons
    assert "Too late" in answer(await server.click(table, "Join", server.south)).headline
    assert "My hand" in shown(table).buttons


async def test_a_hand_follows_its_game_however_many_others_are_played(server, table):
    own, other = [await open_hand(server, table, who) for who in (server.north, server.south)]
    live = server.env.bot.get_cog("MauMauGame").live
    assert len({live[f"{number:x}"] for number in range(5000)}) == 5000
    await server.click(own, label("KH"))
    assert shown(other).headline == "Your turn"


async def test_hurry_does_not_show_against_computers_alone(server):
    table = (await server.ask("maumau play", bots=2)).response
    await server.click(table, "Start")
    assert shown(table).grid == [["My hand", "Rules", "Leave"]]
    assert "Hurry" not in shown(table).text


async def test_a_turn_that_a_deletion_passes_on_gets_a_new_clock_and_a_ping(
    server, store, table, clock
):
    await server.env.bot.preferences.change_user(server.south.id, turn_pings=True)
    await open_hand(server, table, server.south)  # so that the last tap is theirs
    clock.advance(600)
    await delete_data(server, server.north)
    game = await store.tables.load(shown(table).buttons["My hand"].split(":")[-1])
    assert (game.state.awaited, game.state.moved_at) == (server.south.id, clock())
    link = f"https://discord.com/channels/{server.guild.id}/{server.channel.id}/{table.id}"
    ping = server.channel.history(viewer=server.south)[-1]
    assert ping.content == f"Your turn at Mau-Mau, <@{server.south.id}>. {link}"


async def test_a_finished_hand_mentions_rematch_and_stays_as_it_ended(server, store, table):
    await rig(store, table, rigged("9H", "KH", "KC QC", stock=STOCK))
    hands = [await open_hand(server, table, who) for who in (server.north, server.south)]
    await server.click(hands[0], label("KH"))
    endings = [shown(hand).text for hand in hands]
    assert all("Rematch" in ending for ending in endings)
    await delete_data(server, server.north)
    assert [shown(hand).text for hand in hands] == endings
