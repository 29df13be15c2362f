"""How often one user may ask."""

import math

from cachetools import TTLCache

from bot.locales import _
from bot.runtime.clock import Clock
from bot.runtime.errors import BusyError
from solvers.messages import Term

_MOST_USERS = 5000


class RateLimit:
    def __init__(self, most: int, seconds: float, what: Term, clock: Clock) -> None:
        self.most = most
        self._seconds = seconds
        self._what = what
        self._clock = clock
        self._times: TTLCache[int, list[float]] = TTLCache(_MOST_USERS, seconds, clock)

    def spend(self, user_id: int) -> None:
        """A refused attempt does not count, so the wait that is named holds."""
        now = self._clock()
        recent = [time for time in self._times.get(user_id, ()) if time > now - self._seconds]
        if len(recent) >= self.most:
            wait = math.ceil(recent[0] + self._seconds - now)
            raise BusyError(
                _(
                    "Wait {wait} s: the limit is {most} {things} in {seconds:g} s.",
                    wait=wait,
                    most=self.most,
                    things=self._what,
                    seconds=self._seconds,
                )
            )
        self._times[user_id] = [*recent, now]
