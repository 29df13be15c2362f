"""PostgreSQL as hosting providers offer it: options in the URL, TLS, and a pooler in front."""

import asyncio
import os
import re
import subprocess
import sys

import pytest
from sqlalchemy import text

from bot.storage.database import Database
from bot.storage.errors import StorageError
from tests.support import postgres
from tests.support.process import ROOT, clean_environment
from tests.support.sets import sets_on
from tests.system.test_operating import kibitz
from tests.system.test_race import tap, total_score


@pytest.fixture(scope="module")
def certificate(postgres_server):
    return postgres_server.offer_tls()


@pytest.fixture
def pooled(postgres_server):
    if not postgres.PGBOUNCER:
        assert not os.environ.get("CI"), "CI has to install PgBouncer"
        pytest.skip("PgBouncer is not installed")
    return postgres_server.pooled


async def ask(url, query):
    async with Database(url) as database, database.transaction() as transaction:
        return await transaction.scalar(text(query))


async def plays(loopback):
    board = await loopback.ask("set play")
    await tap(loopback, board, sets_on(board.shown)[0])
    await loopback.until(lambda: total_score(board.shown) == 1)


async def test_a_providers_url_is_honoured(host, loopback, postgres_url, certificate):
    await host.start(
        DATABASE_URL=f"{postgres_url.replace('postgresql:', 'postgres:')}?sslmode=verify-full"
        f"&sslrootcert={certificate}&connect_timeout=10&channel_binding=prefer"
        "&application_name=table"
    )
    await plays(loopback)
    sessions = "pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'table'"
    assert await ask(postgres_url, f"SELECT bool_and(ssl) FROM {sessions}")


@pytest.mark.parametrize(
    ("options", "setting", "value"),
    [
        ("options=-c%20work_mem%3D7MB", "work_mem", "7MB"),
        ("ssl=require&prepared_statement_cache_size=0&application_name=a", "application_name", "a"),
    ],
)
async def test_options_reach_the_server(postgres_url, certificate, options, setting, value):
    assert await ask(f"{postgres_url}?{options}", f"SHOW {setting}") == value


async def test_other_spellings_of_the_address(postgres_url):
    address, name = postgres_url.split("@")[1].split("/")
    for url in (
        f"postgresql+asyncpg://kibitz:a#b/c?d@{address}/{name}",
        f"postgresql://kibitz@/{name}?host=127.0.0.1:{postgres.free_port()}&host={address}",
        f"postgresql://kibitz@127.0.0.1/{name}?port={address.split(':')[1]}",
    ):
        assert await ask(url, "SELECT current_database()") == name


async def test_the_systems_authorities_decide(postgres_url, certificate, monkeypatch):
    url = f"{postgres_url}?sslmode=require&sslrootcert=system"
    with pytest.raises(StorageError, match="certificate"):
        await ask(url, "SELECT 1")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert await ask(url, "SELECT 1") == 1


def back_up_with_a_closed_home(folder, url, **settings):
    """As under ProtectHome=yes. Root first gives up its right to enter any folder."""
    (folder / "home").mkdir(mode=0)
    command = [sys.executable, "-m", "bot", "backup", "night.db"]
    if os.geteuid() == 0:
        command = ["setpriv", "--bounding-set=-all", "--inh-caps=-all", *command]
    settings = {"DATABASE_URL": url, "HOME": str(folder / "home/kibitz")} | settings
    try:
        return subprocess.run(
            command, cwd=folder, env=clean_environment(**settings), capture_output=True, text=True
        )
    finally:
        (folder / "home").rmdir()


@pytest.mark.parametrize("options", ["", "?sslmode=require"])
async def test_the_systemd_units_settings_get_past_a_closed_home(
    tmp_path, postgres_url, certificate, options
):
    await ask(postgres_url, "SELECT 1")  # which makes the tables
    unit = (ROOT / "docs/hosting.md").read_text("utf-8").replace("/var/lib/kibitz", str(tmp_path))
    settings = dict(re.findall(r"^Environment=(\w+)=(.*)$", unit, re.MULTILINE))
    done = back_up_with_a_closed_home(tmp_path, postgres_url + options, **settings)
    assert done.returncode == 0, done.stderr


def test_a_closed_home_is_one_line(tmp_path, postgres_url, certificate):
    done = back_up_with_a_closed_home(tmp_path, f"{postgres_url}?sslmode=require")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "Set HOME" in line) == (78, True)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("sslmode=require&channel_binding=require", "sslrootcert=system"),
        ("keepalives_idle=30", "keepalives_idle"),
        ("connect_timeout=soon", "connect_timeout"),
        ("sslmode=always", "sslmode"),
        ("sslmode=verify-full&sslrootcert=missing.pem", "sslrootcert"),
        ("options=-c%20no_such%3D1", "no_such"),
    ],
)
async def test_an_option_that_cannot_be_honoured_is_one_line(host, postgres_url, options, named):
    url = postgres_url.replace("@", ":secret@")
    bot = await host.launch(DATABASE_URL=f"{url}?{options}")
    assert await bot.exit_code() == 78
    (line,) = bot.log.splitlines()
    assert (named in line, "secret" in line) == (True, False)


@pytest.mark.parametrize(("mode", "options"), [("session", ""), ("transaction", "?pgbouncer=true")])
async def test_behind_pgbouncer(host, loopback, postgres_url, pooled, mode, options):
    with pooled(postgres_url, mode) as url:
        url += options
        await host.start(DATABASE_URL=url)
        async with Database(url) as other:
            await asyncio.gather(*(other.ping() for _ in range(50)))
        await plays(loopback)
        for command in ("backup night.db", "restore night.db --replace"):
            status, said = await kibitz(host.folder, url, *command.split())
            assert status == 0, said
        await plays(loopback)


async def test_an_option_that_pgbouncer_refuses_is_one_line(host, postgres_url, pooled):
    with pooled(postgres_url, "session") as url:
        bot = await host.launch(DATABASE_URL=f"{url}?options=-c%20work_mem%3D7MB")
        assert (await bot.exit_code(), len(bot.log.splitlines())) == (78, 1)
