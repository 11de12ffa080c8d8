"""Retractions and corrections."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text

from kyas.store.tables.base import metadata

retractions = Table(
    "retractions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("job", Text, nullable=False),
    Column("what", Text, nullable=False),
    Column("reason", Text),
    Column("made_at", Double, nullable=False),
    sqlite_autoincrement=True,  # people name one by its number, so none is used twice
)

# The blocklist of a retraction: a site, a page, or one subject of a page.
bars = Table(
    "bars",
    metadata,
    Column("job", Text, primary_key=True),
    Column("mark", Text, primary_key=True),
    Column("retraction_id", ForeignKey("retractions.id"), primary_key=True, index=True),
)

corrections = Table(
    "corrections",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("subject_id", ForeignKey("subjects.id"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("wrong", Text, nullable=False),
    Column("instead", Text),
    sqlite_autoincrement=True,
)
