"""Two real processes that share PostgreSQL."""

import asyncio

from tests.support.payloads import channel_of
from tests.support.sets import sets_on
from tests.support.store import opened
from tests.system.test_race import tap, total_score

SERVERS = [(2**30 + number) << 22 for number in range(6)]


def shards(url, ids):
    return {"DATABASE_URL": url, "SHARD_COUNT": "2", "SHARD_IDS": ids, "LOG_LEVEL": "DEBUG"}


async def test_they_migrate_and_sync_once_and_a_game_follows_its_shard(
    host, loopback, postgres_url
):
    loopback.guilds = SERVERS
    first, second = [await host.launch(**shards(postgres_url, ids)) for ids in "01"]
    await asyncio.gather(loopback.connected(0), loopback.connected(1))
    assert (first.log + second.log).count("Migrated") == 1
    assert sum(line.startswith("PUT") for line in loopback.requests) == 1

    board = await loopback.ask("set play", guild=SERVERS[1])
    found = sets_on(board.shown)[0]
    await tap(loopback, board, found[:2], guild=SERVERS[1])
    assert await asyncio.gather(first.stop(), second.stop()) == [0, 0]
    await host.launch(**shards(postgres_url, "0,1"))
    await tap(loopback, board, found[2:], guild=SERVERS[1])
    await loopback.until(lambda: total_score(board.shown) == 1)


async def test_each_server_gets_one_daily_post(host, loopback, postgres_url):
    loopback.guilds = SERVERS
    async with opened(postgres_url) as store:
        for server in SERVERS:
            await store.posting.turn_on(server, channel_of(server), "UTC", 0)
        # The third overlaps the first, as while a shard is being moved.
        bots = [await host.launch(**shards(postgres_url, ids)) for ids in "010"]
        await asyncio.gather(*(bot.logged("Ready") for bot in bots))
        await loopback.until(lambda: len(loopback.posts) == len(SERVERS))
        await asyncio.gather(*(bot.stop() for bot in bots))
    sent = [line for line in loopback.requests if line.startswith("POST /api/channels")]
    assert sorted(sent) == [f"POST /api/channels/{channel_of(each)}/messages" for each in SERVERS]
