"""The schema, as the newest migration leaves it. Times are seconds since 1970, in UTC."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    false,
)

metadata = MetaData()

NO_SERVER = 0
"""The `guild_id` of direct messages and group chats, in a column that has to have one."""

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

# Where a game's board is, and its turn ping if it has one.
game_messages = Table(
    "game_messages",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("message_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger),
    Column("ping_id", BigInteger),
    Column("ping_seat", Integer),
    Column("guild_id", BigInteger),
    Column("language", String(16), nullable=False, server_default="en"),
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
    Column("board_text", Boolean, nullable=False, server_default=false()),
    Column("house_rules", JSON(none_as_null=True)),
    Column("language", String(16)),
)

# Names that earlier releases stored without their server. They are exported, and never shown.
names = Table(
    "names",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", String(64), nullable=False),
)

# The display name that a player had when they last played in a server.
server_names = Table(
    "server_names",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("name", String(64), nullable=False),
)

# Totals of the games that people played against each other in a server.
# The period is "all", or the date of a week's Monday.
server_records = Table(
    "server_records",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("period", String(10), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
)

# Whom a server's managers keep out of its standings and posts.
hidden_members = Table(
    "hidden_members",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)

servers = Table(
    "servers",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("colour_blind", Boolean, nullable=False, default=False),
    # Whether the bot has been seen there. A server can install the commands without it.
    Column("had_bot", Boolean, nullable=False, server_default=false()),
    Column("house_rules", JSON(none_as_null=True)),
    Column("language", String(16)),
    # When the bot was first found to be no longer there.
    Column("left_at", Double),
)

daily_boards = Table(
    "daily_boards",
    metadata,
    Column("day", Date, primary_key=True),
    Column("cards", JSON, nullable=False),
)

# A row with no game says that the board was seen. One with no seconds is not finished.
daily_runs = Table(
    "daily_runs",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("game_id", String(32)),
    Column("seconds", Double),
    Column("misses", Integer, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Index("ix_daily_runs_day_seconds", "day", "seconds"),
)

# Where a run has been shared, so that it is posted there only once.
daily_shares = Table(
    "daily_shares",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
)

# Follows from the runs, and is kept so that a leaderboard need not read them all.
daily_streaks = Table(
    "daily_streaks",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("last_day", Date, nullable=False),
    Column("length", Integer, nullable=False),
    Column("longest", Integer, nullable=False),
)

# Days that break no streak, because a server's date jumped over them.
daily_excused_days = Table(
    "daily_excused_days",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("day", Date, primary_key=True),
)

# Who has played or shared in which server. Discord tells a bot no more without a privileged intent.
daily_members = Table(
    "daily_members",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)

daily_schedules = Table(
    "daily_schedules",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("zone", String(64), nullable=False),
    Column("hour", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Column("tried_day", Date),
    Column("posted_day", Date),
    Column("was_refused", Boolean, nullable=False),
    Column("earliest_day", Date),
    Column("language", String(16), nullable=False, server_default="en"),
)
