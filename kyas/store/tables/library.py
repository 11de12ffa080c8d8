"""The library: subjects and their index, the decisions on candidates, and the entries."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from kyas.store.tables.base import RowId, metadata
from kyas.store.vectors import ContentVector

DIMENSIONS = 256

# A subject is in the index from its first candidate on, whether or not it has an entry yet.
subjects = Table(
    "subjects",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("job", Text, nullable=False),
    Column("key", Text, nullable=False),  # the canonical_entity_key
    Column("revision", Integer, nullable=False),  # grows with every change to its members
    Column("content", ContentVector(DIMENSIONS), nullable=False),
    Column("terms", JSON, nullable=False),  # its rows in `postings`
    Column("profile", JSON, nullable=False),
    UniqueConstraint("job", "key"),
)

# Where a name or a word occurs. Category and province are repeated here to narrow the scan.
postings = Table(
    "postings",
    metadata,
    Column("term", BigInteger, primary_key=True),
    Column("category_id", Integer, primary_key=True),
    Column("province_id", Integer, primary_key=True),
    Column("subject_id", BigInteger, primary_key=True),
    sqlite_with_rowid=False,
)

# A candidate's place in the library. The columns from `subject_id` on are set by its decision.
members = Table(
    "members",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("candidate_id", ForeignKey("candidates.candidate_id"), nullable=False, unique=True),
    Column("sketch", LargeBinary, nullable=False),
    Column("profile", JSON, nullable=False),
    Column("subject_id", ForeignKey("subjects.id"), index=True),
    Column("outcome", Text),
    Column("credibility", Float),
    Column("decided", JSON),  # the candidate as it was judged; its page may have changed since
    Column("findings", JSON),
)

decisions = Table(
    "decisions",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("decision_id", Text, nullable=False, unique=True),
    Column("candidate_id", ForeignKey("candidates.candidate_id"), nullable=False, index=True),
    Column("job", Text, nullable=False),
    Column("run_id", ForeignKey("runs.id"), nullable=False),
    Column("decided_at", Float, nullable=False),
    Column("latest", Boolean, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("deferral", Text),
    Column("decided_by", Text, nullable=False),
    Column("data", JSON, nullable=False),
    Index(None, "job", "latest", "outcome"),
    # For the newest under each filter of the decision stream
    Index(None, "job", "id"),
    Index(None, "job", "outcome", "id"),
    Index(None, "job", "decided_by", "id"),
    Index(None, "run_id", "id"),
)

# A withdrawn entry keeps its row, so that its id still leads somewhere.
entries = Table(
    "entries",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("entry_id", Text, nullable=False, unique=True),
    Column("subject_id", ForeignKey("subjects.id"), nullable=False, unique=True),
    Column("job", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    Column("merged_into", ForeignKey("subjects.id")),
    Column("updated_at", Float, nullable=False),
    Column("audit_chance", Float, nullable=False),
    Column("audit_rank", Float, nullable=False),  # below 1 in the audit sample
    Column("data", JSON, nullable=False),
    Index(None, "job", "withdrawn", "mode"),
    Index(None, "job", "audit_rank"),
    Index(None, "job", "id"),
)

# The candidates that an entry was last composed from.
contributions = Table(
    "contributions",
    metadata,
    Column("subject_id", ForeignKey("subjects.id"), primary_key=True),
    Column("candidate_id", ForeignKey("candidates.candidate_id"), primary_key=True, index=True),
)
