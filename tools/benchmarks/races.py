"""Four fast races in one channel, over a realistic network. How soon is each tap seen?"""

import argparse
import asyncio
import random
import re
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.games.race import screens
from bot.ui.double_taps import DoubleTaps
from bot.ui.payload import Payload
from tests.support.loopback import LoopbackDiscord
from tests.support.network import Network
from tests.support.posted import Interaction, Posted
from tests.support.process import Host
from tests.support.sets import sets_on
from tests.support.store import Store, opened
from tools.benchmarks.measure import print_table, verdict

RACES, PLAYERS = 4, 2
MOST_SECONDS = 1.5
_BEATEN = "Someone else took the last set"
_PAUSE = (0.05, 0.4)
"""From seeing one tap's answer to the next tap."""
_DOUBLE_TAP = DoubleTaps().seconds


@dataclass
class Race:
    discord: LoopbackDiscord
    board: Posted
    waits: list[float] = field(default_factory=list)
    clicks: list[Interaction] = field(default_factory=list)

    async def play(self, user: int, until: float) -> None:
        """Taps a true set of the board as it is shown, without a moment's thought."""
        loop, rng = asyncio.get_running_loop(), random.Random(user)
        last = None
        while loop.time() < until and "Rematch" not in (seen := self.board.shown).buttons:
            for letter in rng.choice(sets_on(seen)):
                await asyncio.sleep(_DOUBLE_TAP if letter == last else rng.uniform(*_PAUSE))
                last = letter
                self.clicks.append(
                    click := await self.discord.click(self.board, letter, user=user, seen=seen)
                )
                self.waits.append(await self._seen_at(click) - click.sent_at)

    async def _seen_at(self, click: Interaction) -> float:
        """A rival's claim changes the picks too, which counts only if it overtook the answer."""
        try:
            return await self.discord.until(lambda: self._changed_at(click, ignoring=_BEATEN), 3)
        except TimeoutError:
            return await self.discord.until(lambda: self._changed_at(click))

    def _changed_at(self, click: Interaction, ignoring: str | None = None) -> float | None:
        """When the player's picks next changed. The claim that ends a race shows on the board."""
        private = [m for m in self.discord.messages.values() if m.private and m.asker == click.user]
        changes = [
            time
            for message in private
            for time, shown in zip(message.times, message.history, strict=True)
            if time > click.sent_at and not (ignoring and ignoring in shown.text)
        ]
        has_ended = "Rematch" in self.board.shown.buttons or any(m.deleted for m in private[-1:])
        return min(changes, default=asyncio.get_running_loop().time() if has_ended else None)

    async def shows_what_is_saved(self, store: Store) -> bool:
        game_id = self.board.history[0].buttons["Hint"].split(":")[-1]
        saved = Payload.of(*screens.board(await store.races.load(game_id)))
        assert saved.reply.picture
        scores = re.findall(r"\*\*\d+\*\*|\d+ sets?", "\n".join(saved.reply.reason))
        shown = self.board.shown
        return shown.alt == saved.reply.picture.alt and all(each in shown.text for each in scores)


async def main(seconds: float, folder: Path) -> None:
    network = Network()
    async with (
        LoopbackDiscord(network=network) as discord,
        Host(discord, folder) as host,
        opened(f"sqlite:///{folder}/kibitz.db") as store,
    ):
        bot = await host.start()
        races = [Race(discord, await discord.ask("set play", user=n + 1)) for n in range(RACES)]
        until = asyncio.get_running_loop().time() + seconds
        await asyncio.gather(
            *(
                race.play(10 * n + p, until)
                for n, race in enumerate(races, 1)
                for p in range(PLAYERS)
            )
        )
        await bot.stop()  # which waits for the edits that are under way
        current = sum([await race.shows_what_is_saved(store) for race in races])
    waits = [wait for race in races for wait in race.waits]
    missed = sum(click.acknowledged_after is None for race in races for click in race.clicks)
    rows = [
        ("Taps", len(waits), ""),
        ("Until a player sees their tap, median", f"{median(waits):.2f} s", ""),
        ("The same, at most", f"{max(waits):.2f} s", verdict(max(waits) <= MOST_SECONDS)),
        ("Acknowledgements missed", missed, verdict(not missed)),
        ("Boards that end on the saved state", f"{current} of {RACES}", verdict(current == RACES)),
        ("Answers of 429", network.refusals, ""),
    ]
    print_table(("What", "Measured", "Target"), rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    with TemporaryDirectory() as temporary:
        asyncio.run(main(parser.parse_args().seconds, Path(temporary)))
