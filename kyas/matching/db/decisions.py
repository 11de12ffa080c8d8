"""Stores decisions. A candidate's earlier ones are kept."""

import time
from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, insert, select, update

from kyas.items import Decision
from kyas.store.serialise import from_json, to_json
from kyas.store.tables.library import decisions

OUTCOMES = ("net-new", "enrich", "supplement", "skip", "defer", "reject")

_OF_CANDIDATE = (decisions.c.candidate_id == bindparam("which"), decisions.c.latest)
_SUPERSEDE = update(decisions).where(*_OF_CANDIDATE).values(latest=False)
_LATEST = select(decisions.c.data).where(*_OF_CANDIDATE)
_ADD = insert(decisions)


def add(db: Connection, job: str, run_id: int, decision: Decision) -> None:
    supersede(db, decision.candidate_id)
    row = {
        "decision_id": decision.decision_id,
        "candidate_id": decision.candidate_id,
        "job": job,
        "run_id": run_id,
        "decided_at": time.time(),
        "latest": True,
        "outcome": decision.outcome,
        "deferral": decision.deferral,
        "decided_by": decision.decided_by,
        "data": to_json(decision),
    }
    db.execute(_ADD, row)


def supersede(db: Connection, candidate_id: str) -> None:
    db.execute(_SUPERSEDE, {"which": candidate_id})


def latest(db: Connection, candidate_id: str) -> Decision | None:
    data = db.scalar(_LATEST, {"which": candidate_id})
    return from_json(Decision, data) if data else None


def history(db: Connection, candidate_id: str) -> list[tuple[float, Decision]]:
    """Return a candidate's decisions with their times, the oldest first."""
    query = select(decisions.c.decided_at, decisions.c.data).filter_by(candidate_id=candidate_id)
    rows = db.execute(query.order_by(decisions.c.id))
    return [(row.decided_at, from_json(Decision, row.data)) for row in rows]


def select_candidates(job: str, **columns: str) -> Select[str]:
    """Select the ids of the candidates whose latest decisions have these values, oldest first."""
    query = select(decisions.c.candidate_id).where(*_current(job)).filter_by(**columns)
    return query.order_by(decisions.c.id)


def unless_waiting_for(query: Select[str], deferral: str) -> Select[str]:
    return query.where(decisions.c.deferral != deferral)


def export(db: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    query = select(decisions.c.job, decisions.c.data).where(*_current(job)).order_by(decisions.c.id)
    for row in db.execute(query.execution_options(yield_per=500)):
        yield row.data | {"job": row.job}


def totals(db: Connection, job: str | None) -> dict[str, int]:
    """Count candidates by the outcome of their latest decision."""
    return dict.fromkeys(OUTCOMES, 0) | _count(db, job, "outcome")


def deferral_reasons(db: Connection, job: str | None) -> dict[str, int]:
    """Count deferred candidates by their reason, the commonest first."""
    return _count(db, job, "deferral")


def deferred(db: Connection, job: str, reason: str) -> list[str]:
    """Return the ids of the candidates that are deferred for this reason."""
    query = select(decisions.c.candidate_id).where(decisions.c.deferral == reason, *_current(job))
    return list(db.scalars(query))


def _count(db: Connection, job: str | None, name: str) -> dict[str, int]:
    column = decisions.c[name]
    query = select(column, func.count()).where(column.is_not(None), *_current(job))
    rows = db.execute(query.group_by(column).order_by(func.count().desc(), column))
    return dict(rows.all())


def _current(job: str | None) -> list[ColumnElement[bool]]:
    return [decisions.c.latest, *([decisions.c.job == job] if job else [])]
