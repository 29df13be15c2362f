"""Keeping the stored streaks true to the days that were solved or excused."""

from collections.abc import Sequence
from datetime import date

from bot.games.daily.calendar import DAY, streak_of
from bot.games.daily.queries import streaks
from bot.games.daily.queries.streaks import Players, Streak
from bot.storage.database import Transaction


async def as_of(transaction: Transaction, players: Players, day: date) -> dict[int, Streak]:
    """Of those who had solved a puzzle by that day."""
    solved = await streaks.solved_days(transaction, players, day)
    excused = await streaks.excused_days(transaction, players, day)
    return {player: streak_of(days, excused[player]) for player, days in solved.items()}


async def recount(transaction: Transaction, players: Players) -> None:
    await streaks.save(transaction, await as_of(transaction, players, date.max))


async def excuse(transaction: Transaction, guild_id: int, days: Sequence[date]) -> None:
    """None of a server's players loses a streak by missing these days."""
    for day in days:
        await streaks.excuse_members(transaction, guild_id, day)
    if days:
        await recount(transaction, streaks.members_on_a_streak(guild_id, min(days) - DAY))
