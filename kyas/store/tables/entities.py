"""The entity store, which all jobs share. Assertions and the merge log are the record;
`entities` follows from them."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Table, Text

from kyas.store.tables.base import RowId, metadata

# That a page names an entity in a role. The id is also the store's clock.
assertions = Table(
    "assertions",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("entity_id", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("relation", Boolean, nullable=False),
    Column("topics", JSON, nullable=False),
    Column("candidate_id", Text, nullable=False, index=True),
    Column("job", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("run_id", RowId, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    Column("asserted_at", Double, nullable=False),
    Column("superseded_at", Double),  # since when its page no longer says so
    Column("retracted", Boolean, nullable=False),
)

# Retractions may overlap, and each can be lifted.
retracted_assertions = Table(
    "retracted_assertions",
    metadata,
    Column("retraction_id", Integer, primary_key=True),
    Column("assertion_id", ForeignKey("assertions.id"), primary_key=True, index=True),
)

# What was asked for, in order: a person's merge or split, or a use of the rule.
merge_log = Table(
    "merge_log",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("action", Text, nullable=False),
    Column("entity_id", Text, index=True),  # null: the rule, on every name
    Column("other_id", Text, index=True),
    Column("clock", RowId, nullable=False),  # the last assertion at the time
    Column("made_at", Double, nullable=False),
)

# One row a name that has an assertion which is not retracted.
entities = Table(
    "entities",
    metadata,
    Column("entity_id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("key", Text, nullable=False, index=True),  # the name, normalised
    Column("block", Text, index=True),  # a person's first letter and surname
    Column("root_id", Text, nullable=False, index=True),  # its own id unless it is merged
)
