"""The Dockerfile's own install, start and health lines, run outside a container."""

import asyncio
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
import time
import venv
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from solvers.sets.cards import DECK
from tests.support.photos import jpeg, table
from tests.support.postgres import free_port
from tests.support.process import ROOT, BotProcess, clean_environment
from tests.support.rest import TOKEN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the lines are for Linux")

DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
# Python would carry on after an error here, and the bot would then call the real Discord.
REDIRECT = """
import os, runpy
try:
    runpy.run_path({script!r})["redirect"]({address!r})
except BaseException:
    os._exit(99)
"""


def line(pattern):
    (found,) = re.findall(f"^{pattern}$", DOCKERFILE, re.MULTILINE)
    return found


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """Kibitz is built from what .dockerignore lets through. The dependencies are borrowed."""
    source, image = tmp_path_factory.mktemp("src"), tmp_path_factory.mktemp("image")
    for name in re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    venv.create(image, with_pip=True, symlinks=True)
    (packages,) = image.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    # pip reads the last of these back to front: 0 turns the isolation off.
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}
    settings = environment(image / "bin", PYTHONPATH="", **offline)
    subprocess.run(line("RUN (pip .*)"), shell=True, check=True, cwd=source, env=settings)
    shutil.rmtree(source)
    return image / "bin"


def environment(programs, **settings):
    return clean_environment(PATH=f"{programs}{os.pathsep}{os.environ['PATH']}", **settings)


class Container:
    def __init__(self, programs, folder, discord):
        script = str(ROOT / "tests/support/redirected.py")
        (folder / "sitecustomize.py").write_text(
            REDIRECT.format(script=script, address=discord.address)
        )
        self.folder = folder
        self._options = {
            "cwd": folder,
            "env": environment(
                programs,
                PYTHONPATH=str(folder),
                DISCORD_TOKEN=TOKEN,
                **{line(r"ENV (\w+)=\d+"): str(free_port())},
            ),
        }

    @asynccontextmanager
    async def started(self):
        command = line("CMD (.*)").replace("/tmp/", f"{self.folder}/")
        command = json.loads(command.replace('"sh", "/src/docker-start.sh", ', ""))
        log_file = self.folder / "log"
        with log_file.open("w") as log:
            child = await asyncio.create_subprocess_exec(*command, stderr=log, **self._options)
        bot = BotProcess(child, log_file)
        try:
            yield bot
        finally:
            await bot.kill()

    async def is_healthy(self):
        command = json.loads(line("HEALTHCHECK .* CMD (.*)"))
        check = await asyncio.create_subprocess_exec(*command, **self._options)
        return await check.wait() == 0


@pytest.fixture
def container(programs, tmp_path, loopback):
    return Container(programs, tmp_path, loopback)


async def test_it_installs_starts_plays_and_stops(container, loopback):
    async with container.started() as bot:
        await bot.logged("Ready")
        assert await container.is_healthy()
        assert (await loopback.ask("set play")).shown.files
        photo = loopback.upload("table.jpg", jpeg(table(DECK[:3])))
        assert (await loopback.ask("set find", photo=photo)).shown.headline.startswith("YES")
        loopback.locales[2] = "de"
        assert "Dir fehlt" in (await loopback.ask("solve", text="2H 3D", user=2)).shown.text
        with closing(sqlite3.connect(container.folder / "kibitz.db")) as database:
            database.execute("DROP TABLE alembic_version")
        assert not await container.is_healthy()
        assert await bot.stop() == 0


async def test_a_restart_waits_its_turn(container, loopback):
    async with container.started() as bot:
        await bot.logged("Ready")
    async with container.started() as bot:
        await bot.logged("Waiting")
        pause = int(re.search(r"(\d+) s apart", bot.log)[1])
        assert 24 * 3600 / pause < 1000
        assert not await container.is_healthy()

    stamp, now = container.folder / "kibitz-started", time.time()
    os.utime(stamp, (now, now - pause + 3))
    async with container.started() as bot:
        await bot.logged("Ready")
    assert stamp.stat().st_mtime > now + 2.9
    assert loopback.identifies == 2


def test_the_volume_is_left_to_the_host():
    """Railway refuses an image that declares one."""
    assert not re.search(r"^\s*VOLUME", DOCKERFILE, re.MULTILINE | re.IGNORECASE)
    assert "- data:/data" in (ROOT / "compose.yaml").read_text()


@pytest.fixture
def data():
    """A folder that any user can reach, with the start script beside it."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        shutil.copy(ROOT / "docker-start.sh", name)
        Path(name, "data").mkdir()
        yield Path(name, "data")


def start(data, command, user=None, **settings):
    return subprocess.run(
        ["sh", data.parent / "docker-start.sh", "sh", "-c", command],
        cwd=data,
        user=user,
        env=clean_environment(**settings),
        capture_output=True,
        text=True,
        check=True,
    )


def test_a_start_without_a_volume_warns_unless_the_data_is_elsewhere(data):
    assert "No volume is mounted" in start(data, "true").stderr
    assert start(data, "true", DATABASE_URL="postgresql://db/kibitz").stderr == ""


def test_a_volume_of_roots_is_handed_over_with_its_files(data):
    if os.geteuid() != 0:
        pytest.skip("only root can change users")
    user = line(r"USER (\d+)")
    (data / "kibitz.db").write_text("old\n")
    assert "RAILWAY_RUN_UID=0" in start(data, "true", user=int(user)).stderr

    done = start(data, "echo new >>kibitz.db && touch kibitz.db-wal && id -u && cat kibitz.db")
    assert done.stdout.split() == [user, "old", "new"]
    assert "cannot write" not in done.stderr
