"""The race on the real process, where clicks truly overlap and the process truly dies."""

import asyncio
import re
import sqlite3
from contextlib import closing

from tests.support.sets import sets_on


def total_score(shown):
    return sum(map(int, re.findall(r"user\d+ \*\*(\d+)\*\*", shown.text)))


async def tap(loopback, board, letters, user=1, **where):
    """Each tap waits for its answer in a private message, or for the end of the race."""
    seen = board.shown

    def private_screens():
        asked = (each for each in loopback.interactions.values() if each.user == user)
        messages = {m.id: m for each in asked for m in (each.original, *each.followups) if m}
        return sum(len(each.history) for each in messages.values() if each.private)

    for letter in letters:
        before = private_screens()
        click = await loopback.tap(board, letter, seen=seen, user=user, **where)
        await loopback.until(
            lambda before=before: private_screens() > before or "Rematch" in board.shown.buttons
        )
    return click


async def test_of_ten_who_claim_at_once_exactly_one_scores(host, loopback, either_database):
    await host.start(DATABASE_URL=either_database)
    board = await loopback.ask("set play")
    seen, players = board.shown, range(1, 11)
    *first_two, last = sets_on(seen)[0]
    private = [
        (await tap(loopback, board, first_two[:1], user=user)).followups[0] for user in players
    ]
    await asyncio.gather(*(tap(loopback, board, first_two[1:], user=user) for user in players))
    await loopback.acknowledged(
        *[await loopback.click(board, last, user=user, seen=seen) for user in players]
    )

    def verdicts():
        return [each.shown.headline.split(":")[0] for each in private]

    await loopback.until(lambda: verdicts() == ["Set!", *["Too late"] * 9])
    await loopback.until(lambda: "user1 **1**" in board.shown.text)
    assert total_score(board.shown) == 1
    await tap(loopback, board, sets_on(board.shown)[0], user=2)
    await loopback.until(lambda: total_score(board.shown) == 2)


async def test_a_double_tap_on_the_third_card_leaves_the_set_on_show(host, loopback):
    await host.start()
    board = await loopback.ask("set play")
    seen = board.shown
    first, second, last = sets_on(seen)[0]
    picks = await loopback.answer(await tap(loopback, board, [first]))
    await tap(loopback, board, [second])
    both = [await loopback.click(board, last, seen=seen, slipped=True) for _ in range(2)]
    await loopback.acknowledged(*both)
    await loopback.until(lambda: total_score(board.shown) == 1)
    assert await host.started[0].stop() == 0
    assert picks.shown.headline == "Set!"
    assert not any(click.followups for click in both)


async def test_picks_that_have_vanished_unnoticed_are_replaced(host, loopback):
    await host.start()
    board = await loopback.ask("set play")
    private = [await loopback.answer(await tap(loopback, board, "A"))]
    again = await tap(loopback, board, ["Picks"])
    private.append(await loopback.answer(again))
    await asyncio.sleep(0.45)  # or the next would be a double tap
    await tap(loopback, board, "A")
    next_try = await tap(loopback, board, "B")
    private.append(await loopback.answer(next_try))
    assert [each.history[0].headline for each in private] == ["Picked A", "Picked A", "Picked B"]
    await loopback.until(lambda: [each.deleted for each in private] == [True, True, False])


async def test_players_are_answered_while_the_board_waits_and_it_skips_to_the_newest(
    host, loopback
):
    await host.start()
    board = await loopback.ask("set play", mode="puzzle")
    sets, players = sets_on(board.shown)[:4], range(1, 5)
    private = [(await tap(loopback, board, sets[n - 1][:1], user=n)).followups[0] for n in players]
    slow = loopback.fail("PATCH .*@original", release := asyncio.Event())
    await loopback.tap(board, "Hint", user=9)
    await loopback.until(lambda: not slow.times)
    for user, found in zip(players, sets, strict=True):
        await tap(loopback, board, found[1:], user=user)
    await loopback.until(lambda: all(each.shown.headline == "Set!" for each in private))
    release.set()
    await loopback.until(lambda: total_score(board.shown) == 4)
    assert list(map(total_score, board.history)) == [0, 0, 4]


async def test_moves_on_a_locked_database_are_all_refused_and_none_is_played_late(
    host, loopback, sqlite_url, tmp_path
):
    await host.start(DATABASE_URL=sqlite_url)
    board = await loopback.ask("set play")
    await tap(loopback, board, "A", user=9)
    with closing(sqlite3.connect(tmp_path / "test.db")) as locker:
        locker.execute("BEGIN IMMEDIATE")
        clicks = [await loopback.click(board, "A", user=user) for user in range(1, 9)]
        await loopback.until(lambda: clicks[0].followups)
        await asyncio.sleep(1)  # if the waits added up, the others would now be played
    await loopback.until(lambda: all(click.followups for click in clicks))
    assert all("can't save" in click.followups[0].shown.headline for click in clicks)


async def test_a_rematch_that_failed_to_post_is_posted_by_the_next_tap(host, loopback):
    await host.start()
    board = await loopback.ask("set play", mode="puzzle")
    for found in sets_on(board.shown):
        await tap(loopback, board, found)
    await loopback.until(lambda: "Rematch" in board.shown.buttons)
    refused = loopback.fail("callback", 404, code=10062)
    await loopback.click(board, "Rematch")
    await loopback.until(lambda: not refused.times)
    again = await loopback.tap(board, "Rematch", user=2)
    assert (again.original.private, again.original.shown.headline) == (False, "SET race: puzzle")


async def test_kill_9_loses_no_announced_move(host, loopback, either_database):
    bot = await host.start(DATABASE_URL=either_database)
    board = await loopback.ask("set play")
    await tap(loopback, board, sets_on(board.shown)[0])
    await loopback.until(lambda: total_score(board.shown))
    found = sets_on(board.shown)[0]
    await tap(loopback, board, found[:2], user=2)
    await bot.kill()
    await host.start(DATABASE_URL=either_database)
    await tap(loopback, board, found[2:], user=2)
    await loopback.until(lambda: "user1 **1** · user2 **1**" in board.shown.text)


async def test_a_game_outlives_its_tokens(host, loopback):
    await host.start()
    board = await loopback.ask("set play")
    found = sets_on(board.shown)[0]
    await tap(loopback, board, found[:1])
    for interaction in loopback.interactions.values():
        interaction.expired = True
    second = await tap(loopback, board, found[1:2])
    await loopback.until(lambda: second.followups)
    await tap(loopback, board, found[2:])
    await loopback.until(lambda: total_score(board.shown) == 1)


async def test_a_newer_database_is_exit_78(host, loopback, store, sqlite_url):
    async with store.database.transaction() as transaction:
        await transaction.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    bot = await host.launch(DATABASE_URL=sqlite_url)
    assert await bot.exit_code() == 78
    assert "newer release" in bot.log
    assert not loopback.requests


async def test_without_a_database_the_solvers_work_and_games_follow_when_it_comes(host, loopback):
    await host.start(DATABASE_URL="sqlite:///later/kibitz.db")
    assert "can't save" in (await loopback.ask("set play")).shown.headline
    third = await loopback.ask("set third", first="1 red open oval", second="2 red open ovals")
    assert third.shown.headline == "3 red open ovals"
    (host.folder / "later").mkdir()
    assert (await loopback.ask("set play")).shown.headline == "SET race: classic"


async def test_quick_taps_on_two_cards_that_have_left_are_no_double_tap(host, loopback):
    await host.start()
    board = await loopback.ask("set play")
    seen = board.shown
    taken = sets_on(seen)[0]
    await tap(loopback, board, taken)
    await loopback.until(lambda: "user1 **1**" in board.shown.text)
    late = [await loopback.click(board, letter, user=2, seen=seen) for letter in taken[:2]]

    def answers():
        return [shown.headline for click in late for m in click.followups for shown in m.history]

    await loopback.until(lambda: len(answers()) >= 2)
    assert set(answers()) == {"Too late: that card is taken"}


async def test_a_tap_that_was_under_way_when_a_table_moved_down_is_answered(host, loopback):
    await host.start()
    table = await loopback.ask("set find", cards="2RTO 1GFD 3POS 1ROO")
    await loopback.tap(table, "Move down")
    await loopback.until(lambda: table.deleted)
    letters = await loopback.answer(await loopback.tap(table, "Check a claim", user=2))
    assert letters.shown.headline == "Tap three letters"
