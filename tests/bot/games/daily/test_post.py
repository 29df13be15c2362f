import asyncio
from datetime import UTC, datetime

import discord
import pytest

from bot.games.daily.posting import CLAIM_SECONDS
from bot.storage.errors import StorageError
from tests.bot.games.daily.test_cog import solve
from tests.support.simulated import answer, shown


def posts(server):
    return [message for message in server.channel.history() if not message.flags.ephemeral]


def dates(server):
    return [shown(post).headline.removeprefix("Daily SET · ") for post in posts(server)]


async def set_up(server, **options):
    return answer(await server.ask("daily-setup", by=server.moderator, **options))


async def next_round(server):
    await server.env.advance_time(61)


async def test_the_post_has_yesterdays_podium_and_solution(server, clock):
    assert (await set_up(server, timezone="tokyo", hour=23)).headline == "The daily post is on"
    await solve(server, (await server.ask("daily play")).response)
    assert posts(server) == []
    clock.set("2026-03-03 14:00Z")
    await next_round(server)
    await server.restart()
    (post,) = posts(server)
    assert dates(server) == ["Tue 3 Mar"]
    assert "🥇 north" in shown(post).text
    solution = answer(await server.click(post, "Yesterday's solution"))
    assert (solution.private, solution.headline) == (True, "The solution of Mon 2 Mar")
    assert answer(await server.click(post, "Start")).headline == "Daily SET · Tue 3 Mar"


async def test_changing_the_set_up_does_not_post_twice_and_off_stops_it(server, clock):
    for options in ({"hour": 9}, {"hour": 11}, {"timezone": "Honolulu", "hour": 0}, {"off": True}):
        await set_up(server, **options)
    clock.advance(days=1)
    await next_round(server)
    assert dates(server) == ["Mon 2 Mar"]
    assert (await set_up(server)).headline == "The daily post is off"


async def test_a_corrected_time_zone_keeps_the_channel(server, store):
    other = server.guild.create_text_channel("daily")
    asked = await server.ask("daily-setup", by=server.moderator, channel=other, timezone="Berlinn")
    assert "like Europe/Berlin" in answer(asked).text
    form = await server.click(asked.response, "Edit", server.moderator)
    await server.moderator.submit_modal(form, {"timezone": "Berlin"})
    assert (await store.posting.schedule(server.guild.id))[1:3] == (other.id, "Europe/Berlin")


async def test_missing_permissions_are_named_and_nothing_changes(server, store):
    denied = discord.PermissionOverwrite(send_messages=False, read_message_history=False)
    closed = server.guild.create_text_channel(
        "closed", overwrites={server.guild.default_role: denied}
    )
    refusal = await set_up(server, channel=closed)
    assert "**Send Messages** and **Read Message History**" in refusal.text
    assert await store.posting.schedule(server.guild.id) is None


@pytest.mark.parametrize("method", ["claim", "mark_posted"])
async def test_a_crash_before_or_after_sending_still_posts_once(server, clock, method):
    await set_up(server, hour=13)
    posting = server.env.bot.get_cog("DailyPost")._posting
    claim = posting.claim

    async def die(argument):
        if method == "claim":
            await claim(argument)
        raise StorageError

    setattr(posting, method, die)
    clock.advance(3600)
    await next_round(server)
    assert len(posts(server)) == (method == "mark_posted")
    clock.advance(3600)
    await server.restart()
    await next_round(server)
    assert dates(server) == ["Mon 2 Mar"]


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003), (400, 200000), (503, 0)])
async def test_a_refusal_turns_the_post_off_and_a_fault_delays_it(server, clock, status, code):
    server.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    state = await set_up(server, hour=0)
    assert ("refused" in state.text) == (status != 503)
    clock.advance(CLAIM_SECONDS)
    await next_round(server)
    assert len(posts(server)) == (status == 503)


class TestTheSchedule:
    @pytest.fixture
    def database_url(self, either_database):
        return either_database

    async def post_times(self, store, hours):
        times = []
        for _ in range(hours * 2):
            for schedule in await store.posting.due():
                if claim := await store.posting.claim(schedule):
                    await store.posting.mark_posted(claim)
                    times.append(f"{datetime.fromtimestamp(store.clock(), UTC):%d %H:%M}")
            store.clock.advance(1800)
        return times

    @pytest.mark.parametrize(
        ("start", "times"),
        [
            ("2026-03-27 23:00Z", ["28 01:00", "29 01:00", "30 00:00"]),  # 2:00 is skipped
            ("2026-10-23 23:00Z", ["24 00:00", "25 00:00", "26 01:00"]),  # and here repeated
        ],
    )
    async def test_daylight_saving(self, store, clock, start, times):
        clock.set(start)
        await store.posting.turn_on(1, 2, "Europe/Berlin", 2)
        assert await self.post_times(store, 60) == times

    @pytest.mark.parametrize(("back", "first"), [("07:00", "06 09:00"), ("15:00", "06 15:00")])
    async def test_after_downtime_only_todays_is_posted(self, store, clock, back, first):
        await store.posting.turn_on(1, 2, "UTC", 9)
        clock.set(f"2026-03-06 {back}Z")
        assert await self.post_times(store, 8) == [first]

    async def test_of_several_processes_one_gets_the_post(self, store, open_store):
        due = await store.posting.turn_on(1, 2, "UTC", 9)
        claims = await asyncio.gather(*(open_store().posting.claim(due) for _ in range(4)))
        assert sum(claim is not None for claim in claims) == 1


async def test_posts_are_paced_by_this_processes_share_of_the_shards(bot, store, monkeypatch):
    bot.shard_count, bot.shard_ids = 2, [1]
    monkeypatch.setattr(bot, "get_guild", bot.runs_shard_of)
    for number in range(10):
        await store.posting.turn_on(number << 22, 1, "UTC", 0)
    pauses, posted, cog = [], [], bot.get_cog("DailyPost")

    async def sleep(seconds):
        pauses.append(seconds)

    async def deliver(claim):
        posted.append(claim.schedule.guild_id >> 22)

    monkeypatch.setattr(cog, "_deliver", deliver)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    await cog.post_all_due()
    assert (sorted(posted), pauses) == ([1, 3, 5, 7, 9], [0.1] * 4)
