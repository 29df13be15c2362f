"""The language that a user or a server has chosen, and that of each board and daily post."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for table in ("users", "servers"):
        op.add_column(table, sa.Column("language", sa.String(16)))
    for table in ("game_messages", "daily_schedules"):
        column = sa.Column("language", sa.String(16), nullable=False, server_default="en")
        op.add_column(table, column)
