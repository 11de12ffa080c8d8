"""Values that are not shown now, and that a retraction, its undoing or a late stage needs."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from kyas.store.tables.base import RowId, metadata

# What a candidate gained from pages that are retracted.
withheld_values = Table(
    "withheld_values",
    metadata,
    Column("candidate_id", ForeignKey("candidates.candidate_id"), primary_key=True),
    Column("attributes", JSON, nullable=False),
    Column("evidence", JSON, nullable=False),
)

# Each state of a point that was ever corrected, oldest first. The columns are those of `events`.
event_versions = Table(
    "event_versions",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("time_ns", BigInteger, nullable=False, index=True),
    Column("series_id", ForeignKey("series.id"), nullable=False),
    Column("fetched", BigInteger, nullable=False),
    Column("run_id", Integer, nullable=False),
    Column("read_by", Integer),
    Column("withdrawn", Boolean, nullable=False),
    Column("data", JSON, nullable=False),
)

retracted_versions = Table(
    "retracted_versions",
    metadata,
    Column("version_id", ForeignKey("event_versions.id"), primary_key=True),
    Column("retraction_id", Integer, primary_key=True, index=True),
)

# Versions of pages that were replaced before they had given their points.
replaced_pages = Table(
    "replaced_pages",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("job", Text, nullable=False, index=True),
    Column("url", Text, nullable=False),
    Column("relevant", Boolean, nullable=False),  # false if the gate had not yet judged it
    Column("headers", JSON, nullable=False),
    Column("packed", LargeBinary, nullable=False),  # the body
    Column("fetches", JSON, nullable=False),  # as in `sightings`
    sqlite_autoincrement=True,  # two workers may read a row, and each deletes it by its id
)
