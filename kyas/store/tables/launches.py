"""The crawls that Scrapyd started, and how each ended."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text

from kyas.store.tables.base import metadata

launches = Table(
    "launches",
    metadata,
    Column("scrapyd_job", Text, primary_key=True),
    Column("spider", Text, nullable=False),
    Column("version", Text),  # of the egg, if one was asked for
    Column("run_id", ForeignKey("runs.id")),  # null if it failed before it had a run
    Column("noted_at", Double, nullable=False),
    Column("exit_status", Integer),  # null while it runs, and once it is killed
    Column("error", Text),
)
