"""What the rest of the bot needs to know of the daily puzzles that are running."""

from datetime import UTC, date, datetime, timedelta

from sqlalchemy import delete, select

from bot.storage.database import Transaction
from bot.storage.tables import daily_boards, daily_runs, games
from solvers.sets.cards import Card

_MOST_BEHIND_UTC = timedelta(hours=12)
_MOST_AHEAD_OF_UTC = timedelta(hours=14)


def running_days(moment: float) -> list[date]:
    """The two or three dates that it is somewhere on earth, the earliest first."""
    now = datetime.fromtimestamp(moment, UTC)
    return sorted({(now - _MOST_BEHIND_UTC).date(), now.date(), (now + _MOST_AHEAD_OF_UTC).date()})


async def board_of(transaction: Transaction, day: date) -> tuple[Card, ...] | None:
    """None if it has not been drawn."""
    cards = await transaction.scalar(select(daily_boards.c.cards).where(daily_boards.c.day == day))
    return tuple(map(Card, cards)) if cards else None


async def is_run_over(transaction: Transaction, user_id: int, day: date) -> bool:
    run = select(daily_runs.c.game_id).filter_by(user_id=user_id, day=day).scalar_subquery()
    return bool(await transaction.scalar(select(games.c.is_over).where(games.c.id == run)))


async def days_seen(transaction: Transaction, user_id: int, now: float) -> list[date]:
    """The running dates whose board the user has seen."""
    is_running = daily_runs.c.day >= running_days(now)[0]
    query = select(daily_runs.c.day).where(daily_runs.c.user_id == user_id, is_running)
    return list(await transaction.scalars(query))


async def mark_as_seen(transaction: Transaction, user_id: int, day: date) -> None:
    """So that no later run on this board is ranked."""
    seen = {"user_id": user_id, "day": day, "misses": 0, "ranked": False}
    await transaction.execute(daily_runs.insert(), seen)


async def forget_boards_seen(transaction: Transaction, now: float) -> None:
    """Who only saw a board matters no longer than until its date is over."""
    is_over = daily_runs.c.day < running_days(now)[0]
    never_played = daily_runs.c.game_id.is_(None) & daily_runs.c.seconds.is_(None)
    await transaction.execute(delete(daily_runs).where(is_over, never_played))
