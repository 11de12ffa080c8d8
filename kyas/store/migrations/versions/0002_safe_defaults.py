"""Adds what keeps outages, private pages and shared folders from losing or leaking data."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _rename_pauses()
    _add_pending_changes()
    _end_index_holds()
    _add_private_hosts()
    _add_blob_folders()


def _rename_pauses() -> None:
    op.create_table(
        "pauses",
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("asked", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("host", name=op.f("pk_pauses")),
    )
    op.execute("INSERT INTO pauses SELECT host, until, reason, asked FROM holds")
    op.drop_table("holds")


def _add_pending_changes() -> None:
    op.add_column("urls", sa.Column("sketch", sa.LargeBinary()))
    op.create_table(
        "pending_changes",
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("frontier_id", sa.Integer()),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("sketch", sa.LargeBinary()),
        sa.Column("same_as", sa.Text()),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("is_held", sa.Boolean(), nullable=False),
        sa.Column("is_asked_again", sa.Boolean(), nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("outcome", sa.Text()),
        sa.Column("columns", sa.JSON(), nullable=False),
        sa.Column("page", sa.JSON()),
        sa.Column("body", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_pending_changes")),
    )
    for columns in (["same_as"], ["job", "state"], ["job", "host", "seen_at"]):
        op.create_index(f"ix_pending_changes_{'_'.join(columns)}", "pending_changes", columns)


def _end_index_holds() -> None:
    """Have the next update remove what an index kept of records that are gone."""
    op.execute("UPDATE search_ledger SET state = 'failed' WHERE state = 'gone'")
    op.drop_column("search_builds", "settled")


def _add_private_hosts() -> None:
    op.create_table(
        "private_hosts",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("job", "host", name=op.f("pk_private_hosts")),
    )
    for table in ("candidates", "records"):
        op.add_column(table, sa.Column("private", sa.Boolean(), server_default="0", nullable=False))


def _add_blob_folders() -> None:
    table = op.create_table(
        "blob_folders",
        sa.Column("database", sa.Text(), nullable=False),
        sa.Column("folder", sa.Text(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("database", name=op.f("pk_blob_folders")),
    )
    op.bulk_insert(table, [{"database": "", "folder": "", "made_at": time.time()}])
