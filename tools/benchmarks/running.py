"""A bot's process on the loopback Discord, and what Linux tells of its cost."""

import argparse
import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.support.loopback import LoopbackDiscord
from tests.support.network import Network
from tests.support.process import BotProcess, Host
from tools.benchmarks.measure import print_table, verdict

FLOOR, KIBITZ = "tools.benchmarks.floor", "tests.support.redirected"
Row = tuple[str, str, str, str]


@asynccontextmanager
async def running(
    module: str, network: Network | None = None
) -> AsyncIterator[tuple[LoopbackDiscord, BotProcess, Path]]:
    with TemporaryDirectory() as folder:
        async with (
            LoopbackDiscord(remember=False, network=network) as discord,
            Host(discord, Path(folder)) as host,
        ):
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


def main(description: str | None, *measures: Callable[[], Coroutine[Any, Any, list[Row]]]) -> None:
    parts = {part.__name__: part for part in measures}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of: {', '.join(parts)}")
    names = parser.parse_args().parts or parts
    rows = [row for name in names for row in asyncio.run(parts[name]())]
    print_table(("Work", "Kibitz / floor", "Ratio", "At most"), rows)
