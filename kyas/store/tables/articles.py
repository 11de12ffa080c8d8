"""The pages of articles that are split over several addresses."""

from sqlalchemy import JSON, Boolean, Column, Index, Integer, LargeBinary, Table, Text

from kyas.store.tables.base import metadata

article_pages = Table(
    "article_pages",
    metadata,
    Column("key", LargeBinary, primary_key=True),  # that of its row in `urls`
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("article", LargeBinary, nullable=False, index=True),  # the key of its series
    Column("series", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("is_source", Boolean, nullable=False),  # the article's stored version has its text
    # Only until the article is joined
    Column("page", JSON(none_as_null=True)),
    Column("body", LargeBinary),
    Index(None, "job", "state"),
)
