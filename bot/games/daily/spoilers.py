"""A daily's board is private while its date runs anywhere, and help with it counts as its hint."""

from dataclasses import dataclass
from datetime import date

from bot.games.daily.calendar import running_days
from bot.games.daily.runs import Runs
from bot.locales import _
from bot.locales.catalogue import format_date
from bot.runtime.clock import Clock
from bot.spoilers import Cost, Disclosure, Spoiler, Told
from bot.storage.errors import StorageError
from solvers.errors import MoveError
from solvers.sets.likeness import is_exactly, resembles


@dataclass(frozen=True, slots=True)
class _DailySpoiler:
    runs: Runs
    day: date
    is_a_hint: bool

    @property
    def why_private(self) -> str:
        return _("Only you see this, since it looks like a daily puzzle that is still running.")

    async def cost_for(self, user_id: int) -> Cost | None:
        try:
            if not (self.is_a_hint and await self.runs.can_be_ranked(user_id, self.day)):
                return None
        except StorageError as error:
            refusal = _(
                "This looks like a daily puzzle, and I can't count a hint for it while my database "
                "is down. Try again soon."
            )
            raise MoveError(refusal) from error
        consequence = _(
            "This looks like the daily puzzle of {day}, so my answer counts as its hint. Your run "
            "will not be ranked, even if you start it later. It still counts for your streak.",
            day=format_date(self.day, "MMMMd"),
        )
        return Cost(_("Take a hint for the daily puzzle?"), consequence, _("Take a hint"))

    async def charge(self, user_id: int) -> None:
        await self.runs.reveal(user_id, self.day)


def daily_spoilers(runs: Runs, clock: Clock, disclosure: Disclosure) -> list[Spoiler]:
    board, told = disclosure
    spoilers: list[Spoiler] = []
    for day in running_days(clock()):
        cards = runs.known_boards.get(day)
        if cards and resembles(board, cards):
            # The daily tells its own count. With a card left out, the count tells of that card.
            is_news = told is Told.COUNT and not is_exactly(board, cards)
            spoilers.append(_DailySpoiler(runs, day, is_a_hint=is_news or told is Told.SETS))
    return spoilers
