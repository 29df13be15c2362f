"""One server's standings after 2,000 games between its members, and after ten times as many."""

import random
import time

from bot.storage import server_records
from tests.support.store import Store, opened
from tools.benchmarks.databases import run_on_two_databases
from tools.benchmarks.measure import print_table, verdict

SERVER, MEMBERS, GAMES_A_WEEK = 1, 100, 1000
WEEK = 7 * 24 * 3600
NOW = 1_772_452_800


async def fill(store: Store, games: int) -> None:
    """Each game is entered as its last move would enter it."""
    rng = random.Random(0)
    async with store.database.transaction(seconds=None) as transaction:
        for game in range(games):
            winner, loser = rng.sample(range(1, MEMBERS + 1), 2)
            has_won, ended_at = {winner: True, loser: False}, NOW - game // GAMES_A_WEEK * WEEK
            await server_records.add(transaction, SERVER, "race", has_won, ended_at)
        if transaction.dialect.name == "postgresql":  # which it would soon do by itself
            await transaction.exec_driver_sql("ANALYZE")


async def seconds(store: Store) -> float:
    start = time.perf_counter()
    async with store.database.transaction() as transaction:
        week = await server_records.week_at(transaction, SERVER, NOW)
        for period in (week, server_records.ALL_TIME):
            assert len(await server_records.totals(transaction, SERVER, "race", period)) == MEMBERS
    return time.perf_counter() - start


async def compare(small_url: str, large_url: str) -> None:
    async with opened(small_url) as small, opened(large_url) as large:
        await fill(small, 2_000)
        await fill(large, 20_000)
        pairs = [(await seconds(small), await seconds(large)) for _ in range(200)]
    few, many = map(min, zip(*pairs, strict=True))
    ratio = f"{many / few:.2f}x, {verdict(many <= 1.2 * few)}"
    row = ("This week and all time", f"{few * 1e3:.1f} ms", f"{many * 1e3:.1f} ms", ratio)
    print_table(("Standings", "2,000 games", "20,000 games", "At most 1.2x"), [row])


if __name__ == "__main__":
    run_on_two_databases(__doc__, compare)
