"""The answers that would lose or replace what a URL gave, until they are judged or confirmed."""

from sqlalchemy import JSON, Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from kyas.store.tables.base import metadata

pending_changes = Table(
    "pending_changes",
    metadata,
    Column("key", LargeBinary, primary_key=True),  # that of its row in `urls`
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("host", Text, nullable=False),  # with whose changes it is judged
    Column("frontier_id", Integer),
    Column("kind", Text, nullable=False),
    Column("cause", Text, nullable=False),
    Column("sketch", LargeBinary),  # of its new text
    Column("same_as", Text, index=True),  # where it redirects
    Column("state", Text, nullable=False),
    Column("is_held", Boolean, nullable=False),
    Column("is_asked_again", Boolean, nullable=False),  # in this round
    Column("since", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    # What is stored if it goes through: an outcome with its columns, or a page
    Column("outcome", Text),
    Column("columns", JSON, nullable=False),
    Column("page", JSON(none_as_null=True)),
    Column("body", LargeBinary),
    Index(None, "job", "state"),
    Index(None, "job", "host", "seen_at"),
)
