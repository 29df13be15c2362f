"""A tap that repeats a finished action at once is a slip of the thumb, and does nothing."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import discord
from cachetools import TTLCache

from bot.clock import Clock


@dataclass
class _Tap:
    custom_id: str | None
    at: float
    may_repeat: bool = False
    settled: asyncio.Event = field(default_factory=asyncio.Event)


class DoubleTaps:
    def __init__(self, clock: Clock) -> None:
        self.seconds: float = 1
        self._clock = clock
        self._last: TTLCache[int, _Tap] = TTLCache(10_000, 60, clock)

    async def is_repeat(self, interaction: discord.Interaction) -> bool:
        last = self._last.get(interaction.user.id)
        if not (last and last.custom_id == interaction.custom_id):
            return False
        if self._clock() - last.at >= self.seconds:
            return False
        await last.settled.wait()
        return not last.may_repeat

    @contextmanager
    def noting(self, interaction: discord.Interaction) -> Iterator[None]:
        """Around the handling of a tap. One that fails may be tried again at once."""
        tap = _Tap(interaction.custom_id, self._clock())
        self._last[interaction.user.id] = interaction.extras["tap"] = tap
        try:
            yield
        except BaseException:
            tap.may_repeat = True
            raise
        finally:
            tap.settled.set()


def allow_repeat(interaction: discord.Interaction) -> None:
    """This tap finished nothing, so the same again means something, such as undoing a pick."""
    tap: _Tap = interaction.extras["tap"]
    tap.may_repeat = True
    tap.settled.set()
