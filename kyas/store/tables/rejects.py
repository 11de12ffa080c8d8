"""Pages that have content and gave no record, for a person to look at."""

from sqlalchemy import Column, Double, LargeBinary, Table, Text

from kyas.store.tables.base import RowId, metadata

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
