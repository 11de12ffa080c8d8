"""Records as points in time. Times here are whole milliseconds since the epoch, but `time_ns`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from kyas.store.tables.base import RowId, metadata

# Entities are kept as the pages named them. Merges apply when reading, so a split undoes them.
series = Table(
    "series",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("key", LargeBinary, nullable=False, unique=True),
    Column("job", Text, nullable=False),
    Column("measurement", Text, nullable=False),
    Column("record_id", Text),  # of the record that is observed
    Column("name", Text),  # and its name
    Column("of", Text),  # the tag that goes into the subject
    Column("tags", JSON, nullable=False),
    Column("entities", JSON, nullable=False),  # the ids of those tags that are entities
    Index(None, "job", "measurement"),
)

event_tags = Table(
    "event_tags",
    metadata,
    Column("job", Text, primary_key=True),
    Column("measurement", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("kind", Text, primary_key=True),  # of entity; empty for a plain value
    Column("is_of", Boolean, nullable=False),
    Column("distinct_values", Integer, nullable=False),
)

series_tags = Table(
    "series_tags",
    metadata,
    Column("mark", LargeBinary, primary_key=True),  # a hash of a tag and its value
    Column("series_id", BigInteger, primary_key=True),
    sqlite_with_rowid=False,
)

# No row is deleted. One that changes gets a new `sequence`, so whoever follows hears of it.
events = Table(
    "events",
    metadata,
    Column("sequence", RowId, primary_key=True, autoincrement=False),
    Column("time_ns", BigInteger, nullable=False, unique=True),  # told apart below the millisecond
    Column("series_id", ForeignKey("series.id"), nullable=False),
    Column("record_id", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("fetched", BigInteger, nullable=False),
    Column("run_id", Integer, nullable=False),  # that fetched the page
    Column("read_by", Integer),  # the run that extracted the values
    Column("revision", Integer, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    Column("data", JSON, nullable=False),
    Index(None, "series_id", "time_ns"),
    Index(None, "record_id", "fetched", "time_ns"),
)

retracted_events = Table(
    "retracted_events",
    metadata,
    Column("time_ns", BigInteger, primary_key=True),
    Column("retraction_id", Integer, primary_key=True, index=True),
)

event_bodies = Table(
    "event_bodies",
    metadata,
    Column("reference", Text, primary_key=True),
    Column("packed", LargeBinary, nullable=False),
)

event_problems = Table(
    "event_problems",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("record_id", Text, nullable=False, index=True),
    Column("job", Text, nullable=False, index=True),
    Column("measurement", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("problem", Text, nullable=False),
)

# When the present version of a page was fetched.
sightings = Table(
    "sightings",
    metadata,
    Column("url_key", LargeBinary, primary_key=True),
    Column("content_hash", Text),  # null for a PDF, whose units each have their own
    Column("body_hash", LargeBinary),
    Column("fetches", JSON, nullable=False),  # pairs of a time and a run, oldest first
)

# How far each JetStream stream has been fed.
event_streams = Table(
    "event_streams",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("sent", BigInteger, nullable=False),  # the last `sequence` that it surely has
    Column("unsure_after", BigInteger),  # its own last number before a batch that has not ended
    Column("used_at", Double, nullable=False),
)
