"""What belongs to one server: its players' names, its standings, and whom it hides from them."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("game_messages", sa.Column("guild_id", sa.BigInteger))
    op.create_table(
        "server_names",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("name", sa.String(64), nullable=False),
    )
    op.create_table(
        "server_records",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("period", sa.String(10), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
    )
    op.create_table(
        "hidden_members",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    )
    op.create_table(
        "daily_shares",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
    )
