"""Health, metrics, backups and the systemd unit."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest
import sqlalchemy

from bot.storage import schema
from tests.support.postgres import free_port
from tests.support.process import ROOT, clean_environment
from tests.support.sets import sets_on
from tests.system.test_race import tap, total_score


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def kibitz(folder, url, *arguments):
    done = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "bot", *arguments],
        cwd=folder,
        env=clean_environment(DATABASE_URL=url),
        capture_output=True,
        text=True,
    )
    return done.returncode, done.stdout + done.stderr


async def test_health_and_metrics(host, loopback):
    port = free_port()
    bot = await host.start(METRICS_PORT=str(port), DATABASE_URL="sqlite:///later/kibitz.db")
    await bot.logged("Ready")
    status, body = await get(port, "health")
    assert (status, json.loads(body)) == (503, {"gateway": True, "database": False})
    (host.folder / "later").mkdir()
    assert (await get(port, "health"))[0] == 200

    await loopback.ask("solve", text="2 red strpd")
    await loopback.ask("set play")
    lines = (await get(port, "metrics"))[1].splitlines()
    assert 'kibitz_interactions_total{type="application_command"} 2.0' in lines
    assert 'kibitz_errors_total{cause="input"} 1.0' in lines
    assert 'kibitz_live_games{kind="race"} 1.0' in lines
    assert [
        line for line in lines if re.fullmatch(r"kibitz_acknowledge_seconds_count [12].0", line)
    ]

    taken = await host.launch(METRICS_PORT=str(port))
    assert (await taken.exit_code(), "METRICS_PORT" in taken.log) == (78, True)

    held = loopback.fail("GET /gateway/", asyncio.Event())
    await loopback.drop_gateway()
    await loopback.until(lambda: not held.times)
    assert json.loads((await get(port, "health"))[1]) == {"gateway": False, "database": True}


async def test_back_up_and_restore_while_running(host, loopback, either_database):
    await host.start(DATABASE_URL=either_database)
    board = await loopback.ask("set play", mode="puzzle")
    first, second, third, *_ = sets_on(board.shown)
    await tap(loopback, board, first)
    assert (await kibitz(host.folder, either_database, "backup", "night.db"))[0] == 0
    await tap(loopback, board, second + third)

    status, said = await kibitz(host.folder, either_database, "restore", "night.db")
    assert (status, "--replace" in said) == (1, True)
    assert (await kibitz(host.folder, either_database, "restore", "night.db", "--replace"))[0] == 0
    await tap(loopback, board, third, user=2)
    await loopback.until(lambda: total_score(board.shown) == 2)


async def test_sqlite_moves_into_postgres(host, loopback, sqlite_url, postgres_url):
    bot = await host.start(DATABASE_URL=sqlite_url)
    await loopback.tap(await loopback.ask("settings"), "Colour-blind: off")
    daily = await loopback.ask("daily play")
    for found in sets_on(daily.shown):
        await tap(loopback, daily, found)
    await loopback.tap(await loopback.ask("maumau play", bots=1), "Start")
    board = await loopback.ask("set play")
    before = (await loopback.ask("privacy export")).shown.files
    await bot.stop()

    assert (await kibitz(host.folder, postgres_url, "restore", "test.db"))[0] == 0
    await host.start(DATABASE_URL=postgres_url)
    assert (await loopback.ask("privacy export")).shown.files == before
    await tap(loopback, board, sets_on(board.shown)[0])
    await loopback.until(lambda: total_score(board.shown) == 1)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("backup notes.txt", "exists already"),
        ("backup no/such.db", "no folder"),
        ("restore notes.txt --replace", "no Kibitz database"),
        ("restore missing.db --replace", "no file"),
    ],
)
async def test_a_mistake_changes_nothing(tmp_path, store, sqlite_url, command, cause):
    await store.preferences.change_user(1, turn_pings=True)
    (tmp_path / "notes.txt").write_text("my notes")
    status, said = await kibitz(tmp_path, sqlite_url, *command.split())
    assert (status, cause in said) == (1, True)
    assert (tmp_path / "notes.txt").read_text() == "my notes"
    assert (await store.preferences.of_user(1)).turn_pings


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_the_systemd_unit_is_sound(tmp_path):
    (unit,) = re.findall(r"```ini\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)
    file = tmp_path / "kibitz.service"
    file.write_text(unit.replace("/opt/kibitz/.venv/bin", str(Path(sys.executable).parent)))
    checked = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True)
    assert (checked.returncode, "kibitz" in checked.stderr) == (0, False), checked.stderr
    assert "RestartPreventExitStatus=78" in unit
    assert 24 * 3600 / int(re.search(r"RestartSec=(\d+)", unit)[1]) < 1000


async def test_a_backup_never_migrates_the_database(tmp_path, sqlite_url):
    engine = sqlalchemy.create_engine(sqlite_url)
    with engine.connect() as connection:
        schema.upgrade(connection, "0001")
        status, said = await kibitz(tmp_path, sqlite_url, "backup", "night.db")
        assert (status, "not of this release" in said) == (1, True)
        assert not schema.is_newest(connection)
    engine.dispose()
    assert (await kibitz(tmp_path, "sqlite:///new.db", "restore", "test.db"))[0] == 0
