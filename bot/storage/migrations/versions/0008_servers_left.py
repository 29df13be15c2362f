"""When the bot left a server, and no more negative times from a clock that was set back."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("servers", sa.Column("left_at", sa.Double))
    op.execute("UPDATE records SET best_alone = NULL WHERE best_alone < 0")
    op.execute("UPDATE records SET best_together = NULL WHERE best_together < 0")
    op.execute("UPDATE daily_runs SET seconds = 0, ranked = false WHERE seconds < 0")
