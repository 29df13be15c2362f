"""The schema, as the newest migration leaves it. Times are seconds since 1970, in UTC."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
)

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("format", Integer, nullable=False),
    Column("state", JSON, nullable=False),
    Column("version", Integer, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("moved_at", Double, nullable=False, index=True),
)

# Whose ids a saved game holds, so that they can be exported and erased.
game_players = Table(
    "game_players",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)

records = Table(
    "records",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("mode", String(16), primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("sets", Integer, nullable=False),
    Column("best_alone", Double),
    Column("best_together", Double),
)

users = Table(
    "users",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("colour_blind", Boolean, nullable=False, default=False),
    Column("turn_pings", Boolean, nullable=False, default=False),
)

servers = Table(
    "servers",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("colour_blind", Boolean, nullable=False, default=False),
)
