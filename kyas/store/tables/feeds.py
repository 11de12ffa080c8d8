"""What the feeds of crawls have been given, and the pages that a job without shapes gives them."""

from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from kyas.store.tables.base import RowId, metadata

feeds = Table(
    "feeds",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("since", BigInteger, nullable=False),  # it counts as having all up to this serial
    Column("unfinished", JSON(none_as_null=True)),  # bytes that are being appended to its file
)

# The version of each record that a feed was given last.
feed_records = Table(
    "feed_records",
    metadata,
    Column("feed_id", ForeignKey("feeds.id"), primary_key=True),
    Column("key", Text, primary_key=True),  # as in `search_changes`
    Column("serial", BigInteger, nullable=False),
    Column("digest", Text, nullable=False),
    sqlite_with_rowid=False,
)

kept_pages = Table(
    "kept_pages",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("key", Text, nullable=False, unique=True),  # as in `search_changes`
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),  # for a unit of a PDF, that of the whole file
    Column("data", JSON, nullable=False),
    Index(None, "job", "url"),
)
