"""The time, and what keeps a system clock that jumps from doing harm."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

Clock = Callable[[], float]
"""Seconds since 1970. It is passed down, so that a test can move it."""

SETTLING_SECONDS = 600
"""A system clock that is wrong is taken to be put right within this time."""

_SMALLEST_JUMP = 1


class SteadyClock:
    """The system's time, except that a jump is followed only once it has lasted.

    It has to last for SETTLING_SECONDS, or for as long as the process had been running if that is
    shorter, since a machine's clock is most often wrong just after it has started.
    """

    def __init__(self, system: Clock = time.time, monotonic: Clock = time.monotonic) -> None:
        self._system = system
        self._monotonic = monotonic
        self._started_at = monotonic()
        self._offset = system() - self._started_at
        self._doubted_until: float | None = None

    def __call__(self) -> float:
        now = self._monotonic()
        jump = self._system() - now - self._offset
        if abs(jump) < _SMALLEST_JUMP:
            self._doubted_until = None
        elif self._doubted_until is None:
            wait = min(SETTLING_SECONDS, now - self._started_at)
            self._doubted_until = now + wait
            log.warning("The system's clock jumped by %+.0f s. It is ignored for %d s.", jump, wait)
        if self._doubted_until is None or now >= self._doubted_until:
            self._offset += jump
            self._doubted_until = None
        return now + self._offset


class Stopwatch:
    """A clock that never goes back, for the age of things in memory. It tells no date."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_reading = clock()
        self._elapsed = 0.0

    def __call__(self) -> float:
        reading = self._clock()
        self._elapsed += max(reading - self._last_reading, 0)
        self._last_reading = reading
        return self._elapsed
