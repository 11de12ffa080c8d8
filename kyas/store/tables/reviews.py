"""What people said of entries and candidates, and what is needed to learn from it."""

from enum import StrEnum

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Table, Text

from kyas.store.tables.base import metadata

# An entry's label, for the error rate.
audits = Table(
    "audits",
    metadata,
    Column("subject_id", ForeignKey("subjects.id"), primary_key=True),
    Column("job", Text, nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("version", Text, nullable=False),  # a hash of the text that was labelled
    Column("stratum", Text),
    Column("chance", Double),  # with which it was drawn; null outside the sample
    Column("labelled_at", Double, nullable=False),
)

# Whether a candidate may be published. This binds the decide stage, and teaches the gate.
rulings = Table(
    "rulings",
    metadata,
    Column("candidate_id", ForeignKey("candidates.candidate_id"), primary_key=True),
    Column("job", Text, nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    Column("category_id", Integer),
    Column("gate_features", LargeBinary),  # of the version that was labelled
)

# Whether a candidate is about a subject. This binds the decide stage, and teaches the matcher.
pairings = Table(
    "pairings",
    metadata,
    Column("candidate_id", ForeignKey("candidates.candidate_id"), primary_key=True),
    Column("subject_id", ForeignKey("subjects.id"), primary_key=True, index=True),
    Column("job", Text, nullable=False, index=True),
    Column("same", Boolean, nullable=False),
    Column("features", JSON, nullable=False),
)

# What the gate saw of each page that it let through.
gate_features = Table(
    "gate_features",
    metadata,
    Column("job", Text, primary_key=True),
    Column("url", LargeBinary, primary_key=True),  # its key, as in `urls`
    Column("features", LargeBinary, nullable=False),
)


class Label(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    OFF_TOPIC = "off-topic"
    SAME = "same"
    APART = "apart"
