"""Search: what has changed, what each target was sent, and the embedded indices."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, Index, Table, Text

from kyas.store.tables.base import RowId, metadata

# A row for each record and entry there ever was. An index has taken in all up to some `serial`.
changes = Table(
    "search_changes",
    metadata,
    Column("key", Text, primary_key=True),  # a candidate_id or an entry_id
    Column("job", Text, nullable=False),
    Column("shape", Text, nullable=False),  # empty for an entry
    Column("page", Text, index=True),  # as in `signals`
    Column("serial", BigInteger, nullable=False, unique=True),
    Index(None, "job", "shape"),
)

signals = Table(
    "search_signals",
    metadata,
    Column("page", Text, primary_key=True),  # a URL, less what spellings of it differ in
    Column("data", JSON, nullable=False),
)

builds = Table(
    "search_builds",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("target", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("build", Text, nullable=False),
    Column("layout", JSON, nullable=False),
    Column("state", Text, nullable=False),
    Column("frozen", Boolean, nullable=False),  # rolled back to
    Column("cursors", JSON, nullable=False),
    Column("created_at", Float, nullable=False),
)

NOW_PRIVATE = "private"  # the `state` of a record that was sent before it became private

ledger = Table(
    "search_ledger",
    metadata,
    Column("build_id", BigInteger, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("parts", JSON, nullable=False),  # the digest of each, by its objectID
    Column("present", Boolean, nullable=False),  # some version of it has arrived
    Column("state", Text),  # null if nothing is left to do
    Column("problem", Text),
    Index(None, "build_id", "state", "present"),
)

# A build of an embedded index. Its full-text table is made with it.
shelves = Table(
    "search_shelves",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("build", Text, nullable=False, unique=True),
    Column("revision", BigInteger, nullable=False),
    Column("next_number", BigInteger, nullable=False),
    Column("records", BigInteger, nullable=False),
    Column("languages", JSON, nullable=False),
    Column("sizes", JSON, nullable=False),  # of each field: its words, and the records with any
)

# Kept narrow, since a searching process reads all of it.
search_columns = Table(
    "search_columns",
    metadata,
    Column("shelf_id", BigInteger, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

search_documents = Table(
    "search_documents",
    metadata,
    Column("shelf_id", BigInteger, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("key", Text, nullable=False),
    Column("counts", Text, nullable=False),
    Column("document", JSON, nullable=False),
    Index(None, "key", "shelf_id", unique=True),
)
