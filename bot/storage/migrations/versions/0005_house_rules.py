"""The Mau-Mau rules of a user or a server."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("users", sa.Column("house_rules", sa.JSON))
    op.add_column("servers", sa.Column("house_rules", sa.JSON))
