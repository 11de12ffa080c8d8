"""Which hosts give private records."""

from sqlalchemy import Boolean, Column, Table, Text

from kyas.store.tables.base import metadata

# A row for each host that a job has had credentials for, or that its config calls private.
private_hosts = Table(
    "private_hosts",
    metadata,
    Column("job", Text, primary_key=True),
    Column("host", Text, primary_key=True),
    Column("private", Boolean, nullable=False),  # false while its config says `private: false`
)
