"""Kibitz solves a running daily puzzle only in private, and only for those who have finished it."""

from collections.abc import Sequence
from datetime import date

from cachetools import TTLCache

from bot.client import Kibitz
from bot.locales import _
from bot.storage import dailies
from bot.storage.errors import StorageError
from solvers.errors import MoveError
from solvers.sets.board import Board
from solvers.sets.cards import Card

_FEWEST_CARDS = 8
"""Of twelve. A random board shares so many with a daily less than once in 10,000."""
_CACHE_SECONDS = 3600


class Spoilers:
    def __init__(self, bot: Kibitz) -> None:
        self._database = bot.database
        self._clock = bot.clock
        self._boards: TTLCache[date, Sequence[Card]] = TTLCache(4, _CACHE_SECONDS, bot.monotonic)

    async def is_a_daily(self, boards: Sequence[Board], user_id: int) -> bool:
        """Whether the answer has to be private. Raises if the user may not have it at all."""
        boards = [board for board in boards if len(board.cards) >= _FEWEST_CARDS]
        if not boards:
            return False
        try:
            running = await self._running_boards()
        except StorageError:
            return True  # any board may be the daily's
        days = [
            day for day, daily in running.items() if any(_is_like(each, daily) for each in boards)
        ]
        for day in days:
            async with self._database.transaction() as transaction:
                is_over = await dailies.is_run_over(transaction, user_id, day)
            if not is_over:
                raise MoveError(
                    _("That looks like a daily puzzle. For help with it, tap Hint in /daily play.")
                )
        return bool(days)

    async def _running_boards(self) -> dict[date, Sequence[Card]]:
        days = dailies.running_days(self._clock())
        known = {day: cards for day in days if (cards := self._boards.get(day))}
        if missing := [day for day in days if day not in known]:
            async with self._database.transaction() as transaction:
                for day in missing:
                    if cards := await dailies.board_of(transaction, day):
                        known[day] = self._boards[day] = cards
        return known


def _is_like(board: Board, daily: Sequence[Card]) -> bool:
    shared = len(set(board.cards) & set(daily))
    return shared >= _FEWEST_CARDS and 3 * shared >= 2 * len(board.cards)
