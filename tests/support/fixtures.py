import asyncio
import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

import pytest
import simcord

from bot.client import Kibitz
from bot.config import Settings
from bot.runtime.workers import Workers
from bot.storage.database import Database
from tests.support import postgres
from tests.support.clock import Clock
from tests.support.loopback import LoopbackDiscord
from tests.support.process import Host
from tests.support.simulated import Server
from tests.support.store import Store


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/test.db"


@pytest.fixture(scope="session")
def postgres_server():
    if postgres.BINARIES is None:
        assert not os.environ.get("CI"), "CI has to install PostgreSQL"
        pytest.skip("PostgreSQL is not installed")
    with postgres.Server() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.new_database()


@pytest.fixture
def database_url(sqlite_url):
    """Test modules override this with `either_database` to run on both."""
    return sqlite_url


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def open_store(database_url, clock):
    """Each call opens the same database afresh, as another process would."""
    databases = []

    def open_store():
        databases.append(Database(database_url))
        return Store(databases[-1], clock, random.Random(len(databases)))

    yield open_store
    for database in databases:
        await database.close()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def keeps_rate_limit():
    """Whole games are played while the clock stands still, so most tests lift it."""
    return False


@pytest.fixture
def no_retries(monkeypatch):
    """A board whose edit fails stays as it is."""
    monkeypatch.setattr("bot.saved.live._BOARD_RETRY_PAUSES", ())


class QuickKibitz(Kibitz):
    """discord.py runs an extension's module anew for each bot, which would double a test's time."""

    has_loaded = False

    async def load_extensions(self):
        if not self.has_loaded:
            self.has_loaded = True
            for name in self._extension_names:
                await import_module(name).setup(self)


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An empty database to copy, which is quicker than running the migrations for each test."""
    file = tmp_path_factory.mktemp("empty") / "test.db"

    async def migrate():
        async with Database(f"sqlite:///{file}") as database:
            await database.open()

    with ThreadPoolExecutor() as thread:  # a test's event loop may be running in this one
        thread.submit(asyncio.run, migrate()).result()
    return file


@pytest.fixture
def make_bot(open_store, keeps_rate_limit, sqlite_url, migrated_file):
    def make_bot(**how):
        file = Path(sqlite_url.removeprefix("sqlite:///"))
        if not file.exists():
            shutil.copy(migrated_file, file)
        store, settings = open_store(), Settings.model_construct(shard_count=1)
        clocks = {"clock": store.clock, "monotonic": store.clock}
        bot = QuickKibitz(settings, store.database, store.rng, **clocks, **how)
        if not keeps_rate_limit:
            bot.rate_limit.most = 10_000
        bot.router.double_taps.seconds = 0
        return bot

    return make_bot


@pytest.fixture
async def bot(make_bot):
    """A bot with its cogs and no connection, for mocked interactions."""
    bot = make_bot()
    await bot.load_extensions()
    await bot.preferences.load()  # or a short test ends while they are still being read
    yield bot
    bot.workers.close()


@pytest.fixture
async def server(make_bot):
    env = simcord.Env(make_bot(), settle_timeout=30)
    await env.start()
    server = Server(env, make_bot)
    await env.settle()
    yield server
    env.bot.workers.close()
    await env.shutdown()


@pytest.fixture
def photo_of(monkeypatch):
    """Makes a file in which the reader sees exactly the given arrangement."""
    arrangements = []

    async def read(_workers, _user, _function, fetch):
        return arrangements[(await fetch())[-1]]

    def photo_of(arrangement):
        arrangements.append(arrangement)
        return "table.jpg", b"\xff\xd8\xff" + bytes([len(arrangements) - 1])

    monkeypatch.setattr(Workers, "run_on_download", read)
    return photo_of


@pytest.fixture
async def loopback():
    async with LoopbackDiscord() as discord:
        yield discord


@pytest.fixture
async def host(loopback, tmp_path):
    async with Host(loopback, tmp_path) as host:
        yield host
