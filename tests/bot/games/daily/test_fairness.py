"""Late runs, the questions before a hint or the solution, and sharing."""

import pytest

from tests.bot.games.daily.test_cog import PAUSE, share, solve
from tests.bot.games.daily.test_dates import play
from tests.bot.games.daily.test_post import next_round, posts, set_up
from tests.support.simulated import answer, shown


@pytest.fixture
async def board(server):
    return (await server.ask("daily play")).response


async def ask_for_a_hint(server, board):
    (question,) = (await server.click(board, "Hint")).followups
    assert (shown(question).private, shown(question).headline) == (True, "Take a hint?")
    return question


async def test_a_run_finished_days_later_neither_ranks_nor_repairs_a_streak(server, clock):
    await play(server)
    clock.advance(days=1)
    late = (await server.ask("daily play")).response
    clock.advance(days=1)
    assert "Streak: 1 day" in shown(await play(server)).text
    await server.click(late, "A")
    assert "too late to count" in shown(late).text
    clock.advance(PAUSE)
    await server.click(late, "A")
    await solve(server, late)
    assert "Tue 3 Mar was over, so this run is not ranked" in shown(late).text
    assert "2 solved, streak 1 (longest 1)" in answer(await server.ask("stats")).text
    assert "**2 days · " in answer(await server.ask("daily leaderboard", show="week")).text
    assert "Wed 4 Mar" in answer(await server.click(late, "Play today's")).text


@pytest.mark.parametrize(("moment", "counts"), [("17:59", True), ("18:00", False)])
async def test_a_night_owl_has_three_hours_from_the_servers_midnight(server, clock, moment, counts):
    await set_up(server, timezone="Tokyo")
    board = (await server.ask("daily play")).response
    clock.set(f"2026-03-02 {moment}Z")
    await solve(server, board)
    assert ("Rank **1** of 1 here" in shown(board).text) == counts
    assert ("streak 1" in answer(await server.ask("stats")).text) == counts


async def test_only_the_first_hint_asks_and_the_board_follows(server, board, clock):
    await server.click(await ask_for_a_hint(server, board), "Cancel")
    assert "still ranked" in shown(board).text
    clock.advance(3600)
    await server.restart()
    question = await ask_for_a_hint(server, board)
    assert "Hint:" not in shown(board).text
    await server.click(question, "Take a hint")
    hint = shown(board).text.splitlines()[2]
    assert hint.startswith("Hint: look at")
    assert "not ranked" in shown(board).text
    assert shown(question).headline == "You took a hint, so this run is not ranked"
    assert (hint in shown(question).text, shown(question).buttons) == (True, {})
    clock.advance(PAUSE)
    assert not (await server.click(board, "Hint")).followups
    assert len(shown(board).text.splitlines()[2]) > len(hint)


async def test_a_yes_after_the_run_has_ended_costs_nothing(server, board):
    question = await ask_for_a_hint(server, board)
    await solve(server, board)
    await server.click(question, "Take a hint")
    assert shown(question).headline == "That run is over, so no hint was taken"
    assert "🥇 north" in answer(await server.ask("daily leaderboard")).text


async def test_the_solution_asks_while_the_run_is_open_and_the_board_follows(server, clock):
    clock.set("2026-03-02 23:58Z")
    await set_up(server, hour=0)
    board = (await server.ask("daily play")).response
    clock.advance(180)
    await next_round(server)
    post = posts(server)[-1]
    question = (await server.click(post, "Yesterday's solution")).response
    assert (shown(question).headline, shown(question).alt) == ("Show the solution?", None)
    assert "still ranked" in shown(board).text
    await server.click(question, "Show the solution")
    assert shown(question).headline == "The solution of Mon 2 Mar"
    assert "Your run of that day is not ranked." in shown(question).text
    assert "not ranked" in shown(board).text
    assert not (await server.click(board, "Hint")).followups


async def test_a_share_is_a_plain_message_with_the_streak_of_its_own_day(server, clock):
    await play(server)
    clock.advance(days=1)
    tuesday = await play(server)
    clock.advance(days=1)
    await play(server)
    message = await share(server, tuesday)
    assert (message.interaction_metadata, shown(message).private) == (None, False)
    assert "north found all six" in shown(message).text
    assert "Streak: 2 days" in shown(message).text


async def test_a_share_that_the_channel_refuses_is_the_answer_to_the_click(server):
    board = await play(server)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    shared = answer(await server.click(board, "Share"))
    assert (shared.private, "found all six" in shared.text) == (False, True)


async def test_a_result_is_shared_once(server):
    board = await play(server)
    await share(server, board)
    await server.restart()
    refusal = answer(await server.click(board, "Share"))
    assert (refusal.private, refusal.headline) == (True, "You have shared this result already.")
    assert len(posts(server)) == 1


async def test_start_opens_todays_board_and_offers_yesterdays_run(server, clock):
    clock.set("2026-03-02 23:58Z")
    await set_up(server, hour=0)
    await server.ask("daily play")
    clock.advance(180)
    await next_round(server)
    today = (await server.click(posts(server)[-1], "Start")).response
    assert shown(today).headline == "Daily SET · Tue 3 Mar"
    yesterday = (await server.click(today, "Finish yesterday's")).response
    assert shown(yesterday).headline == "Daily SET · Mon 2 Mar"
    await solve(server, yesterday)
    assert "Rank **1** of 1 here" in shown(yesterday).text
    await server.click(today, "A")
    assert "Finish yesterday's" not in shown(today).buttons


async def test_a_share_that_was_not_posted_can_be_tried_again(server):
    board = await play(server)
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    assert "did not take" in answer(await server.click(board, "Share")).headline
    assert posts(server) == []
    await share(server, board)
    assert len(posts(server)) == 1


@pytest.mark.parametrize("private", [False, True])
async def test_a_look_at_the_leaderboard_lists_nobody(server, private):
    elsewhere = server.env.create_guild()
    channel = elsewhere.create_text_channel("cards")
    north, south = (elsewhere.add_member(each.user) for each in (server.north, server.south))
    await play(server)
    looked = await north.slash(channel, "daily leaderboard", private=private)
    await north.click(looked.response, label="Week")
    assert "north" not in answer(await south.slash(channel, "daily leaderboard")).text
    await north.slash(channel, "daily play")
    assert "🥇 north" in answer(await south.slash(channel, "daily leaderboard")).text
