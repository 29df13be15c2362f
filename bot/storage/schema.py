"""Bring a database up to this release's schema, once, however many processes start together."""

import logging
from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import OperationalError

from bot.storage.errors import NewerFormatError

log = logging.getLogger(__name__)

_SCRIPTS = str(Path(__file__).parent / "migrations")
_MIGRATION_LOCK = int.from_bytes(b"kibitz")


def is_newest(connection: Connection) -> bool:
    current = MigrationContext.configure(connection).get_current_revision()
    return current == ScriptDirectory(_SCRIPTS).get_current_head()


def upgrade(connection: Connection, target: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", _SCRIPTS.replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)

    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    current = MigrationContext.configure(connection).get_current_revision()
    if current not in {None, *(script.revision for script in scripts.walk_revisions())}:
        raise NewerFormatError(
            f"The database was written by a newer release of Kibitz (schema {current}). "
            "Upgrade Kibitz, or restore a backup."
        )
    if current != scripts.get_current_head():
        command.upgrade(config, target)
        level = logging.INFO if current else logging.DEBUG  # a new database is no news
        log.log(
            level, "Migrated the database from schema %s to %s", current, scripts.get_current_head()
        )
    connection.commit()
    if connection.dialect.name == "sqlite":  # so that a backup never blocks a move
        with suppress(OperationalError):  # locked by another process, which will do this itself
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
