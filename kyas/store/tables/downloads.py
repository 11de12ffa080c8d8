"""Downloads that are kept so that they need not be repeated."""

from sqlalchemy import BigInteger, Column, Double, Integer, LargeBinary, Table, Text

from kyas.store.tables.base import metadata

robots_files = Table(
    "robots_files",
    metadata,
    Column("host", Text, primary_key=True),
    Column("scheme", Text, primary_key=True),
    Column("fetched_at", Double, nullable=False),
    Column("body", LargeBinary, nullable=False),  # compressed; empty if the host has none
)

# The 200 response to a stalled request, until its page is stored.
late_responses = Table(
    "late_responses",
    metadata,
    Column("url_id", BigInteger, primary_key=True, autoincrement=False),
    Column("round", Integer, nullable=False),
    Column("headers", LargeBinary, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
