from collections.abc import Callable

Clock = Callable[[], float]
"""Seconds since 1970. It is passed down, so that a test can move it."""
