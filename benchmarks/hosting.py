"""What the real process costs, beside a bare discord.py bot in the same run. For Linux."""

import argparse
import asyncio
import compileall
import random
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import print_table, verdict
from benchmarks.traffic import Traffic
from bot.games.saved import Game, new_id
from solvers.sets.cards import DECK
from solvers.sets.game import deal
from solvers.sets.modes import CLASSIC
from tests.support import payloads, photos
from tests.support.loopback import LoopbackDiscord
from tests.support.process import ROOT, BotProcess, Host
from tests.support.store import opened

FLOOR, KIBITZ = "benchmarks.floor", "tests.support.redirected"
Row = tuple[str, str, str, str]


@asynccontextmanager
async def running(module: str) -> AsyncIterator[tuple[LoopbackDiscord, BotProcess, Path]]:
    with TemporaryDirectory() as folder:
        async with LoopbackDiscord(remember=False) as discord, Host(discord, Path(folder)) as host:
            bot = await host.start(module=module)
            yield discord, bot, Path(folder)
            assert "ERROR" not in bot.log, bot.log


def cpu_seconds(bot: BotProcess) -> float:
    """Of all its threads, by the clock that Linux keeps for each process."""
    return time.clock_gettime(~bot.pid << 3 | 2)


async def cpu_when_idle(bot: BotProcess) -> float:
    """An interaction's work goes on after it is acknowledged."""
    before = 0.0
    while (now := cpu_seconds(bot)) - before > 1e-5:
        before = now
        await asyncio.sleep(0.004)
    return now


def megabytes(bot: BotProcess) -> float:
    status = Path(f"/proc/{bot.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def ratio(title: str, ours: float, floor: float, most: float, unit: str) -> Row:
    judged = f"{most:g}x: {verdict(ours <= most * floor)}"
    return title, f"{ours:.2f} / {floor:.2f} {unit}", f"{ours / floor:.2f}x", judged


async def cpu() -> list[Row]:
    """The kinds take turns in short rounds, so that a busy moment slows them all alike."""
    async with running(FLOOR) as (bare, floor, _), running(KIBITZ) as (discord, bot, _):
        users, rounds = Traffic(discord), defaultdict(list)
        work = {
            "floor": (floor, None, Traffic(bare).picture, 0),
            "`/set third`": (bot, None, users.third, 3),
            "`/maumau check`": (bot, None, users.check, 3),
            "`/flip solve`": (bot, None, users.flip, 3),
            "`/set find`, 12 cards": (bot, None, users.find, 5),
            "a race tap that claims a set": (bot, users.ready_a_claim, users.race_tap, 15),
            "a Mau-Mau tap": (bot, users.ready_a_hand, users.maumau_tap, 15),
        }
        for _ in range(11):
            for title, (process, prepare, request, _) in work.items():
                spent = 0.0
                for _ in range(60):
                    if prepare:
                        await prepare()
                    before = await cpu_when_idle(process)
                    await request()
                    spent += await cpu_when_idle(process) - before
                rounds[title].append(spent / 60 * 1e3)
    each = {title: statistics.median(times[1:]) for title, times in rounds.items()}
    return [
        ratio(f"CPU for {title}", each[title], each["floor"], most, "ms")
        for title, (*_, most) in work.items()
        if most
    ]


async def memory() -> list[Row]:
    sizes = {}
    for module in (FLOOR, KIBITZ):
        async with running(module) as (discord, bot, _):
            users = Traffic(discord)
            for count in range(1, 20_001):
                await (users.picture() if module == FLOOR else users.anything())
                sizes[module, count] = megabytes(bot) if count in (2_000, 20_000) else 0
    ours = sizes[KIBITZ, 20_000]
    return [
        ratio("Memory after 20,000 mixed interactions", ours, sizes[FLOOR, 20_000], 3, "MB"),
        ratio("The same, against its own after 2,000", ours, sizes[KIBITZ, 2_000], 1.1, "MB"),
    ]


async def burst() -> list[Row]:
    async with running(KIBITZ) as (discord, _, folder):
        async with opened(f"sqlite:///{folder}/kibitz.db") as store:
            races = [deal(CLASSIC, n + 1, time.time(), random.Random(n)) for n in range(10_000)]
            async with store.database.transaction(seconds=None) as transaction:
                for race in races:
                    await store.races.add(transaction, Game(new_id(), race))
        crowd, requests = [Traffic(discord, seed) for seed in range(200)], []
        for users in crowd[:50]:
            await users.ready_a_claim()
            requests.append(users.race_tap)
        for users in crowd[50:100]:
            await users.ready_a_hand()
            requests.append(users.maumau_tap)
        kinds = (Traffic.third, Traffic.find, Traffic.check, Traffic.flip, Traffic.daily)
        requests += (kinds[n % 5].__get__(users) for n, users in enumerate(crowd[100:]))
        random.Random(0).shuffle(requests)

        photo = discord.upload(
            "table.jpg", photos.jpeg(photos.table(DECK[:12]).resize((4000, 3000)))
        )
        reading = await Traffic(discord, -1000).command("solve", file=photo)
        answered = await asyncio.gather(*(request() for request in requests))
        await discord.answer(reading)
    slowest = max(each.acknowledged_after or 0 for each in answered)
    return [("The slowest of 200 at once", f"{slowest:.2f} s", "", f"3 s: {verdict(slowest < 3)}")]


async def servers() -> list[Row]:
    """What discord.py keeps of a server with 30 channels and 20 roles."""
    async with running(KIBITZ) as (discord, bot, _):
        await bot.logged("Ready")
        before = megabytes(bot)
        for id_ in range(1000, 5_001_000, 1000):
            await discord.dispatch("GUILD_CREATE", payloads.guild(id_, channels=30, roles=20))
        await Traffic(discord).command("help")
        return [
            ("Memory for each server", f"{(megabytes(bot) - before) / 5000 * 1024:.0f} KB", "", "")
        ]


async def terminal() -> list[Row]:
    def milliseconds(*command: str) -> float:
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return (time.perf_counter() - start) * 1e3

    for package in ("bot", "solvers"):  # as pip does, and as Python would unless told not to
        compileall.compile_dir(ROOT / package, quiet=1)
    kibitz = str(Path(sys.executable).with_name("kibitz"))
    solve = (kibitz, "solve", "1 red solid oval, 2 green striped squiggles")
    pairs = [(milliseconds(*solve), milliseconds(sys.executable, "-c", "pass")) for _ in range(30)]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    return [ratio("`kibitz solve`, against `python -c pass`", ours, bare, 10, "ms")]


if __name__ == "__main__":
    parts = {part.__name__: part for part in (cpu, memory, servers, burst, terminal)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of: {', '.join(parts)}")
    rows = [
        row for name in parser.parse_args().parts or parts for row in asyncio.run(parts[name]())
    ]
    print_table(("Work", "Kibitz / floor", "Ratio", "At most"), rows)
