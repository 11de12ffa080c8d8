"""What passes through the stages. `stage` names the one that a row waits for, and `reason` says
why that stage could not finish it."""

from sqlalchemy import (
    JSON,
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

# A row lives as long as the page's body does.
pages = Table(
    "pages",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    Column("body_key", Text, nullable=False, unique=True),
    Column("stage", Text),
    Column("reason", Text),
    Column("data", JSON, nullable=False),
    Index(None, "job", "stage", "id"),
    Index(None, "job", "url"),
)

candidates = Table(
    "candidates",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("candidate_id", Text, nullable=False, unique=True),
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("run_id", ForeignKey("runs.id"), nullable=False),
    Column("shape", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    Column("stage", Text),
    Column("reason", Text),
    Column("final", Boolean, nullable=False),  # its verdict stands, so it needs the body no more
    Column("retired", Boolean, nullable=False),  # its page no longer says this
    Column("retracted", Boolean, nullable=False, server_default="0"),  # retired by a person alone
    Column("data", JSON, nullable=False),
    Column("private", Boolean, nullable=False, server_default="0"),  # see `store.privacy`
    Index(None, "job", "stage", "id"),
    Index(None, "job", "url"),
)

# The pages of a candidate's own site that are read to fill it.
visits = Table(
    "visits",
    metadata,
    Column("candidate_id", ForeignKey("candidates.candidate_id"), primary_key=True),
    Column("url_key", LargeBinary, primary_key=True, index=True),
    Column("url", Text, nullable=False),
    Column("home", Boolean, nullable=False),  # only a home page's links are followed
)

records = Table(
    "records",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("candidate_id", ForeignKey("candidates.candidate_id"), nullable=False, unique=True),
    Column("job", Text, nullable=False, index=True),
    Column("data", JSON, nullable=False),
    Column("outline", JSON),  # its candidate's
    Column("private", Boolean, nullable=False, server_default="0"),  # as its candidate was then
)


detections = Table(
    "detections",
    metadata,
    Column("key", LargeBinary, primary_key=True),  # that of its row in `urls`
    Column("data", JSON, nullable=False),
    # Only of a page that tells its path group something
    Column("path_group", Text),
    Column("rank", Integer),
    Index(None, "path_group", "rank"),
)


# A row for each field that fails its shape, or one without a shape for a page that fits none.
rejects = Table(
    "rejects",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("url_key", LargeBinary, nullable=False, index=True),  # as in `urls`
    Column("job", Text, nullable=False, index=True),
    Column("url", Text, nullable=False),
    Column("title", Text),
    Column("shape", Text),
    Column("detection_confidence", Double),
    Column("field", Text),
    Column("reason", Text, nullable=False),
)
