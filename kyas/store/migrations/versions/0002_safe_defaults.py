"""Gives the table of paused hosts its name."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _rename_pauses()
    _add_pending_changes()
    _end_index_holds()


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
