"""The health of providers, what their calls cost, and their cached replies."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from kyas.store.engines import put_rows
from kyas.store.tables.flow import candidates
from kyas.store.tables.providers import charges, provider_health, replies


@dataclass(frozen=True)
class Health:
    provider: str
    failures: int = 0
    reason: str | None = None
    retry_at: float = 0.0
    asked_until: float = 0.0
    probe_until: float = 0.0


@dataclass(frozen=True)
class Spend:
    calls: int = 0
    tokens: int = 0
    cost: float = 0.0
    unpriced_tokens: int = 0  # the part of `tokens` that `cost` leaves out


_SPEND = select(
    func.count(),
    func.coalesce(func.sum(charges.c.tokens), 0),
    func.coalesce(func.sum(charges.c.cost), 0.0),
    func.coalesce(func.sum(charges.c.tokens).filter(charges.c.cost.is_(None)), 0),
)


def health(connection: Connection) -> dict[str, Health]:
    """Every provider that was ever configured, by its name."""
    rows = connection.execute(select(provider_health).order_by(provider_health.c.provider))
    return {row.provider: Health(**row._asdict()) for row in rows}


def set_health(connection: Connection, state: Health) -> None:
    put_rows(connection, provider_health, [asdict(state)], "provider")


def reserve(
    connection: Connection,
    now: float,
    provider: str,
    charge_to: str,
    tokens: int,
    cost: float | None,
) -> int:
    row = insert(charges).values(
        made_at=now, provider=provider, charge_to=charge_to, tokens=tokens, cost=cost, settled=False
    )
    return int(connection.execute(row.returning(charges.c.id)).scalar_one())


def settle(connection: Connection, charge_id: int, tokens: int, cost: float | None) -> None:
    charge = update(charges).where(charges.c.id == charge_id)
    connection.execute(charge.values(tokens=tokens, cost=cost, settled=True))


def release(connection: Connection, charge_id: int) -> None:
    connection.execute(delete(charges).where(charges.c.id == charge_id))


def charges_since(connection: Connection, since: float) -> Sequence[Any]:
    """Oldest first."""
    query = select(charges).where(charges.c.made_at > since).order_by(charges.c.made_at)
    return connection.execute(query).all()


def spend_since(connection: Connection, since: float) -> Spend:
    return Spend(*connection.execute(_SPEND.where(charges.c.made_at > since)).one())


def spend_by_job(connection: Connection) -> dict[str | None, Spend]:
    """A charge belongs to the job of the candidate that it names, or else to None."""
    joined = charges.outerjoin(candidates, candidates.c.candidate_id == charges.c.charge_to)
    query = _SPEND.add_columns(candidates.c.job).select_from(joined).group_by(candidates.c.job)
    return {job: Spend(*sums) for *sums, job in connection.execute(query)}


def cached_reply(connection: Connection, request_hash: str) -> Any:
    return connection.scalar(select(replies.c.data).where(replies.c.request_hash == request_hash))


def cache_reply(connection: Connection, now: float, request_hash: str, reply: Any) -> None:
    row = {"request_hash": request_hash, "made_at": now, "data": reply}
    put_rows(connection, replies, [row], "request_hash")


def forget_replies(connection: Connection, before: float) -> None:
    connection.execute(delete(replies).where(replies.c.made_at < before))
