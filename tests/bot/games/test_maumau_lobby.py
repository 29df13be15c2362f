"""Filling a table: with computers, and at a rematch with the same friends."""

import json

import pytest

from bot.runtime.errors import IDLE_DAYS
from tests.support.maumau import STOCK, label, open_hand, opened_by, rigged, seated
from tests.support.simulated import answer, shown


@pytest.fixture
async def finished(server, store):
    """North has beaten south and three computers."""
    table = await seated(server, store, rigged("9H", "KH", "KC", "QC", "TC", "AC", stock=STOCK))
    await server.click(await open_hand(server, table, server.north), label("KH"))
    return table


@pytest.fixture
async def lobby(server, finished, clock):
    lobby = (await server.click(finished, "Rematch")).response
    clock.advance(10)
    return lobby


async def refusal(server, lobby, button, player=None):
    return answer(await server.click(lobby, button, player)).headline


async def test_a_lone_player_is_pointed_to_add_computer(server, clock):
    lobby = (await server.ask("maumau play")).response
    assert shown(lobby).grid == [["Join", "Start", "Add computer"], ["Rules", "Leave"]]
    assert "tap Add computer" in await refusal(server, lobby, "Start")
    assert "not at this table" in await refusal(server, lobby, "Add computer", server.south)
    for seats in range(2, 6):
        await server.click(lobby, "Add computer")
        assert f"{seats} of 5 seats" in shown(lobby).text
        clock.advance(2)
    assert await refusal(server, lobby, "Add computer") == "This table is full."
    await server.click(lobby, "Start")
    assert "Computer 4 · 5 cards" in shown(lobby).text


async def test_a_rematch_names_who_is_missing_and_starts_once_they_sit(
    server, finished, lobby, clock
):
    assert "**Still missing:** south\n" in shown(lobby).text
    await server.restart()
    assert await refusal(server, lobby, "Start") == "The table waits another 20 s for south."
    await server.click(finished, "Rematch", server.south)
    assert "missing" not in shown(lobby).text
    clock.advance(2)
    await server.click(lobby, "Start")
    assert "south · 5 cards" in shown(lobby).text


async def test_a_friend_who_joins_a_full_lobby_takes_a_computers_seat(server, finished, lobby):
    await server.click(lobby, "Join", server.moderator)
    assert "5 of 5 seats:** north, moderator, Computer 1" in shown(lobby).text
    assert "Still missing:** south" in shown(lobby).text
    await server.click(finished, "Rematch", server.south)
    assert "north, moderator, south, Computer 1, Computer 2\n" in shown(lobby).text


async def test_a_computers_seat_can_be_freed(server):
    lobby = (await server.ask("maumau play", bots=1)).response
    assert "not at this table" in await refusal(server, lobby, "Remove computer", server.south)
    await server.click(lobby, "Remove computer")
    assert shown(lobby).text.endswith("1 of 5 seats:** north")
    assert "Remove computer" not in shown(lobby).buttons


async def test_a_rematch_keeps_a_rule_set_that_was_named(server, finished):
    await server.ask("maumau rules", wild="Q")
    await server.restart()
    assert answer(await server.click(finished, "Rematch")).headline == "Mau-Mau: who is in?"


async def test_the_lobby_names_its_rules_and_rules_lists_them(server):
    saved = answer(await server.ask("maumau rules", wild="Q")).text
    lobby = (await server.ask("maumau play")).response
    assert "queen" not in shown(lobby).text
    listed = [line for line in saved.split("\n") if line.startswith("- ")]
    assert (
        answer(await server.click(lobby, "Rules")).text.split("\n")[1 : len(listed) + 1] == listed
    )


async def test_whoever_never_came_gets_no_result(server, store, lobby, clock):
    clock.advance(20)
    await server.click(lobby, "Start")
    await server.click(await opened_by(server, lobby, "Leave"), "Leave")
    played = [(await store.records(who.id))[0].games for who in (server.north, server.south)]
    assert played == [2, 1]
    assert len((await store.export_user(server.south.id))["saved_games"]) == 1


async def test_an_invitation_is_exported_and_deleted(server, store, lobby):
    saved = (await store.export_user(server.south.id))["saved_games"]
    assert [game["rules"] for game in saved if game.get("invited")] == ["maumau"]
    await store.erase_user(server.south.id)
    for game in saved:
        state = (await store.tables.load(game["id"])).state
        assert str(server.south.id) not in json.dumps(store.tables.type.dump(state))
    await server.click(lobby, "Start")
    assert "My hand" in shown(lobby).buttons


async def test_nobody_waits_for_a_player_who_has_been_forgotten(server, store, finished):
    await store.erase_user(server.south.id)
    assert "missing" not in answer(await server.click(finished, "Rematch")).text


async def test_a_rematch_opens_even_when_the_last_game_is_gone(server, finished, clock):
    clock.advance(days=IDLE_DAYS + 1)
    assert "4 of 5 seats" in answer(await server.click(finished, "Rematch")).text
