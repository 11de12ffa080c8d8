"""Imported collections, and the links between records that describe one thing."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from kyas.store.tables.base import RowId, metadata

# What people made before the first crawl. No stage changes it.
baseline = Table(
    "baseline",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("candidate_id", Text, nullable=False, unique=True),
    Column("job", Text, nullable=False, index=True),
    Column("content_hash", Text, nullable=False),
    Column("subject_id", ForeignKey("subjects.id"), index=True),  # in a job with entries
    Column("profile", JSON),
    Column("data", JSON, nullable=False),
)

# A listing or an entry of the site that a job's baseline mirrors.
mirrored = Table(
    "mirrored",
    metadata,
    Column("job", Text, primary_key=True),
    Column("path", Text, primary_key=True),
    Column("page", Integer),  # of a listing
    Column("card", Text),  # of an entry: a hash of what its listing says of it
    Column("due", Text),  # the depth of the run that wants it read
    Column("problem", Text),
    Column("unimported", JSON(none_as_null=True)),
    Index(None, "job", "page"),
)

# A crawled or imported record of a job with `matching.linkage`.
links = Table(
    "links",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("candidate_id", Text, nullable=False, unique=True),
    Column("job", Text, nullable=False),
    Column("imported", Boolean, nullable=False),
    Column("fields", JSON, nullable=False),  # the values that are compared
    Column("apart", Boolean, nullable=False),  # a person said that it duplicates nothing
    Column("cluster_id", Text, nullable=False),  # the candidate_id of its cluster's first record
    Column("evidence", Text),
    Index(None, "job", "cluster_id"),
)

# Where a word or a value occurs. The fewer holders a term has, the more it proves.
link_terms = Table(
    "link_terms",
    metadata,
    Column("term", BigInteger, primary_key=True),
    Column("holder", BigInteger, primary_key=True),
    Column("link_id", BigInteger, primary_key=True, index=True),
    sqlite_with_rowid=False,
)
