"""What each page has that its site may repeat. A site's template is computed from a sample."""

from sqlalchemy import Boolean, Column, Index, LargeBinary, Table, Text

from kyas.store.tables.base import metadata

page_marks = Table(
    "page_marks",
    metadata,
    Column("key", LargeBinary, primary_key=True),  # as in `urls`; a hash, so its order is random
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("host", Text, nullable=False),
    Column("section", Text, nullable=False),
    Column("marks", LargeBinary, nullable=False),
    Column("repeated", LargeBinary, nullable=False),  # those that it was read without
    Column("is_new", Boolean, nullable=False),  # its host has not been mended since
    Column("keeps_body", Boolean, nullable=False),  # until then
    Index(None, "job", "host", "key"),
    Index(None, "job", "host", "section", "key"),
    Index(None, "job", "is_new", "url"),
)
