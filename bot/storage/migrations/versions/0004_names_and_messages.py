"""Players' names, where a game's messages are, and what a change of time zone must not cost."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("game_messages", sa.Column("channel_id", sa.BigInteger))
    op.add_column("game_messages", sa.Column("ping_id", sa.BigInteger))
    op.add_column("game_messages", sa.Column("ping_seat", sa.Integer))
    op.add_column("users", _switch("board_text"))
    op.add_column("servers", _switch("had_bot"))
    op.add_column("daily_schedules", sa.Column("earliest_day", sa.Date))
    op.create_table(
        "names",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("name", sa.String(64), nullable=False),
    )
    op.create_table(
        "daily_excused_days",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
    )


def _switch(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
