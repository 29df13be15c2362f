"""How long one server waits while another is in trouble, on the real process and a slow network."""

import asyncio
import random
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from solvers.sets.game import deal
from solvers.sets.modes import CLASSIC
from tests.support.loopback import LoopbackDiscord
from tests.support.maumau import next_tap
from tests.support.network import Network
from tests.support.payloads import GUILD
from tests.support.posted import Interaction, Posted
from tests.support.process import Host
from tests.support.store import opened
from tools.benchmarks.measure import verdict
from tools.benchmarks.running import Row, cpu_seconds, main, megabytes

OTHER_SERVER = 77 << 22
PLAYERS, DAYS, IDLE_GAMES = 5000, 365, 100_000
_COMMANDS = ("set play", "daily play", "maumau play", "daily leaderboard", "help")
_NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"


async def hung_daily() -> list[Row]:
    async with _hosted() as (discord, host):
        await host.start()
        board = await discord.ask("daily play")
        return await _hang(discord, "a daily run", board, "A", "B")


async def hung_hand() -> list[Row]:
    async with _hosted() as (discord, host):
        await host.start()
        hand = await _hand_against_the_computer(discord)
        return await _hang(discord, "a hand", hand, "Draw", next_tap(hand.shown))


async def _hang(
    discord: LoopbackDiscord, title: str, message: Posted, first: str, second: str
) -> list[Row]:
    """No call with the first tap's token ever returns. The second tap comes a moment later."""

    async def play_on() -> float:
        hung = await discord.click(message, first)
        discord.fail(f"token-{hung.id}", asyncio.Event(), times=99)
        await asyncio.sleep(1.2)
        shown = len(message.history)
        await discord.tap(message, second)
        await discord.until(lambda: len(message.history) > shown, seconds=60)
        return message.times[-1] - hung.sent_at

    playing = asyncio.create_task(play_on())
    beside = await _beside(discord, f"a call that hangs in {title}", playing)
    seconds = playing.result()
    return [
        beside,
        ("Its player goes on", f"{seconds:.2f} s", "", f"10 s: {verdict(seconds <= 10)}"),
    ]


async def deletion() -> list[Row]:
    """After a restart, so that the process knows none of the games' channels."""
    async with _hosted() as (discord, host):
        bot = await host.start()
        boards = [await discord.ask("set play") for _ in range(15)]
        for board in boards:
            await discord.tap(board, "A")
        await bot.stop()
        for interaction in discord.interactions.values():
            interaction.expired = True
        await host.start()
        question = await discord.ask("privacy delete")

        async def delete() -> None:
            await discord.tap(question, "Delete everything")
            await discord.until(lambda: _channel_edits(discord) >= len(boards), seconds=60)

        return [await _beside(discord, "`/privacy delete` of 15 races", delete())]


async def first_runs() -> list[Row]:
    async with _hosted() as (discord, host):
        await host.start()

        async def play() -> None:
            await asyncio.gather(*(discord.ask("daily play", user=n) for n in range(1, 26)))

        return [await _beside(discord, "25 first `/daily play` at once", play())]


async def zone() -> list[Row]:
    async with _hosted() as (discord, host):
        _store_a_year_of_runs(host.folder / "kibitz.db")
        bot = await host.start()
        await bot.logged("Ready")
        discord.managers.add(1)
        before = cpu_seconds(bot)
        asked = await discord.command("daily-setup", timezone="Pacific/Kiritimati", hour=23)
        changing = asyncio.create_task(discord.answer(asked))
        beside = await _beside(discord, f"a change of zone for {PLAYERS:,} players", changing)
        answer = changing.result()
        seconds = answer.times[-1] - asked.sent_at
        cost = f"{cpu_seconds(bot) - before:.1f} s of CPU in all, {megabytes(bot):.0f} MB"
        is_done = "breaks nobody's streak" in answer.shown.text
        return [beside, ("The change itself", f"{seconds:.2f} s; {cost}", "", verdict(is_done))]


async def sweep() -> list[Row]:
    async with _hosted() as (discord, host):
        await _store_idle_games(host.folder / "kibitz.db")
        bot = await host.start(module="tools.benchmarks.sweeping")
        sweeping = bot.logged(f"Removed {IDLE_GAMES} idle games", seconds=120)
        return [await _beside(discord, f"a sweep of {IDLE_GAMES:,} idle games", sweeping)]


async def refusal() -> list[Row]:
    """The table's tokens have expired, and its channel refuses the bot."""
    async with _hosted() as (discord, host):
        await host.start()
        hand = await _hand_against_the_computer(discord)
        for interaction in discord.interactions.values():
            interaction.expired = True
        fault = discord.fail("/api/channels", 403, code=50001, times=1000)

        async def play() -> None:
            for _ in range(4):
                label = "Draw" if "Draw" in hand.shown.buttons else next_tap(hand.shown)
                await discord.tap(hand, label)
                await asyncio.sleep(2)

        beside = await _beside(discord, "a table in a channel that refuses the bot", play())
        refused = 1000 - fault.times
        return [
            beside,
            ("Refused calls in 4 taps", str(refused), "", f"1: {verdict(refused <= 1)}"),
        ]


@asynccontextmanager
async def _hosted() -> AsyncIterator[tuple[LoopbackDiscord, Host]]:
    """The daily boards have been drawn, as in a bot that has been up for a few seconds."""
    with TemporaryDirectory() as folder:
        async with opened(f"sqlite:///{folder}/kibitz.db") as store:
            await store.dailies.draw_ahead()
        async with (
            LoopbackDiscord(network=Network()) as discord,
            Host(discord, Path(folder)) as host,
        ):
            discord.guilds.append(OTHER_SERVER)
            yield discord, host
            for bot in host.started:
                assert "ERROR" not in bot.log, bot.log


async def _beside(discord: LoopbackDiscord, title: str, trouble: Awaitable[object]) -> Row:
    """The other server sends four commands a second while it lasts, and for 3 s at least."""
    going_on = asyncio.gather(trouble, asyncio.sleep(3))
    commands, users = cycle(_COMMANDS), count(10**6)
    asked: list[Interaction] = []
    while not going_on.done():
        asked.append(await discord.command(next(commands), user=next(users), guild=OTHER_SERVER))
        await asyncio.sleep(0.25)
    await going_on
    answers = [await discord.answer(each) for each in asked]
    slowest = max(
        answer.times[0] - each.sent_at for each, answer in zip(asked, answers, strict=True)
    )
    assert not any("can't save" in answer.shown.text for answer in answers)
    measured = f"{slowest:.2f} s, the slowest of {len(asked)}"
    return f"Beside {title}", measured, "", f"1.5 s: {verdict(slowest <= 1.5)}"


async def _hand_against_the_computer(discord: LoopbackDiscord) -> Posted:
    table = await discord.ask("maumau play", bots=1)
    await discord.tap(table, "Start")
    await discord.until(lambda: "My hand" in table.shown.buttons)
    return await discord.answer(await discord.tap(table, "My hand"))


def _channel_edits(discord: LoopbackDiscord) -> int:
    return len({line for line in discord.requests if line.startswith("PATCH /api/channels")})


def _store_a_year_of_runs(file: Path) -> None:
    """Every player's streak runs until yesterday."""
    today = datetime.now(UTC).date().isoformat()
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(
            f"{_NUMBERS} INSERT INTO daily_members SELECT ?, n FROM numbers", (PLAYERS, GUILD)
        )
        database.execute(
            f"{_NUMBERS} INSERT INTO daily_runs SELECT user_id, date(?, -n || ' days'), NULL, 60, "
            "0, 1 FROM daily_members CROSS JOIN numbers",
            (DAYS, today),
        )
        database.execute(
            "INSERT INTO daily_streaks SELECT user_id, date(?, '-1 day'), ?, ? FROM daily_members",
            (today, DAYS, DAYS),
        )


async def _store_idle_games(file: Path) -> None:
    async with opened(f"sqlite:///{file}") as store:
        await store.races.start(deal(CLASSIC, 1, time.time(), random.Random(0)))
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(
            f"{_NUMBERS} INSERT INTO games SELECT hex(randomblob(8)), kind, format, state, 0, 0, n "
            "FROM numbers, (SELECT * FROM games LIMIT 1)",
            (IDLE_GAMES,),
        )
        database.execute("INSERT INTO game_players SELECT id, rowid + 1 FROM games")


if __name__ == "__main__":
    main(__doc__, hung_daily, hung_hand, deletion, first_runs, zone, sweep, refusal)
