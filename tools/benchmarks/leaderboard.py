"""The daily leaderboards of one server, with 20,000 stored runs and with ten times as many."""

import random
import time
from datetime import date

from bot.games.daily.calendar import DAY
from bot.games.daily.saved import SavedRun
from bot.games.daily.standings import Leaderboard
from bot.storage import tables
from tests.support.store import Store, opened
from tools.benchmarks.databases import run_on_two_databases
from tools.benchmarks.measure import print_table, verdict

TODAY = date(2026, 3, 8)
DAYS, MEMBERS = 20, 100


async def fill(store: Store, runs: int) -> None:
    players, rng = range(1, runs // DAYS + 1), random.Random(0)
    rows = {
        tables.daily_runs: [
            SavedRun(player, TODAY - ago * DAY, None, rng.uniform(30, 600))._asdict()
            for ago in reversed(range(DAYS))
            for player in players
        ],
        tables.daily_members: [
            {"guild_id": p % (len(players) // MEMBERS), "user_id": p} for p in players
        ],
        tables.daily_streaks: [
            {"user_id": player, "last_day": TODAY, "length": DAYS, "longest": DAYS}
            for player in players
        ],
    }
    async with store.database.transaction(seconds=None) as transaction:
        for table, values in rows.items():
            await transaction.execute(table.insert(), values)
        if transaction.dialect.name == "postgresql":  # which it would soon do by itself
            await transaction.exec_driver_sql("ANALYZE")


async def seconds(store: Store, table: Leaderboard) -> float:
    start = time.perf_counter()
    assert len(await store.standings.table(1, table, TODAY)) == MEMBERS
    return time.perf_counter() - start


async def compare(small_url: str, large_url: str) -> None:
    async with opened(small_url) as small, opened(large_url) as large:
        await fill(small, 20_000)
        await fill(large, 200_000)
        rows = []
        for table in Leaderboard:
            pairs = [(await seconds(small, table), await seconds(large, table)) for _ in range(50)]
            few, many = map(min, zip(*pairs, strict=True))
            ratio = f"{many / few:.2f}x, {verdict(many <= 2 * few)}"
            rows.append((table, f"{few * 1e3:.1f} ms", f"{many * 1e3:.1f} ms", ratio))
    print_table(("Leaderboard", "20,000 runs", "200,000 runs", "At most 2x"), rows)


if __name__ == "__main__":
    run_on_two_databases(__doc__, compare)
