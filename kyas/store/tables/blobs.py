"""Where a database's blobs are."""

from sqlalchemy import Column, Double, Table, Text

from kyas.store.tables.base import metadata

# A row for this database, and for each that it is a dump or a file copy of.
blob_folders = Table(
    "blob_folders",
    metadata,
    Column("database", Text, primary_key=True),  # empty for the time before it had a folder
    Column("folder", Text, nullable=False),
    Column("made_at", Double, nullable=False),
)
