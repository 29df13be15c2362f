"""House rules from the command that saves them to the checks and games that use them."""

import json

import pytest

from bot.storage.errors import StorageError
from tests.support.maumau import opened_by, rig, rigged
from tests.support.mock_interaction import ask
from tests.support.simulated import answer, shown

ACES = {"base": "basic", "wild": "A", "draw_two": "2"}


@pytest.fixture
def database_url(either_database):
    return either_database


async def check(server, by=None, **options):
    options = {"table": "9H", "hand": "AS 3C", **options}
    return answer(await server.ask("maumau check", by, **options))


async def may_play(server, by=None, **options):
    return "(playable)" in (await check(server, by, **options)).alt


async def rules_of_a_game(server, by=None):
    lobby = (await server.ask("maumau play", by)).response
    return answer(await server.click(lobby, "Rules", by)).text


async def test_checks_and_games_follow_the_servers_rules_or_else_the_askers(server):
    saved = answer(await server.ask("maumau rules", **ACES))
    assert saved.private
    assert "A two makes the next player draw 2" in saved.text
    await server.restart()
    assert await may_play(server)
    assert "An ace is wild" in await rules_of_a_game(server)
    assert not await may_play(server, rules="basic")
    assert not await may_play(server, server.south)
    assert "A jack is wild" in await rules_of_a_game(server, server.south)

    await server.ask("maumau rules", server.moderator, base="crazy8", skip="Q", server=True)
    assert not await may_play(server)
    assert "This server's house rules" in answer(await server.ask("solve", text="9H AS 3C")).text
    assert "A queen makes" in await rules_of_a_game(server)

    await server.ask("maumau rules", server.moderator, reset=True, server=True)
    assert await may_play(server)


async def test_changes_add_up_and_a_refused_one_changes_nothing(server):
    await server.ask("maumau rules", **ACES)
    await server.ask("maumau rules", stacking=False, dealt=7)
    before = answer(await server.ask("maumau rules")).text
    assert all(
        words in before for words in ("An ace is wild", "cannot pass a penalty on", "7 cards")
    )
    for options, named in [
        ({"skip": "A"}, "aces would have these: skip and wild"),
        ({"base": "maumau", "draw_two": "2"}, "no twos"),
        ({"dealt": 18}, "1 to 17"),
        ({"wild": "K", "server": True}, "Manage Server"),
        ({"reset": True, "server": True}, "Manage Server"),
    ]:
        assert named in answer(await server.ask("maumau rules", **options)).text
    assert answer(await server.ask("maumau rules")).text == before


async def test_a_game_and_its_rematch_keep_their_rules(server, store):
    await server.ask("maumau rules", **ACES, reverse="K")
    table = (await server.ask("maumau play", bots=2)).response
    await server.ask("maumau rules", reset=True)
    await server.restart()
    await server.click(table, "Start")
    game = await store.tables.load(shown(table).buttons["My hand"].split(":")[-1])
    await rig(store, table, rigged("9H", "AS", "3C", "4C", stock="5D", rules=game.state.rules))
    await server.click(await opened_by(server, table, "My hand"), "A♠\ufe0e")
    assert "**House rules:** 1 game, 1 win" in answer(await server.ask("stats")).text
    await server.ask("maumau rules", server.south, dealt=10)
    lobby = (await server.click(table, "Rematch", server.south)).response
    assert "A king reverses" in answer(await server.click(lobby, "Rules")).text


async def test_once_a_game_is_deleted_its_rematch_takes_the_house_rules_in_force(
    server, store, clock
):
    await server.ask("maumau rules", **ACES)
    table = (await server.ask("maumau play", bots=2)).response
    await server.click(table, "Leave")
    clock.advance(days=30)
    await store.remove_idle()
    await server.ask("maumau rules", base="maumau", dealt=10)
    assert "2 of 2 seats" in answer(await server.click(table, "Rematch")).text


async def test_privacy_exports_and_deletes_them(server, store):
    await server.ask("maumau rules", **ACES)
    (row,) = json.loads(json.dumps(await store.export_user(server.north.id)))["users"]
    assert row["house_rules"]["effects"] == {"A": "wild", "2": "draw 2"}
    await server.click((await server.ask("privacy delete")).response, "Delete everything")
    assert (await check(server)).headline == "NO"
    assert "No house rules" in (await check(server, rules="house")).text
    assert "No house rules" in answer(await server.ask("maumau play", rules="house")).text


async def test_a_check_warns_if_it_cannot_look_for_house_rules(make_bot, monkeypatch):
    def refuse():
        raise StorageError("down")

    bot = make_bot()  # it has read no settings yet
    await bot.load_extensions()
    monkeypatch.setattr(bot.database, "transaction", refuse)
    for command, options in [
        ("maumau check", {"table": "9H", "hand": "9S"}),
        ("solve", {"text": "9H 9S"}),
    ]:
        reply = (await ask(bot, command, **options)).last
        assert (reply.headline, "could not look for house rules" in reply.text) == ("YES", True)
    assert "⚠" not in (await ask(bot, "solve", text="[1] [2]")).last.text
