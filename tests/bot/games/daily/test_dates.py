"""What a change of time zone does to a server's date, posts and streaks."""

from datetime import date
from itertools import product

import pytest

from bot.games.daily import streaks
from bot.games.daily.calendar import DAY
from bot.games.daily.posting import change_schedule
from bot.games.daily.saved import SavedRun
from bot.games.daily.standings import Leaderboard
from bot.games.daily.streaks import of_player
from bot.storage import tables
from tests.bot.games.daily.test_cog import solve
from tests.bot.games.daily.test_post import dates, next_round, posts, set_up
from tests.bot.games.daily.test_runs import HERE, THERE, begin, finish
from tests.support.sets import cards_on
from tests.support.simulated import answer, message_of, shown


async def play(server, by=None):
    board = (await server.ask("daily play", by=by)).response
    await solve(server, board, by)
    return board


async def test_there_and_back_shows_no_answers_of_today_and_posts_each_date_once(server, clock):
    clock.set("2026-03-02 14:00Z")
    moved = await set_up(server, timezone="Pacific/Auckland", hour=0)
    assert "moved from Mon 2 Mar to **Tue 3 Mar**" in moved.text
    held = await set_up(server, timezone="Europe/Berlin", hour=9)
    assert "stays **Tue 3 Mar** until that day is over in Europe/Berlin" in held.text
    (post,) = posts(server)
    solution = answer(await server.click(post, "Yesterday's solution"))
    assert solution.headline == "The solution of Mon 2 Mar"
    assert answer(await server.click(post, "Start")).headline == "Daily SET · Tue 3 Mar"

    for moment, count in (("03 08:00", 1), ("04 07:59", 1), ("04 08:00", 2)):
        clock.set(f"2026-03-{moment}Z")
        await next_round(server)
        assert len(posts(server)) == count
    assert dates(server) == ["Tue 3 Mar", "Wed 4 Mar"]


async def test_the_solution_of_a_day_that_is_not_over_here_is_refused(server, store, clock):
    clock.set("2026-03-02 14:00Z")
    await set_up(server, timezone="Pacific/Auckland", hour=0)
    now = await store.posting.schedule(server.guild.id)
    async with store.database.transaction() as transaction:  # as an earlier release left it
        await change_schedule(transaction, now, now._replace(zone="UTC", earliest_day=None))
    refusal = answer(await server.click(posts(server)[0], "Yesterday's solution"))
    assert (refusal.headline, refusal.alt) == ("That day is not over here yet.", None)
    assert "**1** of 1 here" in shown(await play(server)).text


async def test_a_zone_that_is_behind_keeps_todays_board_and_table(server, clock):
    clock.set("2026-03-03 02:00Z")
    cards = cards_on(answer(await server.ask("daily play", by=server.south)))
    await play(server)
    assert "stays **Tue 3 Mar**" in (await set_up(server, timezone="Los Angeles")).text
    assert dates(server) == []
    assert "🥇 north" in answer(await server.ask("daily leaderboard")).text
    assert cards_on(answer(await server.ask("daily play", by=server.moderator))) == cards
    clock.set("2026-03-04 07:59Z")
    assert "stays" not in (await set_up(server)).text
    assert "Tue 3 Mar" in answer(await server.ask("daily leaderboard")).headline
    clock.advance(60)
    assert "Wed 4 Mar" in answer(await server.ask("daily leaderboard")).headline


@pytest.mark.parametrize("moment", ["14:00", "12:55"], ids=["skipped", "five minutes left"])
async def test_a_zone_that_is_ahead_breaks_no_streak(server, clock, moment):
    clock.set("2026-03-01 12:00Z")
    await play(server)
    clock.set(f"2026-03-02 {moment}Z")
    assert "Missing Mon 2 Mar" in (await set_up(server, timezone="Sydney")).text
    clock.set("2026-03-02 22:00Z")
    assert "north · **1 day**" in answer(await server.ask("daily leaderboard", show="streaks")).text
    assert "streak 1 " in answer(await server.ask("stats")).text
    assert "Streak: 2 days" in shown(await play(server)).text


class TestExcusedDays:
    @pytest.fixture
    def database_url(self, either_database):
        return either_database

    async def test_they_carry_on_only_the_running_streaks_of_this_server(self, store, clock):
        clock.set("2026-02-28 12:00Z")
        await finish(store, await begin(store, 1))
        clock.advance(days=1)
        await finish(store, await begin(store, 2))
        await finish(store, await begin(store, 3, THERE))
        clock.set("2026-03-02 14:00Z")
        await store.posting.turn_on(HERE, 1, "Australia/Sydney", 9)
        clock.advance(days=1)
        rows = await store.standings.table(
            HERE, Leaderboard.STREAKS, await store.posting.today(HERE)
        )
        assert [row.score[:2] for row in rows] == [(2, 1)]
        results = [await finish(store, await begin(store, player)) for player in (1, 2, 3)]
        assert [result.streak for result in results] == [1, 2, 1]
        clock.advance(days=2)
        assert (await finish(store, await begin(store, 2))).streak == 1

    @pytest.mark.parametrize("old_zone", ["UTC", "Etc/GMT+12"], ids=["two days", "three days"])
    async def test_every_streak_ends_up_as_a_recount_has_it(self, store, clock, old_zone):
        """One player for each way to have solved, missed or been excused from five days."""
        await store.posting.turn_on(HERE, 1, old_zone, 9)
        clock.set("2026-03-03 11:00Z")
        histories = dict(enumerate(product(("solved", "missed", "excused"), repeat=5), start=1))
        async with store.database.transaction(seconds=None) as transaction:
            for player, history in histories.items():
                await store_history(transaction, player, history)
        await store.posting.turn_on(HERE, 1, "Pacific/Kiritimati", 9)
        async with store.database.transaction(seconds=None) as transaction:
            for player, history in histories.items():
                recounted = await streaks.as_of(transaction, player, date.max)
                assert await of_player(transaction, player) == recounted, history

    async def test_excusing_reads_no_history_of_an_ordinary_player(self, store, clock, monkeypatch):
        async with store.database.transaction() as transaction:
            await store_history(transaction, 1, ["solved"])
            await store_history(transaction, 2, ["solved", "solved"])
        monkeypatch.delattr("bot.games.daily.streaks.as_of")
        await store.posting.turn_on(HERE, 1, "Pacific/Kiritimati", 9)
        rows = await store.standings.table(HERE, Leaderboard.STREAKS, date(2026, 3, 3))
        assert [row.score[:2] for row in rows] == [(2, 2), (1, 1)]


async def store_history(transaction, player, history):
    """From the first of March."""
    await transaction.execute(tables.daily_members.insert(), {"guild_id": HERE, "user_id": player})
    for number, what in enumerate(history):
        day = date(2026, 3, 1) + number * DAY
        if what == "solved":
            run = SavedRun(player, day, seconds=60)
            await transaction.execute(tables.daily_runs.insert(), run._asdict())
        elif what == "excused":
            excused = {"user_id": player, "day": day}
            await transaction.execute(tables.daily_excused_days.insert(), excused)
    await streaks.recount(transaction, player)


async def test_a_run_that_ends_after_midnight_opens_the_leaderboard_of_its_own_day(server, clock):
    clock.set("2026-03-02 23:59Z")
    board = (await server.ask("daily play")).response
    clock.advance(120)
    await solve(server, board)
    leaders = answer(await server.click(board, "Leaderboard"))
    assert (leaders.headline, "🥇 north" in leaders.text) == ("Fastest on Mon 2 Mar", True)


async def test_a_hint_leaves_the_count_of_sets_in_sight(server):
    board = (await server.ask("daily play")).response
    await server.click(message_of(await server.click(board, "Hint")), "Take a hint")
    assert "**0 of 6** sets found\nHint: look at" in shown(board).text
