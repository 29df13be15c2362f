import asyncio

import pytest

import bot.vision
from bot.errors import BusyError
from bot.vision import pool
from bot.vision.errors import NotInstalledError
from solvers.errors import UnreadableError
from solvers.sets.cards import DECK
from tests.support.photos import jpeg, table


@pytest.fixture
def photos():
    photos = pool.Photos()
    yield photos
    photos.close()


async def fetch():
    return jpeg(table(DECK[:3]))


async def test_a_photo_that_runs_out_of_time_ends_its_worker_and_no_more(photos, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pool, "TIME_LIMIT", 0)
        with pytest.raises(UnreadableError, match="took too long"):
            await photos.read(1, fetch)
    assert (await photos.read(1, fetch)).cards == DECK[:3]


async def test_slow_downloads_delay_nobody_until_the_queue_is_full(photos):
    def stuck(user):
        return asyncio.create_task(photos.read(user, asyncio.Event().wait))

    waiting = [stuck(10 + n // 3) for n in range(pool.WORKERS + pool.MOST_WAITING - 1)]
    await asyncio.sleep(0)
    assert (await photos.read(2, fetch)).cards == DECK[:3]
    with pytest.raises(BusyError, match="busy"):
        await photos.read(10, fetch)
    waiting.append(stuck(1))
    await asyncio.sleep(0)
    with pytest.raises(BusyError, match="busy"):
        await photos.read(2, fetch)
    for task in waiting:
        task.cancel()


async def test_without_the_extra_the_host_is_told_what_to_install(photos, monkeypatch):
    monkeypatch.setattr(bot.vision, "find_spec", lambda _: None)
    with pytest.raises(NotInstalledError, match=r"pip install \"\.\[photo\]\""):
        await photos.read(1, fetch)
