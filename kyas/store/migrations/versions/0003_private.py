"""Adds the private hosts, and marks the candidates and records that come from them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "private_hosts",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("job", "host", name=op.f("pk_private_hosts")),
    )
    for table in ("candidates", "records"):
        op.add_column(table, sa.Column("private", sa.Boolean(), server_default="0", nullable=False))
