"""A server's data goes 30 days after the bot was last in it."""

import logging
from types import SimpleNamespace

import pytest

from bot.storage import settings

DAY = 24 * 3600
HERE, ONLY_COMMANDS = 7 << 22, 8 << 22


@pytest.fixture
async def sweep(bot, monkeypatch, store):
    """Runs the hourly sweep with the bot in the given servers, and returns those with data."""
    for guild_id in (HERE, ONLY_COMMANDS):
        await store.preferences.change_server(guild_id, colour_blind=True)

    async def sweep(*guild_ids):
        monkeypatch.setattr(type(bot), "guilds", [SimpleNamespace(id=each) for each in guild_ids])
        await bot.get_cog("Upkeep").sweep()
        async with store.database.transaction() as transaction:
            return {
                guild_id
                for guild_id in (HERE, ONLY_COMMANDS)
                if (await settings.of_server(transaction, guild_id)).colour_blind
            }

    await sweep(HERE)
    return sweep


async def test_it_goes_after_30_days_and_that_is_logged(sweep, clock, caplog):
    caplog.set_level(logging.INFO, "bot")
    clock.now += 100 * DAY
    assert await sweep() == {HERE, ONLY_COMMANDS}
    assert "no longer in 1 servers" in caplog.text
    clock.now += 30 * DAY - 1
    assert await sweep() == {HERE, ONLY_COMMANDS}
    clock.now += 1
    assert await sweep() == {ONLY_COMMANDS}
    assert f"Erased the data of server {HERE}" in caplog.text


async def test_coming_back_cancels_that(sweep, clock):
    await sweep()
    clock.now += 40 * DAY
    assert HERE in await sweep(HERE)
    assert HERE in await sweep()
    clock.now += 29 * DAY
    assert HERE in await sweep()


async def test_a_server_on_another_process_s_shard_has_not_been_left(sweep, bot, clock):
    bot.shard_count, bot.shard_ids = 2, [0]
    await sweep()
    clock.now += 40 * DAY
    assert HERE in await sweep()
