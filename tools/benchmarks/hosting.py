"""What the real process costs, beside a bare discord.py bot in the same run. For Linux."""

import asyncio
import compileall
import random
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from tests.support import payloads
from tests.support.process import ROOT
from tools.benchmarks.running import (
    FLOOR,
    KIBITZ,
    Row,
    cpu_when_idle,
    main,
    megabytes,
    ratio,
    running,
)
from tools.benchmarks.traffic import Traffic

AT_A_TIME = 20


async def cpu() -> list[Row]:
    """The kinds take turns in short rounds, so that a busy moment slows them all alike.

    Their order is random, since whichever follows the floor finds the processor's caches cold.
    """
    async with running(FLOOR) as (bare, floor, _), running(KIBITZ) as (discord, bot, _):
        crowds = {
            process: [Traffic(its_discord, seed) for seed in range(AT_A_TIME)]
            for process, its_discord in ((floor, bare), (bot, discord))
        }
        work = {
            "floor": (floor, None, Traffic.picture, 0),
            "`/set third`": (bot, None, Traffic.third, 3),
            "`/maumau check`": (bot, None, Traffic.check, 3),
            "`/flip solve`": (bot, None, Traffic.flip, 3),
            "`/set find`, 12 cards": (bot, None, Traffic.find, 8),
            "a race tap that claims a set": (bot, Traffic.ready_a_claim, Traffic.race_tap, 15),
            "a Mau-Mau tap": (bot, Traffic.ready_a_hand, Traffic.maumau_tap, 15),
        }
        times = defaultdict(list)
        for _ in range(60):
            for title, (process, prepare, request, _) in random.sample([*work.items()], len(work)):
                if prepare:
                    await asyncio.gather(*map(prepare, crowds[process]))
                before = await cpu_when_idle(process)
                await asyncio.gather(*map(request, crowds[process]))
                times[title].append((await cpu_when_idle(process) - before) / AT_A_TIME * 1e3)
    each = {title: statistics.median(rounds[10:]) for title, rounds in times.items()}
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
    main(__doc__, cpu, memory, servers, terminal)
