"""The real process under a burst, and beside a user who sends all that the limits allow."""

import asyncio
import json
import random
import time
from itertools import cycle, islice, product

from bot.saved.games import Game, new_id
from solvers.sets.cards import DECK
from solvers.sets.game import deal
from solvers.sets.modes import CLASSIC
from solvers.sets.names import name
from tests.support import photos
from tests.support.loopback import LoopbackDiscord
from tests.support.network import Network
from tests.support.posted import Interaction
from tests.support.store import opened
from tools.benchmarks.measure import verdict
from tools.benchmarks.running import FLOOR, KIBITZ, Row, cpu_seconds, cpu_when_idle, main, running
from tools.benchmarks.traffic import Traffic

BURST = 1000
HEAVY_USER = 1


async def burst() -> list[Row]:
    """From 250 servers. The deadline is not enforced, as the test server shares the machine."""
    seconds = {}
    for module, request in ((FLOOR, Traffic.picture), (KIBITZ, Traffic.find)):
        async with running(module, Network(deadline=60)) as (discord, bot, _):
            users = Traffic(discord, waits=False)
            await discord.acknowledged(*[await request(users) for _ in range(20)])
            before = await cpu_when_idle(bot)
            servers = [Traffic(discord, n, waits=False, guild=n << 22) for n in range(1, 251)]
            asked = [await request(users) for users in islice(cycle(servers), BURST)]
            for each in asked:
                await discord.acknowledged(each)
            seconds[module] = cpu_seconds(bot) - before
            slowest = max(each.acknowledged_after or 0 for each in asked)
            if module == KIBITZ:
                answers = [await discord.answer(each) for each in asked]
                in_all = await cpu_when_idle(bot) - before
    ours, floor = seconds[KIBITZ], seconds[FLOOR]
    answered = sum(answer.shown.alt is not None for answer in answers)
    return [
        (
            f"CPU until {BURST:,} `/set find` at once are acknowledged",
            f"{ours:.2f} / {floor:.2f} s",
            f"{ours / floor:.2f}x",
            f"2.5 s: {verdict(ours <= 2.5)}",
        ),
        ("The last acknowledgement", f"{slowest:.2f} s", "", f"3 s: {verdict(slowest <= 3)}"),
        ("Answered", f"{answered:,}, in {in_all:.1f} s of CPU", "", verdict(answered == BURST)),
    ]


async def neighbour() -> list[Row]:
    """All in one channel. Both workers have read a photo before, as in a bot that has been up."""
    rows = []
    for title, requests in _heaviest().items():
        async with running(KIBITZ, Network()) as (discord, _, _):
            users, asked, tables = Traffic(discord, waits=False), [], []
            kinds = cycle((users.third, users.find, users.check, users.flip))
            table = discord.upload("table.jpg", photos.jpeg(photos.table(DECK[:12])))
            for each in [await users.command("solve", file=table) for _ in range(4)]:
                await discord.answer(each)
            flood = asyncio.create_task(_at_the_rate_limit(discord, requests))
            for number in range(80):
                await asyncio.sleep(0.125)
                asked.append(await next(kinds)())
                if number % 20 == 10:
                    tables.append(await users.command("solve", file=table))
            slowest = max([await _answered_after(discord, each) for each in asked])
            for_a_photo = max([await _answered_after(discord, each) for each in tables])
            await flood
        measured = f"{slowest:.2f} s, and {for_a_photo:.2f} s for a photo"
        is_met = max(slowest, for_a_photo) <= 1.5
        rows.append((f"Beside {title}", measured, "", f"1.5 s: {verdict(is_met)}"))
    return rows


def _heaviest() -> dict[str, tuple[str, dict[str, str | bytes]]]:
    """A command and its options. Bytes are sent as a file."""
    numbers, short = list(range(10**8, 10**8 + 10_000)), str([1, 2, 3] * 990).replace(" ", "")
    in_words = "".join(f"card {n}: front {n % 9 + 1} back 5\n" for n in range(1, 10_001))
    decks = "\n".join([json.dumps({"cards": list(map(name, DECK))})] * 50)
    codes = " ".join(map("".join, product("123", "RGP", "FTE", "OWD")))  # short, so not handed over
    return {
        "files of 50 full decks": ("solve", {"file": decks.encode()}),
        "files of 10,000 flip cards": ("solve", {"file": f"{numbers} {numbers}".encode()}),
        "files of flip cards in words": (
            "solve",
            {"file": in_words[:262_000].rpartition("\n")[0].encode()},
        ),
        "`/set find` on whole decks": ("set find", {"cards": codes, "reveal": "all"}),
        "the longest `/flip solve`": ("flip solve", {"fronts": short, "backs": short}),
    }


async def _at_the_rate_limit(
    discord: LoopbackDiscord, request: tuple[str, dict[str, str | bytes]]
) -> None:
    command, options = request
    for _ in range(60):
        given = {
            name: discord.upload("cards.txt", value) if isinstance(value, bytes) else value
            for name, value in options.items()
        }
        await discord.command(command, user=HEAVY_USER, **given)
        await asyncio.sleep(10 / 60)


async def _answered_after(discord: LoopbackDiscord, asked: Interaction) -> float:
    answer = await discord.answer(asked)
    assert answer.shown.alt, answer.shown.text
    return answer.times[-1] - asked.sent_at


async def crowd() -> list[Row]:
    async with running(KIBITZ) as (discord, _, folder):
        async with opened(f"sqlite:///{folder}/kibitz.db") as store:
            races = [deal(CLASSIC, n + 1, time.time(), random.Random(n)) for n in range(10_000)]
            async with store.database.transaction(seconds=None) as transaction:
                for race in races:
                    await store.races.add(transaction, Game(new_id(), race))
        people, requests = [Traffic(discord, seed) for seed in range(200)], []
        for users in people[:50]:
            await users.ready_a_claim()
            requests.append(users.race_tap)
        for users in people[50:100]:
            await users.ready_a_hand()
            requests.append(users.maumau_tap)
        kinds = (Traffic.third, Traffic.find, Traffic.check, Traffic.flip, Traffic.daily)
        requests += (kinds[n % 5].__get__(users) for n, users in enumerate(people[100:]))
        random.Random(0).shuffle(requests)

        photo = discord.upload(
            "table.jpg", photos.jpeg(photos.table(DECK[:12]).resize((4000, 3000)))
        )
        reading = await Traffic(discord, -1000).command("solve", file=photo)
        answered = await asyncio.gather(*(request() for request in requests))
        await discord.answer(reading)
    slowest = max(each.acknowledged_after or 0 for each in answered)
    return [("The slowest of 200 at once", f"{slowest:.2f} s", "", f"3 s: {verdict(slowest < 3)}")]


if __name__ == "__main__":
    main(__doc__, burst, neighbour, crowd)
