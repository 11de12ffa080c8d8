"""The factory's sessions, and the crawlers that they make."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from kyas.store.tables.base import RowId, metadata

sessions = Table(
    "factory_sessions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("host", Text, nullable=False, index=True),
    Column("run_id", ForeignKey("runs.id")),  # of its latest step on the network
    Column("data", JSON, nullable=False),
)

found = Table(
    "factory_urls",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("session_id", ForeignKey("factory_sessions.id"), nullable=False),
    Column("key", BigInteger, nullable=False),
    Column("url", Text, nullable=False),
    UniqueConstraint("session_id", "key"),
    Index(None, "session_id", "id"),
)

# Sitemaps and feeds, and the pages that were read: for their links or as samples.
fetches = Table(
    "factory_fetches",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("session_id", ForeignKey("factory_sessions.id"), nullable=False),
    Column("role", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("depth", Integer, nullable=False, server_default="0"),
    Column("data", JSON(none_as_null=True)),  # null while it waits
    UniqueConstraint("session_id", "role", "url"),
)

events = Table(
    "factory_events",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("session_id", ForeignKey("factory_sessions.id"), nullable=False),
    Column("at", Double, nullable=False),
    Column("type", Text, nullable=False),
    Column("data", JSON, nullable=False),
    Index(None, "session_id", "id"),
)

crawlers = Table(
    "crawlers",
    metadata,
    Column("id", Text, primary_key=True),  # the site's host, without `www.`
    Column("job", Text, nullable=False),
    Column("job_reference", Text, nullable=False),
    Column("session_id", ForeignKey("factory_sessions.id"), nullable=False),
    Column("status", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("site", JSON, nullable=False),
    Column("blueprints", JSON, nullable=False),
)
