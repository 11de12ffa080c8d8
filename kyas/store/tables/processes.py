"""The state that the processes of one database share."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    bindparam,
    exists,
)

from kyas.store.tables.base import metadata

# When each host may next be asked, by the database's clock.
turns = Table(
    "turns",
    metadata,
    Column("host", Text, primary_key=True),
    Column("next_at", Double, nullable=False),
    Column("run_id", Integer),  # which asked last
    Column("next_run_id", Integer),  # which has waited longest
)

# Each writer's latest commit, for it to look up when the reply to a commit was lost.
receipts = Table(
    "receipts",
    metadata,
    Column("writer", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
)

# While one of these lasts, no body is dropped.
backups = Table(
    "backups",
    metadata,
    Column("token", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)
BACKING_UP = exists().where(backups.c.expires_at > bindparam("now"))

# The outbox: a waiting record has a row while a message in its stage's queue names it.
tickets = Table(
    "tickets",
    metadata,
    Column("stage", Text, primary_key=True),
    Column("record_id", Text, primary_key=True),
    Column("token", Text, nullable=False, unique=True),  # the message's id
    Column("issued_at", Double, nullable=False),
    Column("sent", Boolean, nullable=False),
)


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
