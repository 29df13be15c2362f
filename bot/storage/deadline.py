"""The time that one transaction has left."""

import math
import time

from bot.storage.errors import TooSlowError

PATIENCE = 5
"""Seconds that a transaction may take, unless its caller says otherwise."""


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        self.is_set = seconds is not None
        self._end = math.inf if seconds is None else time.monotonic() + seconds

    @property
    def left(self) -> float:
        return self._end - time.monotonic()

    def check(self, reserve: float = 0) -> None:
        if self.left <= reserve:
            raise TooSlowError
