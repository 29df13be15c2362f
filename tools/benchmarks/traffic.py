"""Random users for a bot on the loopback Discord. No two requests are alike."""

import random

from solvers.maumau.cards import DECK as PLAYING_CARDS
from solvers.sets.cards import DECK
from solvers.sets.names import name
from tests.support.loopback import LoopbackDiscord
from tests.support.maumau import next_tap
from tests.support.messages import Shown
from tests.support.payloads import GUILD
from tests.support.posted import Interaction, Posted
from tests.support.sets import sets_on


class Traffic:
    """Each method makes one interaction, and if it `waits`, returns once that is acknowledged."""

    def __init__(
        self, discord: LoopbackDiscord, seed: int = 0, *, waits: bool = True, guild: int = GUILD
    ) -> None:
        self._guild = guild
        self._waits = waits
        self._discord = discord
        self._rng = random.Random(seed)
        self._board: Posted | None = None
        self._seen: Shown | None = None
        self._picks: list[str] = []
        self._player = 0
        self._hand: Posted | None = None
        self._holder = 0
        self._taps: list[str] = []

    async def command(self, command: str, **options: object) -> Interaction:
        who = {"user": self._someone(), "guild": self._guild}
        asked = await self._discord.command(command, **who | options)
        if self._waits:
            await self._discord.acknowledged(asked)
        return asked

    async def picture(self) -> Interaction:
        return await self.command("picture", text=self._set_cards(2))

    async def third(self) -> Interaction:
        return await self.command("set third", first=self._set_cards(1), second=self._set_cards(1))

    async def find(self) -> Interaction:
        return await self.command("set find", cards=self._set_cards(12))

    async def check(self) -> Interaction:
        table, *hand = (card.code for card in self._rng.sample(PLAYING_CARDS, 6))
        return await self.command("maumau check", table=table, hand=" ".join(hand))

    async def flip(self) -> Interaction:
        fronts, backs = (str(self._rng.choices(range(1, 20), k=5)) for _ in range(2))
        return await self.command("flip solve", fronts=fronts, backs=backs)

    async def mistake(self) -> Interaction:
        return await self.command("solve", text=f"{self._set_cards(3)}, 2 red strpd")

    async def daily(self) -> Interaction:
        return await self.command("daily play")

    async def race_tap(self) -> Interaction:
        """Every third one claims a set."""
        while not self._picks:
            await self._discord.until(
                lambda: not self._board or self._board.shown is not self._seen
            )
            if self._board is None or "Rematch" in self._board.shown.buttons:
                self._board = await self._discord.answer(await self.command("set play"))
            self._seen = self._board.shown
            self._picks, self._player = list(sets_on(self._seen)[0]), self._someone()
        return await self._discord.tap(self._board, self._picks.pop(), user=self._player)

    async def ready_a_claim(self) -> None:
        while len(self._picks) != 1:
            await self.race_tap()

    async def ready_a_hand(self) -> None:
        # A long game would run into the limit on taps, and Draw twice would be a double tap.
        is_over = self._hand is None or not self._hand.shown.buttons or len(self._taps) > 50
        if is_over or (self._hand and [next_tap(self._hand.shown)] == self._taps[-1:]):
            user = self._holder = self._someone()
            table = await self._discord.ask("maumau play", bots=1, user=user)
            await self._discord.tap(table, "Start", user=user)
            await self._discord.until(lambda: "My hand" in table.shown.buttons)
            click = await self._discord.tap(table, "My hand", user=user)
            self._hand, self._taps = await self._discord.answer(click), []

    async def maumau_tap(self) -> Interaction:
        await self.ready_a_hand()
        assert self._hand
        self._taps.append(next_tap(self._hand.shown))
        return await self._discord.tap(self._hand, self._taps[-1], user=self._holder)

    async def anything(self) -> Interaction:
        solving = (self.third, self.find, self.check, self.flip, self.mistake)
        playing = (self.race_tap, self.race_tap, self.maumau_tap, self.maumau_tap, self.daily)
        return await self._rng.choice((*solving, *playing))()

    def _someone(self) -> int:
        return self._rng.randrange(1, 10**9)

    def _set_cards(self, count: int) -> str:
        return ", ".join(map(name, self._rng.sample(DECK, count)))
