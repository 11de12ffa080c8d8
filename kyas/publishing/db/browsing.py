"""Lists stored rows a page at a time, the newest first. Pages end at an id, so none is slow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Select, Table, func, select

from kyas.store.tables.crawl import runs
from kyas.store.tables.flow import candidates, records
from kyas.store.tables.library import decisions, entries, subjects
from kyas.store.tables.reviews import audits, rulings

Rows = Sequence[Any]

_NAME = candidates.c.data["entity_name"].as_string().label("name")
_DECISIONS = select(decisions, _NAME).join(candidates)


@dataclass(frozen=True)
class DecisionFilter:
    job: str | None = None
    outcome: str | None = None
    decided_by: str | None = None
    run_id: int | None = None


def of_runs(db: Connection, job: str | None, before: int | None, limit: int) -> Rows:
    return _newest(db, _filtered(select(runs), runs, job=job), runs, before, limit)


def run(db: Connection, number: int) -> Any:
    return db.execute(select(runs).filter_by(id=number)).first()


def of_decisions(db: Connection, which: DecisionFilter, before: int | None, limit: int) -> Rows:
    return _newest(db, _filtered(_DECISIONS, decisions, **vars(which)), decisions, before, limit)


def decisions_after(db: Connection, which: DecisionFilter, after: int, limit: int) -> Rows:
    """Return later decisions, oldest first. Writers take turns, so no lower id can follow."""
    query = _filtered(_DECISIONS, decisions, **vars(which)).where(decisions.c.id > after)
    return db.execute(query.order_by(decisions.c.id).limit(limit)).all()


def last_decision(db: Connection) -> int:
    return db.scalar(select(func.max(decisions.c.id))) or 0


def decision(db: Connection, decision_id: str) -> Any:
    return db.execute(_DECISIONS.where(decisions.c.decision_id == decision_id)).first()


def of_entries(db: Connection, job: str | None, before: int | None, limit: int) -> Rows:
    # Spelt so that no planner takes the index on `withdrawn`, and then sorts every entry.
    query = _filtered(select(entries), entries, job=job).where(entries.c.withdrawn.is_not(True))
    return _newest(db, query, entries, before, limit)


def entry(db: Connection, entry_id: str) -> Any:
    return db.execute(select(entries).filter_by(entry_id=entry_id)).first()


def entry_ids(db: Connection, job: str, keys: Sequence[str]) -> dict[str, str]:
    """Map the keys of these subjects to the ids of their live entries."""
    query = select(subjects.c.key, entries.c.entry_id)
    query = query.join(entries, entries.c.subject_id == subjects.c.id)
    query = query.where(subjects.c.job == job, subjects.c.key.in_(keys), ~entries.c.withdrawn)
    return dict(db.execute(query).all())


def of_records(db: Connection, job: str | None, before: int | None, limit: int) -> Rows:
    return _newest(db, _filtered(select(records), records, job=job), records, before, limit)


def of_labels(db: Connection, job: str | None, before: int | None, limit: int) -> Rows:
    """Return the labels of candidates. An entry's label is listed once for each of its pages."""
    found = candidates.c
    query = select(found.id, found.candidate_id, found.job, found.url, rulings.c.label)
    query = _filtered(query.join_from(rulings, candidates), rulings, job=job)
    return _newest(db, query, candidates, before, limit)


def label_of(db: Connection, subject_id: int) -> str | None:
    label: str | None = db.scalar(select(audits.c.label).filter_by(subject_id=subject_id))
    return label


def _filtered(query: Any, table: Table, **values: object) -> Any:
    return query.where(*(table.c[name] == v for name, v in values.items() if v is not None))


def _newest(db: Connection, query: Select[Any], by: Table, before: int | None, limit: int) -> Rows:
    if before is not None:
        max_id = 2**31 - 1 if by is runs else 2**63 - 1
        query = query.where(by.c.id < min(before, max_id))
    return db.execute(query.order_by(by.c.id.desc()).limit(limit)).all()
