"""Which entries were sent to which publisher."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from kyas.store.tables.base import RowId, metadata

# An entry has a row for each library that it was promoted to. The outbox is no list of its own: it
# is the rows whose `seen_at` is not their entry's `updated_at`.
deliveries = Table(
    "deliveries",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("entry_id", ForeignKey("entries.entry_id"), nullable=False),
    Column("job", Text, nullable=False),
    Column("target", Text, nullable=False),  # the publisher's name and its address
    Column("mode", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("reason", Text),
    Column("revision", Integer, nullable=False),  # grows with each change, so two senders notice
    Column("seen_at", Float),
    Column("not_before", Float, nullable=False),
    Column("released_at", Float),  # when it was counted against a day's trickle
    Column("indexed", Boolean, nullable=False),  # its publisher has finished the batch
    Column("remote_id", Text),
    Column("remote_url", Text),
    Column("ledger", JSON, nullable=False),
    UniqueConstraint("entry_id", "target"),
    Index(None, "job", "target", "id"),
    Index(None, "target", "released_at"),
)
