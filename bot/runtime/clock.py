"""The time is passed down as a function, so that a test can move it."""

from collections.abc import Callable

Clock = Callable[[], float]
"""`time.time` for dates and what is stored, or `time.monotonic` for the age of what is cached."""
