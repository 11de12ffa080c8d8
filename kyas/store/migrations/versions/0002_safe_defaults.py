"""Gives the table of paused hosts its name."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _rename_pauses()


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
