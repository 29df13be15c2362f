"""What Discord has lately refused in each channel, whatever the bot's permissions there say.

Discord blocks a bot that is refused too often, so what was refused is not tried again for a while.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord
from cachetools import TTLCache

from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

REMEMBERED_FOR = 15 * 60

_MOST_CHANNELS = 2000
_UNKNOWN_CHANNEL = 10003


@dataclass(slots=True)
class Refused:
    """What Discord has refused in one channel."""

    own_requests: bool = False
    """Whether it refused a request that used no interaction's token. Tokens still work."""
    uploads: bool = False

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Wrap a request that uses no token. A refusal is remembered, and raises nothing."""
        try:
            yield
        except discord.HTTPException as error:
            if not (isinstance(error, discord.Forbidden) or error.code == _UNKNOWN_CHANNEL):
                raise
            log.debug("A channel refuses the bot: %s", error)
            self.own_requests = True


class Refusals:
    def __init__(self, clock: Clock) -> None:
        self._channels: TTLCache[int, Refused] = TTLCache(_MOST_CHANNELS, REMEMBERED_FOR, clock)

    def __getitem__(self, channel_id: int | None) -> Refused:
        return self._channels.setdefault(channel_id, Refused()) if channel_id else Refused()
