"""A clock that was wrong for long enough to be believed, or what an earlier release then stored."""

from dataclasses import replace
from datetime import date

import pytest
from sqlalchemy import update

from bot.games.daily.standings import Leaderboard, Place
from bot.runtime.clock import SETTLING_SECONDS
from bot.runtime.errors import BusyError
from bot.storage import tables
from solvers.sets.game import LockedOut, Pick, apply
from solvers.sets.modes import JUNIOR
from tests.bot.games import test_saved as races
from tests.bot.games.daily.test_cog import share, solve
from tests.bot.games.daily.test_post import dates, next_round, set_up
from tests.bot.games.daily.test_runs import HERE, MONDAY, begin, finish
from tests.support.maumau import label, open_hand, rigged, seated
from tests.support.sets import sets_on
from tests.support.simulated import answer, shown


@pytest.mark.parametrize("days", [2, 30, -30])
@pytest.mark.parametrize("hour", [9, 18], ids=["posted then", "not yet due then"])
async def test_the_daily_post_goes_on(server, clock, days, hour):
    await set_up(server, hour=hour)
    for step in (days, -days):
        clock.advance(days=step)
        await next_round(server)
    for moment in ("02 19:00", "03 19:00", "04 19:00"):
        clock.set(f"2026-03-{moment}Z")
        await next_round(server)
    for day in ("Mon 2 Mar", "Tue 3 Mar", "Wed 4 Mar"):
        assert dates(server).count(day) == 1


async def test_a_run_that_ends_before_it_began_has_no_time(server, clock):
    board = (await server.ask("daily play")).response
    clock.advance(-620)
    await solve(server, board)
    assert shown(board).headline == "Solved"
    assert "Not ranked: my clock was set back" in shown(board).text
    assert "found all six\n" in shown(await share(server, board)).text
    assert "Nobody yet" in answer(await server.ask("daily leaderboard")).text
    stats = answer(await server.ask("stats"))
    assert ("1 solved, streak 1" in stats.text, "best" in stats.text, stats.alt) == (
        True,
        False,
        None,
    )


async def test_a_race_that_ends_before_it_began_has_no_time(server, clock):
    board = (await server.ask("set play", mode="puzzle")).response
    clock.advance(-620)
    for found in sets_on(shown(board)):
        for letter in found:
            await server.click(board, letter)
    assert shown(board).headline == "Finished"
    assert "clock was set back" in shown(board).text
    assert "s a set" not in shown(board).text
    assert "best" not in answer(await server.ask("stats")).text


async def test_a_turn_that_began_in_the_future_can_be_hurried(server, store, clock):
    table = await seated(server, store, rigged("9H", "KH 9S QS", "KC QC TH", stock="AD KD"))
    hand = await open_hand(server, table, server.north)
    clock.advance(days=3)
    await server.click(hand, label("KH"))
    clock.advance(days=-3)
    await server.click(table, "Hurry")
    assert shown(table).headline.startswith("north to play")


async def test_no_game_is_swept_just_after_the_start(server, store, clock):
    game = await races.start(store)
    clock.advance(days=30)
    await server.restart()
    assert game.id in await races.everything(store)
    await server.env.advance_time(SETTLING_SECONDS + 1)
    assert game.id not in await races.everything(store)


async def test_a_limit_reached_in_the_future_ends_in_time(bot, clock):
    bot.rate_limit.most = 1
    clock.advance(days=30)
    bot.rate_limit.spend(1)
    clock.advance(days=-30)
    with pytest.raises(BusyError, match="Wait 10 s"):
        bot.rate_limit.spend(1)
    clock.advance(11)
    bot.rate_limit.spend(1)


class TestWhatWasStored:
    @pytest.fixture
    def database_url(self, either_database):
        return either_database

    @pytest.mark.parametrize("is_off", [False, True])
    async def test_a_servers_date_is_not_kept_in_the_future(self, store, clock, is_off):
        clock.advance(days=30)
        await store.posting.turn_on(HERE, 1, "Etc/GMT+12", 9)
        if is_off:
            await store.posting.turn_off(HERE)
        clock.advance(days=-30)
        assert await store.posting.today(HERE) == MONDAY
        await store.posting.mend()
        assert ((await store.posting.schedule(HERE)).due_at is None) == is_off
        clock.advance(days=29)
        assert await store.posting.today(HERE) == date(2026, 3, 31)

    async def test_a_negative_time_is_ranked_nowhere(self, store):
        await finish(store, await begin(store, 1))
        async with store.database.transaction() as transaction:
            await transaction.execute(update(tables.daily_runs).values(seconds=-612.7))
        result = await finish(store, await begin(store, 2))
        assert (result.here, result.overall) == (Place(1, 1), Place(1, 1))
        assert (await store.standings.result(1, MONDAY, HERE)).overall is None
        assert len(await store.standings.table(HERE, Leaderboard.WEEK, MONDAY)) == 1

    async def test_a_negative_best_time_is_hidden_and_can_be_beaten(self, store):
        await races.finish(store, await races.start(store, JUNIOR), 1, 60)
        async with store.database.transaction() as transaction:
            await transaction.execute(update(tables.records).values(best_alone=-612.7))
        assert (await store.records(1))[0].best_alone is None
        await races.finish(store, await races.start(store, JUNIOR), 1, 90)
        assert (await store.records(1))[0].best_alone == 90

    async def test_a_run_in_the_future_does_not_take_the_place_of_the_streak(self, store, clock):
        await finish(store, await begin(store, 1))
        clock.advance(days=30)
        for player in (1, 2):
            await finish(store, await begin(store, player))
        clock.advance(days=-29)
        await finish(store, await begin(store, 1))
        today = await store.posting.today(HERE)
        rows = await store.standings.table(HERE, Leaderboard.STREAKS, today)
        assert [row.score[:2] for row in rows] == [(1, 2)]
        assert (await store.standings.history(2, today)).streak == 0

    @pytest.mark.parametrize(("ahead", "is_locked"), [(5, True), (3600, False)])
    async def test_only_a_real_lockout_holds(self, store, clock, ahead, is_locked):
        game = await races.start(store)
        until = {1: clock() + ahead}
        await store.races.change(game.id, lambda race: replace(race, locked_until=until))
        pick = Pick(1, game.state.cards[0], clock())
        _, events = await store.races.move(game.id, lambda race: apply(race, pick, store.rng))
        assert (events == (LockedOut(ahead),)) == is_locked
