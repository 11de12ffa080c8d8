"""Alembic runs this file, on the connection that `kyas.store.schema` has opened and locked."""

from alembic import context

from kyas.store.schema import VERSION_TABLE
from kyas.store.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    version_table=VERSION_TABLE,
)
context.run_migrations()
