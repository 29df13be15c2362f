"""The daily puzzle's boards, runs and streaks."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, select, update

from bot.storage.database import Transaction, insert, insert_new
from bot.storage.tables import daily_boards, daily_members, daily_runs


class SavedRun(NamedTuple):
    user_id: int
    day: date
    game_id: str | None = None
    seconds: float | None = None
    """With the penalties. None until the run is finished, and for good if that was too late."""
    misses: int = 0
    ranked: bool = True

    @property
    def is_timed(self) -> bool:
        """A negative time says only that the clock was set back during the run."""
        return self.seconds is not None and self.seconds >= 0


async def board(transaction: Transaction, day: date) -> list[int] | None:
    cards: list[int] | None = await transaction.scalar(
        select(daily_boards.c.cards).where(daily_boards.c.day == day)
    )
    return cards


async def offer_board(transaction: Transaction, day: date, cards: Sequence[int]) -> None:
    """The first board that is offered for a day stays."""
    await insert_new(transaction, daily_boards, {"day": day, "cards": cards})


async def run(transaction: Transaction, user_id: int, day: date) -> SavedRun | None:
    row = (await transaction.execute(select(daily_runs).where(_is_run(user_id, day)))).first()
    return SavedRun(*row) if row else None


async def begin(transaction: Transaction, user_id: int, day: date, game_id: str) -> bool:
    """False if the player has begun this day's run already."""
    statement = insert(transaction, daily_runs).values(SavedRun(user_id, day, game_id)._asdict())
    unless_begun = statement.on_conflict_do_update(
        index_elements=daily_runs.primary_key,
        set_={"game_id": game_id},
        where=daily_runs.c.game_id.is_(None),
    )
    return (await transaction.execute(unless_begun)).rowcount == 1


async def finish(transaction: Transaction, result: SavedRun) -> None:
    ranked = daily_runs.c.ranked if result.ranked else False  # a look at the solution stands
    await transaction.execute(
        update(daily_runs)
        .where(_is_run(result.user_id, result.day))
        .values(seconds=result.seconds, misses=result.misses, ranked=ranked)
    )


async def unrank_unless_finished(transaction: Transaction, user_id: int, day: date) -> None:
    looked = SavedRun(user_id, day, ranked=False)
    await transaction.execute(
        insert(transaction, daily_runs)
        .values(looked._asdict())
        .on_conflict_do_update(
            index_elements=daily_runs.primary_key,
            set_={"ranked": False},
            where=daily_runs.c.seconds.is_(None),
        )
    )


async def finished_runs(transaction: Transaction, user_id: int) -> list[SavedRun]:
    query = select(daily_runs).where(
        daily_runs.c.user_id == user_id, daily_runs.c.seconds.is_not(None)
    )
    return [SavedRun(*row) for row in await transaction.execute(query.order_by(daily_runs.c.day))]


async def add_member(transaction: Transaction, guild_id: int, user_id: int) -> None:
    await insert_new(transaction, daily_members, {"guild_id": guild_id, "user_id": user_id})


def _is_run(user_id: int, day: date) -> ColumnElement[bool]:
    return (daily_runs.c.user_id == user_id) & (daily_runs.c.day == day)
