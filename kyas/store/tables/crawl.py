"""Runs, and the URLs that they fetch."""

from enum import IntEnum

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
    literal_column,
)

from kyas.store.tables.base import RowId, metadata


class UrlState(IntEnum):
    WAITING = 0
    LEASED = 1
    DONE = 2
    PARKED = 3  # skipped for now, as a trap, by sampling or for other seeds


jobs = Table(
    "jobs",
    metadata,
    Column("name", Text, primary_key=True),
    Column("reference", Text, nullable=False),  # what finds the job file again
    Column("site_files", JSON, nullable=False),
    Column("domain_files", JSON, nullable=False),
)

runs = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("job", Text, nullable=False),
    Column("command", Text, nullable=False),
    Column("token", Text, nullable=False),  # names the lock file that the process holds
    Column("frontier_id", ForeignKey("frontiers.id")),
    Column("started_at", Double, nullable=False),
    Column("expires_at", Double),  # of the run's leases; null once they are returned
    Column("ended_at", Double),
    Column("end_reason", Text),
    Column("stats", JSON),
)

frontiers = Table(
    "frontiers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("job", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("round", Integer, nullable=False, server_default="1"),  # a re-crawl is a new round
    Column("finished", Boolean, nullable=False, server_default="0"),
    Column("spent", Integer, nullable=False, server_default="0"),
    Column("rules", Text),  # a hash of what decided which links were followed
    UniqueConstraint("job", "name"),
)

queues = Table(
    "queues",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("frontier_id", ForeignKey("frontiers.id"), nullable=False),
    Column("host", Text, nullable=False),
    Column("best", Double),  # the highest priority that waits; null when nothing does
    Column("served_at", Double, nullable=False, server_default="0"),
    Column("seeded", Boolean, nullable=False, server_default="0"),
    Column("spent", Integer, nullable=False, server_default="0"),
    Column("judged", Integer, nullable=False, server_default="0"),
    Column("relevant", Integer, nullable=False, server_default="0"),
    UniqueConstraint("frontier_id", "host"),
)
Index("ix_queues_best", queues.c.frontier_id, queues.c.best.desc(), queues.c.served_at)

pauses = Table(
    "pauses",
    metadata,
    Column("host", Text, primary_key=True),
    Column("until", Double, nullable=False),
    Column("reason", Text, nullable=False),
    Column("asked", Boolean, nullable=False),  # by the host, so the pause outlives the run
)

rendered_hosts = Table(
    "rendered_hosts",
    metadata,
    Column("host", Text, primary_key=True),
    Column("since", Double, nullable=False),
)

urls = Table(
    "urls",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("key", LargeBinary, nullable=False, unique=True),
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    # Its place in a frontier
    Column("queue_id", ForeignKey("queues.id")),
    Column("state", SmallInteger, nullable=False),
    Column("priority", Double, nullable=False, server_default="0"),
    Column("run_id", Integer),
    Column("round", Integer, nullable=False, server_default="0"),
    Column("role", Text, nullable=False, server_default="page"),
    Column("request", LargeBinary),
    Column("progress", JSON(none_as_null=True)),  # retries and redirects so far
    # What is known before it is fetched
    Column("depth", Integer, nullable=False, server_default="0"),
    Column("parent", Text),
    Column("tunnel", Integer, nullable=False, server_default="0"),
    Column("anchor", Text, nullable=False, server_default=""),
    Column("context", Text, nullable=False, server_default=""),
    Column("in_main", Boolean, nullable=False, server_default="1"),
    Column("language", Text),
    Column("prior", Double, nullable=False, server_default="0"),  # its best parent's relevance
    Column("parents", Integer, nullable=False, server_default="0"),
    Column("parent_relevance", Double, nullable=False, server_default="0"),
    Column("modified_at", Double),  # as a sitemap or feed says
    Column("due", Boolean, nullable=False, server_default="0"),  # sampling must not pass it over
    Column("tranche_id", Integer),  # of a seed from a source, and of the references of one
    Column("lead_chain", JSON(none_as_null=True)),
    Column("archived", Text),  # a copy, to be fetched if this URL is dead
    # What came of it
    Column("outcome", Text),
    Column("reason", Text),
    Column("status", SmallInteger),
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("fetched_at", Double),
    Column("relevant", Boolean),
    Column("relevance", Double),
    Column("content_hash", Text),
    Column("same_as", Text),  # the URL that this one redirects to or repeats
    Column("etag", Text),
    Column("last_modified", Text),
    Column("visible_hash", LargeBinary),
    Column("sketch", LargeBinary),  # of its text, to tell an edit from a replacement
    Column("canonical", Text),  # the URL that a read page names, though it is no known copy of it
)

# Spelled out, not bound: a planner uses a partial index only when it can see the value.
IS_WAITING = urls.c.state == literal_column(str(UrlState.WAITING.value))
IS_LEASED = urls.c.state == literal_column(str(UrlState.LEASED.value))
IS_PARKED = urls.c.state == literal_column(str(UrlState.PARKED.value))

for _name, _columns, _where in (
    ("waiting", (urls.c.queue_id, urls.c.priority.desc(), urls.c.id), IS_WAITING),
    ("leased", (urls.c.run_id,), IS_LEASED),
    ("parked", (urls.c.queue_id,), IS_PARKED),
    ("content_hash", (urls.c.content_hash,), urls.c.content_hash.is_not(None)),
    ("tranche", (urls.c.tranche_id,), urls.c.tranche_id.is_not(None)),
    ("archived", (urls.c.queue_id,), urls.c.archived.is_not(None)),
    ("canonical", (urls.c.canonical,), urls.c.canonical.is_not(None)),
    ("same_as", (urls.c.same_as,), urls.c.same_as.is_not(None)),
):
    Index(f"ix_urls_{_name}", *_columns, sqlite_where=_where, postgresql_where=_where)

models = Table(
    "models",
    metadata,
    Column("job", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)
