"""What real servers and clients do, played by the loopback Discord."""

import json

import pytest

from tests.support import payloads
from tests.support.sets import sets_on
from tests.system.test_race import tap, total_score

BOARD = "1 red open oval, 2 red open ovals, 3 red open ovals"
OTHER_SERVER = 77 << 22


async def test_a_start_with_another_applications_token_erases_nothing(
    host, loopback, store, sqlite_url
):
    bot = await host.start(DATABASE_URL=sqlite_url)
    await bot.logged("Ready")
    await loopback.ask("daily play")
    await bot.stop()
    loopback.guilds = [5 << 22]
    bot = await host.start(DATABASE_URL=sqlite_url)
    await bot.logged("no longer in 1 servers")
    await bot.stop()
    members = (await store.export_user(1))["daily_members"]
    assert [row["guild_id"] for row in members] == [payloads.GUILD]


async def test_no_two_forms_share_an_id(host, loopback):
    await host.start()
    answer = await loopback.ask("set find", cards=BOARD)
    forms = [(await loopback.tap(answer, "Edit board", user=user)).form for user in (1, 1)]
    assert forms[0]["custom_id"] != forms[1]["custom_id"]


@pytest.mark.parametrize(
    ("nick", "shown"),
    [
        ("**a** <@5> \u202eb", r"\*\*a\*\* \<\@5\> b"),
        ("[x](https://a.b)", "\\[x\\](https:\u200b//a.b)"),
        ("- discord.gg/x", "\\- discord.gg\u200b/x"),
        ("\u200f\u2066", "<@1>"),
    ],
)
async def test_a_name_is_plain_text(host, loopback, nick, shown):
    await host.start()
    loopback.nicks[1] = nick
    assert (await loopback.ask("stats")).shown.headline == f"Statistics of {shown}"


async def test_a_players_name_outlives_a_restart_until_it_is_deleted(
    host, loopback, store, sqlite_url
):
    bot = await host.start(DATABASE_URL=sqlite_url)
    loopback.nicks = {1: "North", 3: "Onlooker"}
    board = await loopback.ask("set play")
    await tap(loopback, board, sets_on(board.shown)[0])
    await loopback.ask("set find", cards=BOARD, user=3)
    await bot.stop()
    bot = await host.start(DATABASE_URL=sqlite_url)
    await tap(loopback, board, sets_on(board.shown)[0], user=2)
    await loopback.until(lambda: "North **1** · user2 **1**" in board.shown.text)
    (file,) = (await loopback.ask("privacy export")).shown.files.values()
    assert [row["name"] for row in json.loads(file)["server_names"]] == ["North"]
    question = await loopback.ask("privacy delete")
    assert "give up the games that are running" in question.shown.text
    await loopback.tap(question, "Delete everything")
    await loopback.until(lambda: "North" not in board.shown.text)
    await bot.stop()
    assert [(await store.export_user(user))["server_names"] for user in (1, 3)] == [[], []]


async def test_where_uploads_are_barred_answers_are_text_and_a_race_is_playable(host, loopback):
    bot = await host.start()
    loopback.bars_uploads = True
    flipped = (await loopback.ask("flip solve", fronts="1 2", backs="1 3")).shown
    assert (flipped.headline, flipped.files) == ("2", {})
    assert "allows no files" in (await loopback.ask("privacy export")).shown.text
    board = await loopback.ask("set play")
    for score in (1, 2):
        await tap(loopback, board, sets_on(board.shown)[0])
        await loopback.until(lambda score=score: total_score(board.shown) == score)
    assert loopback.barred_uploads > 0
    assert "ERROR" not in bot.log


async def test_automod_is_explained(host, loopback):
    bot = await host.start()
    loopback.fail("callback", 400, code=200000)
    refusal = (await loopback.ask("set find", cards=BOARD)).shown
    assert (refusal.private, "AutoMod" in refusal.headline) == (True, True)
    assert "ERROR" not in bot.log


async def test_a_game_that_turns_private_says_so(host, loopback):
    await host.start()
    loopback.bars_external_apps = True
    asked = await loopback.command("set play", guild=OTHER_SERVER, in_guild=False)
    (notice,) = await loopback.until(lambda: asked.followups)
    assert notice.shown.headline == "Only you can see this game"


async def test_an_entry_point_is_kept_and_causes_no_further_sync(host, loopback):
    launch = {"type": 4, "name": "launch", "handler": 2, "integration_types": [0]}
    loopback.commands.append(payloads.registered(launch, 7))
    await (await host.start()).stop()
    assert "Commands are up to date" in (await host.start()).log
    assert {"launch", "solve"} <= {command["name"] for command in loopback.commands}


async def test_commands_left_from_a_development_server_are_removed(host, loopback):
    bot = await host.start(DEV_GUILD_ID=str(payloads.GUILD))
    await bot.logged("Ready")
    await bot.stop()
    assert loopback.guild_commands[payloads.GUILD]
    await host.start()
    await loopback.until(lambda: not loopback.guild_commands[payloads.GUILD])
    assert loopback.commands
