"""Alembic runs this file, on the connection and inside the transaction of `schema.upgrade`."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
