"""A tap that repeats a finished action at once is a slip of the thumb, and does nothing."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import discord
from cachetools import TTLCache

from bot.runtime.clock import Clock
from bot.ui.interactions import button_labels, clicked_message

_MOST_USERS = 1000
"""A tap matters for one second, and the process cannot serve more users than this in one."""


@dataclass
class _Tap:
    custom_id: str | None
    place: tuple[int, str] | None
    """The message's id and the button's label, which stay when a redraw changes the button's id."""
    at: float
    may_repeat: bool = False
    settled: asyncio.Event = field(default_factory=asyncio.Event)

    def is_like(self, other: "_Tap") -> bool:
        is_same_place = self.place is not None and self.place == other.place
        return is_same_place or self.custom_id == other.custom_id


class DoubleTaps:
    def __init__(self, clock: Clock) -> None:
        self.seconds: float = 1
        self._clock = clock
        self._last: TTLCache[int, _Tap] = TTLCache(_MOST_USERS, 60, clock)

    async def is_repeat(self, interaction: discord.Interaction) -> bool:
        tap = self._tap(interaction)
        interaction.extras["tap"] = tap
        last = self._last.get(interaction.user.id)
        if not (last and tap.is_like(last) and tap.at - last.at < self.seconds):
            return False
        await last.settled.wait()
        return not last.may_repeat

    @contextmanager
    def noting(self, interaction: discord.Interaction) -> Iterator[None]:
        """Wrap the handling of a tap that is no repeat. If it fails, it may be tried again."""
        tap: _Tap = interaction.extras["tap"]
        self._last[interaction.user.id] = tap
        try:
            yield
        except BaseException:
            tap.may_repeat = True
            raise
        finally:
            tap.settled.set()

    def _tap(self, interaction: discord.Interaction) -> _Tap:
        message = clicked_message(interaction)
        label = button_labels(message).get(interaction.custom_id or "")
        return _Tap(interaction.custom_id, (message.id, label) if label else None, self._clock())


def allow_repeat(interaction: discord.Interaction) -> None:
    """This tap finished nothing, so the same again means something, such as undoing a pick."""
    tap: _Tap = interaction.extras["tap"]
    tap.may_repeat = True
    tap.settled.set()
