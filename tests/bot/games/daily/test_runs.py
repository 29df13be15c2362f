import asyncio
import random
import threading
from datetime import date

import pytest

from bot.games.daily.calendar import DAY
from bot.games.daily.saved import DAILY, hard_sets_on
from bot.games.daily.standings import Leaderboard, Place
from bot.storage import dailies
from solvers.sets.game import Hint, Pick
from solvers.sets.modes import hard_sets, puzzle_board
from solvers.sets.solve import find_sets
from tests.bot.games.test_saved import NORTH, SOUTH, everything

HERE, THERE = 2**62 + 10, 2**62 + 11
MONDAY = date(2026, 3, 2)


@pytest.fixture
def database_url(either_database):
    return either_database


async def begin(store, player=NORTH, server=HERE):
    await store.dailies.enrol(player, server)
    game = await store.dailies.open(player, await store.posting.today(server))
    await store.dailies.start_clock(game.id)
    return game


async def finish(store, game, seconds=60):
    store.clock.advance(seconds)
    player = game.state.player
    for found in list(game.state.race.open_claims()):
        for card in found:
            await store.dailies.move(game.id, player, Pick(player, card, store.clock()))
    return await store.standings.result(player, game.state.day, HERE)


@pytest.mark.parametrize("weekday", range(7))
def test_boards_hold_six_sets_and_get_harder_through_the_week(weekday):
    cards = puzzle_board(random.Random(weekday), hard_sets_on(MONDAY + weekday * DAY))
    assert (len(set(cards)), len(find_sets(cards)), hard_sets(cards)) == (12, 6, weekday)


async def test_two_processes_agree_on_the_board_and_on_the_run(store, open_store):
    await store.database.open()
    games = await asyncio.gather(*(open_store().dailies.open(NORTH, MONDAY) for _ in range(3)))
    assert len({game.id for game in games}) == 1
    assert games[0].state.race.table == await store.dailies.board(MONDAY)
    assert await store.dailies.board(MONDAY + 7 * DAY) != games[0].state.race.table


async def test_a_board_is_drawn_once_and_holds_up_no_other_day(store, monkeypatch):
    def slow_board(rng, hard):
        drawn.append(hard)
        may_finish.wait(30)
        return puzzle_board(rng, hard)

    monday, drawn, may_finish = await store.dailies.board(MONDAY), [], threading.Event()
    monkeypatch.setattr("bot.games.daily.runs.puzzle_board", slow_board)
    tuesday = asyncio.gather(*(store.dailies.board(MONDAY + DAY) for _ in range(5)))
    await asyncio.sleep(0.5)
    assert (await store.dailies.open(NORTH, MONDAY)).state.race.table == monday
    assert not tuesday.done()
    may_finish.set()
    assert (len(set(await tuesday)), drawn) == (1, [1])


async def test_the_clock_starts_when_the_board_is_seen_and_never_again(store, open_store, clock):
    await store.dailies.open(NORTH, MONDAY)  # and the process dies before it has answered
    clock.advance(500)
    first = await begin(store)
    clock.advance(20)
    resumed = await begin(open_store(), server=THERE)
    assert resumed.id == first.id
    assert (await finish(store, resumed, 30)).seconds == 50
    assert DAILY.is_over((await begin(store)).state)


@pytest.mark.parametrize(
    ("zone", "midnight"),
    [
        ("UTC", "2026-03-03 00:00Z"),
        ("Pacific/Kiritimati", "2026-03-02 10:00Z"),
        ("Asia/Kathmandu", "2026-03-02 18:15Z"),
        ("America/Los_Angeles", "2026-03-03 08:00Z"),
    ],
)
async def test_a_run_begun_before_midnight_counts_for_that_date(store, clock, zone, midnight):
    await store.posting.turn_on(HERE, 1, zone, 9)
    clock.set(midnight)
    clock.advance(-1)
    game = await begin(store)
    clock.advance(1)
    assert (await begin(store, SOUTH)).state.day == MONDAY + DAY
    assert (await begin(store)).id == game.id
    assert (await finish(store, game)).day == MONDAY
    assert (await begin(store)).state.day == MONDAY + DAY


async def test_streaks_are_kept_broken_and_blind_to_hints(store, clock):
    streaks = []
    for days in (0, 1, 1, 2):
        clock.advance(days=days)
        game = await begin(store)
        await store.dailies.move(game.id, NORTH, Hint())
        streaks.append((await finish(store, game)).streak)
    assert streaks == [1, 2, 3, 1]
    friday = MONDAY + 4 * DAY
    assert (await store.standings.history(NORTH, friday + DAY))[1:] == (1, 3)
    assert (await store.standings.history(NORTH, friday + 2 * DAY))[1:] == (0, 3)
    assert await store.standings.table(HERE, Leaderboard.STREAKS, friday + DAY)
    assert not await store.standings.table(HERE, Leaderboard.STREAKS, friday + 2 * DAY)
    assert not await store.standings.table(HERE, Leaderboard.WEEK, friday)


async def test_days_finished_out_of_order_join_up(store):
    for day in (MONDAY, MONDAY + 2 * DAY, MONDAY + DAY):
        await finish(store, await store.dailies.open(NORTH, day))
    assert (await store.standings.history(NORTH, MONDAY + 2 * DAY)).streak == 3


async def test_a_look_at_the_solution_unranks_only_a_run_that_is_not_finished(store):
    await store.dailies.reveal(1, MONDAY)
    before, during = await begin(store, 1), await begin(store, 2)
    await store.dailies.reveal(2, MONDAY)
    await finish(store, await begin(store, 3))
    await store.dailies.reveal(3, MONDAY)
    assert [(await finish(store, game)).overall for game in (before, during)] == [None, None]
    assert (await store.standings.result(3, MONDAY, HERE)).here == Place(1, 1)


async def test_tables_hold_this_servers_players_and_a_week_starts_on_monday(store, clock):
    async def order(table):
        rows = await store.standings.table(HERE, table, await store.posting.today(HERE))
        return [row.score.user_id for row in rows]

    clock.advance(days=-1)
    await finish(store, await begin(store, SOUTH))
    clock.advance(days=1)
    await finish(store, await begin(store, NORTH))
    clock.advance(days=1)
    await finish(store, await begin(store, 7, THERE), 10)
    await finish(store, await begin(store, SOUTH), 20)
    result = await finish(store, await begin(store, NORTH), 90)
    assert (result.here, result.overall) == (Place(2, 2), Place(3, 3))
    assert await order(Leaderboard.TODAY) == [SOUTH, NORTH]
    assert await order(Leaderboard.WEEK) == await order(Leaderboard.STREAKS) == [NORTH, SOUTH]


async def test_a_player_and_a_server_are_erased_without_a_trace(store):
    await finish(store, await begin(store))
    await store.posting.turn_on(HERE, 1, "UTC", 9)
    exported = await store.export_user(NORTH)
    assert all(exported[part] for part in ("daily_runs", "daily_streaks", "daily_members"))
    await begin(store, SOUTH)
    await store.erase_user(NORTH)
    store.clock.advance(days=1)  # when that date is over everywhere
    async with store.database.transaction() as transaction:
        await dailies.forget_boards_seen(transaction, store.clock())
    assert str(NORTH) not in await everything(store)
    await store.erase_server(HERE)
    assert str(HERE) not in await everything(store)


async def test_deleting_ones_data_gives_no_second_ranked_run_on_the_same_board(store):
    game = await begin(store)
    await store.dailies.move(game.id, NORTH, Hint())
    await store.erase_user(NORTH)
    async with store.database.transaction() as transaction:
        await dailies.forget_boards_seen(transaction, store.clock())
    assert (await finish(store, await begin(store))).overall is None
    store.clock.advance(days=1)
    assert (await finish(store, await begin(store))).overall == Place(1, 1)
