"""Kept minimal on purpose: a frozen build cannot see what this file imports."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
