from datetime import date

import pytest

from bot.games.daily import standings_words
from bot.games.daily.runs import DRAWN_AHEAD
from bot.games.daily.standings import Leaderboard, Score, ranked
from tests.bot.games.test_race import tap
from tests.support.messages import walk
from tests.support.sets import cards_on, no_set_on, sets_on
from tests.support.simulated import answer, shown

PAUSE = 2
"""Between two taps on one button that are both meant."""


@pytest.fixture
async def board(server):
    return (await server.ask("daily play")).response


async def solve(server, board, by=None):
    for found in sets_on(shown(board)):
        server.env.bot.clock.advance(PAUSE)
        await tap(server, board, found, by)


async def share(server, board):
    await server.click(board, "Share")
    return server.channel.history()[-1]


async def test_everyone_gets_the_same_private_board(server, board):
    other = answer(await server.ask("daily play", by=server.south))
    assert other.private
    assert cards_on(other) == cards_on(shown(board))
    assert other.grid == [list("ABC"), list("DEF"), list("GHI"), list("JKL"), ["Hint", "Rules"]]


async def test_a_whole_run_with_a_miss_a_repeat_and_a_restart(server, board, clock):
    first = sets_on(shown(board))[0]
    await tap(server, board, no_set_on(shown(board)))
    assert "**+10 s**" in shown(board).text
    for _ in range(2):
        clock.advance(PAUSE)
        await tap(server, board, first)
    assert "Found already" in shown(board).text
    assert f"Found: {', '.join(first)}" in shown(board).alt
    clock.advance(65 - 8 * PAUSE)
    await server.restart()
    board = (await server.ask("daily play")).response
    assert "**1 of 6**" in shown(board).text
    await solve(server, board)
    assert shown(board).headline == "Solved in 1:15.0"
    assert "**1** of 1 here" in shown(board).text

    shared = shown(await share(server, board))
    assert (shared.private, shared.alt) == (False, None)
    assert "1:15.0" in shared.text
    stats = answer(await server.ask("stats"))
    assert "1 solved, streak 1" in stats.text
    assert stats.alt == "Recent daily times. Mo 2: 1:15"
    assert answer(await server.ask("daily play")).headline == "Solved in 1:15.0"


async def test_a_pick_is_named_and_its_button_turns_green(server, board, clock):
    await tap(server, board, "BE")
    clock.advance(PAUSE)
    await tap(server, board, "B")
    green = [part["label"] for part in walk(shown(board).components) if part.get("style") == 3]
    assert (green, "Picked **E**" in shown(board).text) == (["E"], True)


async def test_a_hinted_run_keeps_the_streak_and_is_not_ranked(server, board):
    (question,) = (await server.click(board, "Hint")).followups
    await server.click(question, "Take a hint")
    assert "Hint: look at" in shown(board).text
    await solve(server, board)
    assert "Not ranked" in shown(board).text
    table = (await server.ask("daily leaderboard")).response
    assert "Nobody yet" in shown(table).text
    await server.click(table, "Streaks")
    assert "🥇 north · **1 day**" in shown(table).text
    onlookers = answer(await server.click(table, "Streaks", server.south))
    assert onlookers.private
    assert "south: no streak" in onlookers.text


@pytest.mark.parametrize("page", range(3))
def test_the_callers_row_is_on_every_page_once(page):
    rows = ranked(Score(user, 1, user) for user in range(1, 26))
    text = standings_words.leaderboard(Leaderboard.TODAY, date.min, rows, page, caller=15).as_text()
    assert text.count("15. <@15>") == 1
    assert f"<@{page * 10 + 1}>" in text


def test_equals_share_a_rank():
    assert [row.rank for row in ranked([Score(1, 2), Score(2, 5), Score(3, 5)])] == [1, 1, 3]


async def test_nobody_waits_for_a_board_to_be_drawn_at_midnight(server, clock, monkeypatch):
    clock.set("2026-03-05 09:10Z")
    await server.env.advance_time(DRAWN_AHEAD)
    monkeypatch.delattr("bot.games.daily.runs.puzzle_board")
    await server.ask("daily-setup", by=server.moderator, timezone="Pacific/Kiritimati")
    clock.set("2026-03-05 10:00Z")
    assert shown((await server.ask("daily play")).response).headline == "Daily SET · Fri 6 Mar"
