"""The content domain that each page was last taken for, and why."""

from sqlalchemy import JSON, Column, Index, Integer, LargeBinary, Table, Text

from kyas.store.tables.base import metadata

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
