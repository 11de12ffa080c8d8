"""PDFs, and the units that they were split into."""

from sqlalchemy import JSON, Boolean, Column, Index, Integer, Table, Text

from kyas.store.tables.base import RowId, metadata

# A row lives as long as the file does.
pdfs = Table(
    "pdfs",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    Column("body_key", Text, nullable=False, unique=True),
    Column("stage", Text),
    Column("reason", Text),
    Column("units_done", Integer, nullable=False),
    Column("kept", Boolean, nullable=False),  # it gave an entry or a record, when last looked at
    Column("provenance", JSON, nullable=False),
    Index(None, "job", "stage", "id"),
    Index(None, "job", "url"),
)

# Elsewhere a unit is a page like any other, known by its own URL.
units = Table(
    "units",
    metadata,
    Column("job", Text, primary_key=True),
    Column("url", Text, primary_key=True),
    Column("pdf_url", Text, nullable=False),
    Column("pdf_hash", Text),  # of the version that last gave it; null while that is split again
    Index(None, "job", "pdf_url"),
)
