"""kill -9 at random moments during concurrent games. Is a move lost, or a game stuck?"""

import argparse
import asyncio
import random
import re
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.loopback import LoopbackDiscord
from tests.support.maumau import next_tap
from tests.support.posted import Posted
from tests.support.process import Host
from tests.support.sets import sets_on
from tests.support.store import Store, opened
from tools.benchmarks.measure import print_table

GAMES = 8


@dataclass
class Player(ABC):
    """Plays one game after another, from what the messages show."""

    discord: LoopbackDiscord
    message: Posted | None = None
    user: int = 0
    taps: int = 0

    async def play(self) -> None:
        while True:
            await self.step()

    @abstractmethod
    async def step(self) -> None: ...

    @abstractmethod
    async def has_lost_a_move(self, store: Store) -> bool:
        """Whether the message shows more than the database holds."""


class Racer(Player):
    async def step(self) -> None:
        self.user = random.randrange(1, 10**9)  # who has no picks left from before a kill
        if self.message is None or "Rematch" in self.message.shown.buttons:
            self.message = await self.discord.ask("set play", user=self.user)
        seen = self.message.shown
        for letter in sets_on(seen)[0]:
            await self.discord.tap(self.message, letter, user=self.user, seen=seen)
            self.taps += 1

    async def has_lost_a_move(self, store: Store) -> bool:
        assert self.message
        game_id = self.message.history[0].buttons["Hint"].split(":")[-1]
        race = (await store.races.load(game_id)).state
        left = re.search(r"(\d+) cards? left", self.message.shown.text)
        return len(race.stock) > int(left[1]) if left else race.ended_at is None


class MauMauPlayer(Player):
    async def step(self) -> None:
        if self.message is None or not self.message.shown.buttons:
            user = random.randrange(1, 10**9)
            table = await self.discord.ask("maumau play", bots=2, user=user)
            await self.discord.tap(table, "Start", user=user)
            await self.discord.until(lambda: "My hand" in table.shown.buttons)
            hand = await self.discord.answer(await self.discord.tap(table, "My hand", user=user))
            self.message, self.user = hand, user
        await self.discord.tap(self.message, next_tap(self.message.shown), user=self.user)
        self.taps += 1

    async def has_lost_a_move(self, store: Store) -> bool:
        assert self.message
        game_id = next(iter(self.message.history[0].buttons.values())).split(":")[2]
        table = (await store.tables.load(game_id)).state
        assert table.deal
        ids = list(self.message.shown.buttons.values())
        return table.deal.step < int(ids[0].split(":")[3]) if ids else not table.is_over


async def goes_on(player: Player) -> bool:
    """Whether playing on changes the message within a few tries."""
    before = player.message and player.message.shown
    for _ in range(3):
        await asyncio.wait_for(player.step(), 10)
        with suppress(TimeoutError):
            await player.discord.until(lambda: player.message and player.message.shown != before, 2)
            return True
    return False


async def main(kills: int, folder: Path) -> None:
    lost = stuck = 0
    url = f"sqlite:///{folder}/kibitz.db"
    async with (
        LoopbackDiscord() as discord,
        Host(discord, folder) as host,
        opened(url) as store,
    ):
        players = [(Racer, MauMauPlayer)[number % 2](discord) for number in range(GAMES)]
        bot = await host.start()
        await asyncio.gather(*map(goes_on, players))
        for _ in range(kills):
            playing = [asyncio.create_task(player.play()) for player in players]
            await asyncio.sleep(random.uniform(0.05, 0.8))
            await bot.kill()
            for task in playing:
                task.cancel()
            await asyncio.gather(*playing, return_exceptions=True)
            lost += sum([await player.has_lost_a_move(store) for player in players])
            bot = await host.start()
            stuck += (await asyncio.gather(*map(goes_on, players))).count(False)
        errors = sum(each.log.count("ERROR") for each in host.started)
    header = ("Kills", "Games at a time", "Taps", "Announced moves lost", "Games stuck", "Errors")
    print_table(header, [(kills, GAMES, sum(each.taps for each in players), lost, stuck, errors)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    with TemporaryDirectory() as temporary:
        asyncio.run(main(parser.parse_args().kills, Path(temporary)))
