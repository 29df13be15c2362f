"""Whatever breaks around the real process, no announced move is lost and no game is stuck."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from solvers.sets.cards import DECK
from tests.support.photos import jpeg, table
from tests.support.sets import sets_on
from tests.system.test_race import tap, total_score

on_linux = pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux")


async def one_tap_from_a_set(loopback):
    """A puzzle with one set found, and the card that player 1 needs for the second."""
    board = await loopback.ask("set play", mode="puzzle")
    first, second, *_ = sets_on(board.shown)
    await tap(loopback, board, first + second[:2])
    await loopback.until(lambda: total_score(board.shown) == 1)
    return board, second[2]


async def plays_on(loopback, board, score):
    await tap(loopback, board, sets_on(board.shown)[-1], user=9)
    await loopback.until(lambda: total_score(board.shown) == score + 1)


@pytest.mark.parametrize("outcome", [429, 500, 503, "reset", "reset after"])
async def test_a_failed_request_is_tried_again(host, loopback, outcome):
    bot = await host.start()
    board, last = await one_tap_from_a_set(loopback)
    faults = [loopback.fail(route, outcome) for route in ("callback", "PATCH /api/webhooks")]
    await loopback.click(board, last)
    await loopback.until(lambda: total_score(board.shown) == 2 and not any(f.times for f in faults))
    await plays_on(loopback, board, 2)
    assert "ERROR" not in bot.log


async def test_a_move_whose_interaction_expired_still_shows(host, loopback):
    bot = await host.start()
    board, last = await one_tap_from_a_set(loopback)
    (await loopback.click(board, last)).expired = True
    await bot.logged("expired")
    await loopback.until(lambda: total_score(board.shown) == 2)
    await plays_on(loopback, board, 2)
    assert "ERROR" not in bot.log


async def test_a_move_on_a_deleted_board_is_still_answered(host, loopback):
    bot = await host.start()
    board, last = await one_tap_from_a_set(loopback)
    board.deleted = True
    await loopback.tap(board, last)
    await loopback.until(
        lambda: any("That makes 2" in m.shown.text for m in loopback.messages.values() if m.history)
    )
    await plays_on(loopback, await loopback.ask("set play", mode="puzzle"), 0)
    assert "ERROR" not in bot.log


async def test_lost_permissions_turn_the_post_off_and_games_go_on(
    host, loopback, store, sqlite_url
):
    await store.posting.turn_on(loopback.guilds[0], 5, "UTC", 0)
    loopback.fail("/api/channels", 403, code=50001, times=99)
    bot = await host.start(DATABASE_URL=sqlite_url)
    await bot.logged("Turned off the daily post")
    board, _ = await one_tap_from_a_set(loopback)
    await plays_on(loopback, board, 1)
    assert (await store.posting.schedule(loopback.guilds[0])).was_refused


@pytest.mark.parametrize("code", [4000, 4009])
async def test_a_game_outlives_the_gateway(host, loopback, code):
    await host.start()
    board, last = await one_tap_from_a_set(loopback)
    await loopback.drop_gateway(code)
    await loopback.tap(board, last)
    await plays_on(loopback, board, 2)


@contextmanager
def locked(_, folder):
    with closing(sqlite3.connect(folder / "kibitz.db")) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full(bot, _):
    import resource

    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (8192, before[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)


async def refused_then_played(loopback, trouble):
    board, last = await one_tap_from_a_set(loopback)
    with trouble:
        click = await loopback.click(board, last)
        solved = await loopback.ask("set third", first="1 red open oval", second="2 red open ovals")
        assert solved.shown.headline == "3 red open ovals"
        notice = await loopback.until(
            lambda: next((m for m in (*click.followups, click.original) if m is not board), None)
        )
        assert (notice.private, "can't save" in notice.shown.headline) == (True, True)
        assert total_score(board.shown) == 1
    await loopback.tap(board, last)
    await plays_on(loopback, board, 2)


@pytest.mark.parametrize("trouble", [locked, pytest.param(full, marks=on_linux)])
async def test_sqlite_in_trouble(host, loopback, trouble):
    bot = await host.start()
    await refused_then_played(loopback, trouble(bot, host.folder))


async def test_postgres_restarted(host, loopback, postgres_server):
    @contextmanager
    def stopped():
        postgres_server.stop()
        try:
            yield
        finally:
            postgres_server.start()

    await host.start(DATABASE_URL=postgres_server.new_database())
    await refused_then_played(loopback, stopped())


def workers_of(bot):
    lists = Path(f"/proc/{bot.pid}/task").glob("*/children")
    children = [int(pid) for each in lists for pid in each.read_text().split()]
    return [pid for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]


def error_of(interaction):
    """It is the first answer, or a follow-up if the command had been deferred by then."""
    messages = filter(None, [interaction.original, *interaction.followups])
    return next((each for each in messages if each.private), None)


@on_linux
async def test_a_killed_photo_worker_fails_one_photo_only(host, loopback):
    bot = await host.start()
    photo = loopback.upload("table.jpg", jpeg(table(DECK[:3])))
    assert (await loopback.ask("set find", photo=photo)).shown.headline.startswith("YES")
    loaded = await asyncio.to_thread(Path(f"/proc/{bot.pid}/maps").read_text)
    assert ("cv2" in loaded, "numpy" in loaded) == (False, False)

    (worker,) = workers_of(bot)
    os.kill(worker, signal.SIGSTOP)
    downloads = loopback.requests.count(line := f"GET /files/{photo['id']}")
    doomed = await loopback.command("set find", photo=photo)
    await loopback.until(lambda: loopback.requests.count(line) > downloads)
    await plays_on(loopback, await loopback.ask("set play", mode="puzzle"), 0)
    os.kill(worker, signal.SIGKILL)
    assert "Send that again" in (await loopback.until(lambda: error_of(doomed))).shown.text
    assert (await loopback.ask("set find", photo=photo)).shown.headline.startswith("YES")
    assert await bot.stop() == 0
