"""The daily puzzle: boards, runs, streaks, each server's players, and its daily post."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "daily_boards",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("cards", sa.JSON, nullable=False),
    )
    op.create_table(
        "daily_runs",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("game_id", sa.String(32)),
        sa.Column("seconds", sa.Double),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Index("ix_daily_runs_day_seconds", "day", "seconds"),
    )
    op.create_table(
        "daily_streaks",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("last_day", sa.Date, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("longest", sa.Integer, nullable=False),
    )
    op.create_table(
        "daily_members",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    )
    op.create_table(
        "daily_schedules",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("zone", sa.String(64), nullable=False),
        sa.Column("hour", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("tried_day", sa.Date),
        sa.Column("posted_day", sa.Date),
        sa.Column("was_refused", sa.Boolean, nullable=False),
    )
