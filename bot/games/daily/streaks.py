"""Keeping the stored streaks true to the days that were solved or excused."""

from collections.abc import Sequence
from datetime import date

from bot.games.daily.calendar import DAY, WIDEST_GAP, streak_of
from bot.games.daily.queries import streaks
from bot.games.daily.queries.streaks import Streak
from bot.storage.database import Transaction


async def as_of(transaction: Transaction, player: int, day: date) -> Streak | None:
    """None if the player had solved no puzzle by that day."""
    solved = await streaks.solved_days(transaction, player, day)
    excused = await streaks.excused_days(transaction, player, day)
    return streak_of(solved, excused) if solved else None


async def recount(transaction: Transaction, player: int, today: date) -> None:
    """Without any run that a wrong clock has dated in the future."""
    if streak := await as_of(transaction, player, today + WIDEST_GAP):
        await streaks.save(transaction, player, streak)


async def excuse(transaction: Transaction, guild_id: int, days: Sequence[date]) -> list[int]:
    """None of a server's players loses a streak by missing these days, which follow each other.

    This reads nobody's history. It returns the few players for whom that is not enough, and who
    need a `recount`: having played on in a zone that is ahead, they now get two streaks joined.
    """
    if not days:
        return []
    to_recount = set()
    for day in days:
        to_recount |= await streaks.members_who_skipped(transaction, guild_id, day)
        await streaks.excuse_members(transaction, guild_id, day)
    # Another server may have excused the days that come next.
    day = days[0]
    while await streaks.carry_on(transaction, guild_id, day) or day < days[-1]:
        day += DAY
    return sorted(to_recount)
