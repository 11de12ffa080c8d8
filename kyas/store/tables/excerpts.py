"""What the Markdown of a page with records is made from, once its body is dropped."""

from sqlalchemy import Column, Index, LargeBinary, Table, Text

from kyas.store.tables.base import RowId, metadata

excerpts = Table(
    "excerpts",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),  # a packed `Excerpt`
    Index(None, "job", "url", unique=True),
)
