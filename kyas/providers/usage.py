"""The health of providers, what their calls cost, and their cached replies."""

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


def health(db: Connection) -> dict[str, Health]:
    rows = db.execute(select(provider_health).order_by(provider_health.c.provider))
    return {row.provider: Health(**row._asdict()) for row in rows}


def set_health(db: Connection, state: Health) -> None:
    put_rows(db, provider_health, [asdict(state)], "provider")


def reserve(
    db: Connection,
    now: float,
    provider: str,
    charge_to: str,
    tokens: int,
    cost: float | None,
) -> int:
    row = insert(charges).values(
        made_at=now, provider=provider, charge_to=charge_to, tokens=tokens, cost=cost, settled=False
    )
    return int(db.execute(row.returning(charges.c.id)).scalar_one())


def finalise(db: Connection, charge_id: int, tokens: int, cost: float | None) -> None:
    charge = update(charges).where(charges.c.id == charge_id)
    db.execute(charge.values(tokens=tokens, cost=cost, settled=True))


def release(db: Connection, charge_id: int) -> None:
    db.execute(delete(charges).where(charges.c.id == charge_id))


def charges_since(db: Connection, since: float) -> Sequence[Any]:
    """Return the charges, oldest first."""
    query = select(charges).where(charges.c.made_at > since).order_by(charges.c.made_at)
    return db.execute(query).all()


def spend_since(db: Connection, since: float) -> Spend:
    return Spend(*db.execute(_SPEND.where(charges.c.made_at > since)).one())


def spend_by_job(db: Connection) -> dict[str | None, Spend]:
    """Sum charges by their candidates' jobs, or else under None."""
    joined = charges.outerjoin(candidates, candidates.c.candidate_id == charges.c.charge_to)
    query = _SPEND.add_columns(candidates.c.job).select_from(joined).group_by(candidates.c.job)
    return {job: Spend(*sums) for *sums, job in db.execute(query)}


def cached_reply(db: Connection, request_hash: str) -> Any:
    return db.scalar(select(replies.c.data).where(replies.c.request_hash == request_hash))


def cache_reply(db: Connection, now: float, request_hash: str, reply: Any) -> None:
    row = {"request_hash": request_hash, "made_at": now, "data": reply}
    put_rows(db, replies, [row], "request_hash")


def forget_replies(db: Connection, before: float) -> None:
    db.execute(delete(replies).where(replies.c.made_at < before))
