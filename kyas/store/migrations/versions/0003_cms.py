"""Gives each database its own folder of blobs."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _add_blob_folders()


def _add_blob_folders() -> None:
    table = op.create_table(
        "blob_folders",
        sa.Column("database", sa.Text(), nullable=False),
        sa.Column("folder", sa.Text(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("database", name=op.f("pk_blob_folders")),
    )
    op.bulk_insert(table, [{"database": "", "folder": "", "made_at": time.time()}])
