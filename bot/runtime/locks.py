"""Taking turns by key, such as a game's id or a channel's."""

import asyncio
from datetime import date
from weakref import WeakValueDictionary

Key = str | int | date
"""Never None: all who lack a key would wait for each other."""


class Locks:
    """A first-come, first-served lock for each key, kept only while someone holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Key) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
