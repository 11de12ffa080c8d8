"""What all workers know about outside services: their health, their cost and their replies."""

from sqlalchemy import JSON, Boolean, Column, Double, Integer, Table, Text

from kyas.store.tables.base import RowId, metadata

provider_health = Table(
    "provider_health",
    metadata,
    Column("provider", Text, primary_key=True),
    Column("failures", Integer, nullable=False),  # in a row; 0 while it is well
    Column("reason", Text),
    Column("retry_at", Double, nullable=False),
    Column("asked_until", Double, nullable=False),  # the provider's own Retry-After
    Column("probe_until", Double, nullable=False),  # one caller is trying it again
)

# Until its call ends, a row holds the most that the call can take.
charges = Table(
    "charges",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("made_at", Double, nullable=False, index=True),
    Column("provider", Text, nullable=False),
    Column("charge_to", Text, nullable=False, index=True),
    Column("tokens", Integer, nullable=False),
    Column("cost", Double),  # null when the provider has no prices
    Column("settled", Boolean, nullable=False),
)

replies = Table(
    "replies",
    metadata,
    Column("request_hash", Text, primary_key=True),
    Column("made_at", Double, nullable=False, index=True),
    Column("data", JSON, nullable=False),
)
