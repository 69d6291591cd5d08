"""Run by `qwirkle.hosting.migrate`, inside the transaction that holds its lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
