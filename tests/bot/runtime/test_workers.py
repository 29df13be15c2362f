import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bot.runtime import workers as pool
from bot.runtime.errors import BusyError
from bot.vision.errors import NoCardsError
from solvers.errors import TooLargeError, UnreadableError
from solvers.sets.board import check_count
from tests.support.process import clean_environment

on_linux = pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux")


@pytest.fixture
def workers():
    workers = pool.Workers()
    yield workers
    workers.close()


async def ended(pid):
    """An orphan may stay a zombie, where nothing reaps it."""
    async with asyncio.timeout(30):
        while True:
            try:
                if ") Z " in await asyncio.to_thread(Path(f"/proc/{pid}/stat").read_text):
                    return True
            except OSError:
                return True
            await asyncio.sleep(0.02)


async def test_a_worker_is_started_by_its_first_job_and_then_kept():
    before = set(multiprocessing.active_children())
    workers = pool.Workers()
    assert set(multiprocessing.active_children()) <= before
    pids = {await workers.run(user, os.getpid) for user in range(3)}
    assert pids == {child.pid for child in set(multiprocessing.active_children()) - before}
    assert len(pids) == 1
    workers.close()


async def test_errors_come_through_and_the_worker_lives_on(workers):
    pid = await workers.run(1, os.getpid)
    with pytest.raises(TooLargeError, match="That is 82 SET cards"):
        await workers.run(1, check_count, 82)
    with pytest.raises(UnreadableError, match=str(NoCardsError())):  # which pickle cannot rebuild
        await workers.run(1, exec, "from bot.vision import errors; raise errors.NoCardsError", {})
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await workers.run(1, divmod, 1, 0)
    assert await workers.run(1, os.getpid) == pid


@on_linux
async def test_a_job_that_runs_out_of_time_ends_its_worker_and_no_more(workers, monkeypatch):
    pid = await workers.run(1, os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(pool, "TIME_LIMIT", 0.1)
        with pytest.raises(UnreadableError, match="took too long"):
            await workers.run(1, time.sleep, 600)
    assert await ended(pid)
    assert await workers.run(1, divmod, 7, 2) == (3, 1)


async def test_a_fatal_job_does_not_fail_the_one_beside_it(workers, tmp_path):
    go = tmp_path / "go"
    waits = f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.02)"
    beside = asyncio.create_task(workers.run(1, exec, waits, {}))
    with pytest.raises(UnreadableError, match="stopped"):
        await workers.run(2, os._exit, 1)
    assert await workers.run(2, abs, -2) == 2
    go.touch()
    assert await beside is None


@on_linux
async def test_a_worker_that_was_killed_while_idle_fails_no_job(workers):
    os.kill(pid := await workers.run(1, os.getpid), signal.SIGKILL)
    assert await ended(pid)
    await asyncio.sleep(0.2)  # for its last thread
    assert await workers.run(1, os.getpid) != pid


async def test_one_users_jobs_leave_a_worker_for_others(workers):
    hogs = [asyncio.create_task(workers.run(1, time.sleep, 600)) for _ in range(pool.MOST_EACH)]
    await asyncio.sleep(0)
    assert await workers.run(2, abs, -2) == 2
    assert not any(hog.done() for hog in hogs)
    for hog in hogs:
        hog.cancel()
    await asyncio.wait(hogs)


async def test_slow_downloads_delay_nobody_until_the_queue_is_full(workers):
    def stuck(user):
        return asyncio.create_task(workers.run_on_download(user, len, asyncio.Event().wait))

    waiting = [stuck(10 + n // 3) for n in range(pool.WORKERS + pool.MOST_WAITING - 1)]
    await asyncio.sleep(0)
    assert await workers.run(2, len, b"abc") == 3
    with pytest.raises(BusyError, match="busy"):
        await workers.run(10, len, b"abc")
    waiting.append(stuck(1))
    await asyncio.sleep(0)
    with pytest.raises(BusyError, match="busy"):
        await workers.run(2, len, b"abc")
    for task in waiting:
        task.cancel()


@on_linux
async def test_a_worker_is_never_told_the_secrets(workers, monkeypatch):
    for name in ("DISCORD_TOKEN", "database_url"):
        monkeypatch.setenv(name, "made-up-secret")
    monkeypatch.setenv("KIBITZ_TEST", "harmless")
    at_its_start = await workers.run(1, Path("/proc/self/environ").read_bytes)
    assert b"harmless" in at_its_start
    assert b"made-up-secret" not in at_its_start


BUSY_BOT = """
import asyncio, os, sys, time
from bot.runtime.workers import Workers

async def main():
    workers = Workers()
    assert not {"cv2", "numpy", "discord"} & set(sys.modules)
    print(await workers.run(1, os.getpid), flush=True)
    await workers.run(1, time.sleep, 600)

asyncio.run(main())
"""


@on_linux
def test_a_worker_ends_with_a_bot_that_is_killed():
    command = [sys.executable, "-c", BUSY_BOT]
    with subprocess.Popen(command, env=clean_environment(), stdout=subprocess.PIPE) as bot:
        pid = int(bot.stdout.readline())
        bot.kill()
    assert asyncio.run(ended(pid))
