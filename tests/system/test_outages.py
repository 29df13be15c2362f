"""Calls to Discord that hang or fail hold up nobody for long, and do not flood the log."""

import asyncio

import pytest

from tests.support.sets import sets_on
from tests.system.test_race import tap, total_score


@pytest.mark.parametrize("trouble", ["silence", "server errors"])
async def test_a_tap_whose_answer_never_ends_does_not_freeze_the_run(host, loopback, trouble):
    bot = await host.start()
    board = await loopback.ask("daily play")
    stuck = await loopback.click(board, "A")
    outcome = asyncio.Event() if trouble == "silence" else 502
    fault = loopback.fail(f"token-{stuck.id}", outcome, times=99)
    await loopback.until(lambda: fault.times < 99)
    await loopback.click(board, "B")
    await loopback.until(lambda: "Picked **A and B**" in board.shown.text, seconds=20)
    assert "ERROR" not in bot.log


async def test_a_login_that_hangs_is_tried_again(host, loopback):
    loopback.fail("users/@me", asyncio.Event())
    bot = await host.start()
    assert "Cannot reach Discord" in bot.log


async def test_a_quiet_gateway_is_no_hanging_call(host, loopback):
    await host.start()
    await asyncio.sleep(6.5)
    await loopback.ask("help")
    assert (loopback.identifies, loopback.resumes) == (1, 0)


async def test_the_next_click_repairs_a_board_that_a_late_edit_set_back(host, loopback):
    await host.start()
    board = await loopback.ask("set play", mode="puzzle")
    first, second, *_ = sets_on(board.shown)
    await tap(loopback, board, first[:2])
    late = loopback.fail("PATCH .*@original", asyncio.Event())
    await loopback.tap(board, "Hint")
    await loopback.until(lambda: not late.times)
    await loopback.until(lambda: "Hint:" in board.shown.text)  # by the second try
    earlier = board.shown
    await tap(loopback, board, second, user=2)
    await loopback.until(lambda: total_score(board.shown) == 1)
    board.history.append(earlier)  # as if Discord had got round to the edit at last
    await loopback.tap(board, "Picks", user=3)
    await loopback.until(lambda: total_score(board.shown) == 1)


@pytest.mark.parametrize("outcome", [503, "reset"])
async def test_an_outage_is_one_line_in_the_log(host, loopback, outcome):
    bot = await host.start()
    board = await loopback.ask("set play")
    await bot.logged("Ready")
    before = bot.log
    with loopback.outage(outcome):
        await loopback.command("help")
        await loopback.command("daily play")
        await loopback.click(board, "Hint")
        await bot.logged("Cannot reach Discord")
        await loopback.drop_gateway()
        await loopback.until(lambda: loopback.requests.count("GET /gateway/") >= 3)
    await loopback.ask("help")
    assert await bot.stop() == 0
    (line,) = (each for each in bot.log.removeprefix(before).splitlines() if " INFO " not in each)
    assert "WARNING" in line
    assert "Cannot reach Discord" in line


async def test_a_reloaded_board_that_hangs_holds_up_no_new_game(host, loopback):
    bot = await host.start()
    boards = [await loopback.ask("set play") for _ in range(8)]
    await bot.stop()
    await host.start()
    hanging = loopback.fail("PATCH /api/channels", asyncio.Event(), times=len(boards))
    await loopback.tap(await loopback.ask("privacy delete"), "Delete everything")
    for guild in (77 << 22, loopback.guilds[0]):
        assert "Hint" in (await loopback.ask("set play", user=2, guild=guild)).shown.buttons
    assert hanging.times >= len(boards) - 3
