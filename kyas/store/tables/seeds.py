"""How far each seed source has been read, and the batches that it gave."""

from sqlalchemy import (
    JSON,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from kyas.store.tables.base import metadata

# One query to one source. `fingerprint` changes when the source is edited.
seed_queries = Table(
    "seed_queries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("job", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("query", Text, nullable=False),
    Column("category_id", Integer),  # of the coverage gap that it is to fill
    Column("province_id", Integer),
    Column("cursor", JSON(none_as_null=True)),  # null once it is read to its end
    Column("led_by", Integer),  # the batch of its last page, or the one that named it
    UniqueConstraint("job", "source", "fingerprint", "query"),
)

# A batch is one page of an answer. Its seeds, and the references of those, have its id in `urls`.
tranches = Table(
    "tranches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("query_id", ForeignKey("seed_queries.id"), nullable=False),
    Column("added_at", Double, nullable=False),
    Column("offered", Integer, nullable=False),
    Column("size", Integer, nullable=False),  # of those, the seeds that went in
    Index(None, "query_id"),
)
