"""Stores the long values of points, and the problems in making points."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from kyas.items import Candidate
from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.tables.events import event_bodies, event_problems

_IS_KEPT = PreparedQuery(
    select(event_bodies.c.reference).where(event_bodies.c.reference == bindparam("which"))
)
_KEEP = PreparedUpdate(insert(event_bodies))
_REPORT = insert(event_problems)
_FORGET = PreparedUpdate(
    delete(event_problems).where(event_problems.c.record_id == bindparam("which"))
)


def keep_bodies(db: Connection, bodies: Mapping[str, bytes]) -> None:
    for reference, packed in bodies.items():
        if _IS_KEPT.scalar(db, {"which": reference}) is None:
            _KEEP.execute(db, [{"reference": reference, "packed": packed}])


def body(db: Connection, reference: str) -> bytes | None:
    query = select(event_bodies.c.packed).filter_by(reference=reference)
    packed: bytes | None = db.scalar(query)
    return packed


def report(db: Connection, job: str, record: Candidate, problems: Sequence[str]) -> None:
    """Replace a record's problems with these."""
    _FORGET.execute(db, [{"which": record.candidate_id}])
    about = {"record_id": record.candidate_id, "job": job, "measurement": record.shape}
    for problem in problems:
        db.execute(_REPORT, about | {"url": record.source_url, "problem": problem})


def problems(db: Connection, after: int, limit: int, **columns: str | None) -> Sequence[Any]:
    query = select(event_problems).where(event_problems.c.id > after)
    query = query.filter_by(**{name: value for name, value in columns.items() if value})
    return db.execute(query.order_by(event_problems.c.id).limit(limit)).all()


def problem_totals(db: Connection, job: str) -> dict[str, int]:
    about = (event_problems.c.measurement, event_problems.c.problem)
    query = select(*about, func.count()).filter_by(job=job).group_by(*about).order_by(*about)
    return {f"{name}: {problem}": number for name, problem, number in db.execute(query)}
