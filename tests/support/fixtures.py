import pytest
import simcord

from bot.client import FEATURES, Kibitz
from bot.config import Settings
from tests.support.loopback import LoopbackDiscord
from tests.support.process import Host
from tests.support.simulated import Server


@pytest.fixture
def make_bot():
    return lambda: Kibitz(Settings.model_construct(shard_count=1))


@pytest.fixture
async def bot(make_bot):
    """A bot with its cogs and no connection, for mocked interactions."""
    bot = make_bot()
    for feature in FEATURES:
        await feature.setup(bot)
    return bot


@pytest.fixture
async def server(make_bot):
    env = simcord.Env(make_bot(), settle_timeout=30)
    await env.start()
    server = Server(env, make_bot)
    await env.settle()
    yield server
    await env.shutdown()


@pytest.fixture
async def loopback():
    async with LoopbackDiscord() as discord:
        yield discord


@pytest.fixture
async def host(loopback, tmp_path):
    async with Host(loopback, tmp_path) as host:
        yield host
