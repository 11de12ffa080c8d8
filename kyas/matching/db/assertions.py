"""Stores what pages said about entities. A row is superseded or retracted, never deleted."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from kyas.matching.db.merges import chunks
from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.tables.entities import assertions, retracted_assertions
from kyas.store.tables.flow import candidates

STANDING = assertions.c.superseded_at.is_(None)  # a retraction also supersedes

# A row about nobody says that a page which once named entities has ceased to, or, from no run,
# that it has gone. Without it, a retraction could not tell which earlier version should stand.
NOBODY = ""
NO_RUN = 0


class Statement(NamedTuple):
    """The fields that distinguish two assertions of one candidate."""

    entity_id: str
    name: str
    role: str
    run_id: int
    fingerprint: str
    content_hash: str


class Origin(NamedTuple):
    id: int
    url: str


_OF_CANDIDATE = assertions.c.candidate_id == bindparam("which")
_RUN = PreparedQuery(
    select(candidates.c.run_id, candidates.c.retracted).where(
        candidates.c.candidate_id == bindparam("which")
    )
)
_STANDING = PreparedQuery(
    select(assertions.c.id, *(assertions.c[field] for field in Statement._fields)).where(
        _OF_CANDIDATE, STANDING
    )
)
_ANY = PreparedQuery(select(assertions.c.id).where(_OF_CANDIDATE))
_SUBJECTS = (assertions.c.candidate_id, assertions.c.entity_id)
_ADD = PreparedUpdate(insert(assertions))
_CHANGE = PreparedUpdate(update(assertions).where(assertions.c.id == bindparam("which")))


def extraction_run(db: Connection, candidate_id: str) -> tuple[int, bool]:
    """Return the run that extracted a candidate, and whether a retraction covers it."""
    [[run_id, retracted]] = _RUN.rows(db, {"which": candidate_id})
    return int(run_id), bool(retracted)


def standing(db: Connection, candidate_id: str) -> dict[Statement, int]:
    rows = _STANDING.rows(db, {"which": candidate_id})
    return {Statement(*row[1:]): row[0] for row in rows}


def has_history(db: Connection, candidate_id: str) -> bool:
    return bool(_ANY.rows(db, {"which": candidate_id}))


def add(db: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    _ADD.execute(db, rows)


def supersede(db: Connection, ids: Iterable[int], at: float | None) -> None:
    """Mark assertions as superseded at a time. With None, they stand again."""
    _CHANGE.execute(db, [{"which": which, "superseded_at": at} for which in ids])


def origins(
    db: Connection, job: str, *, run_id: int | None = None, url_has: str = ""
) -> Iterator[Origin]:
    """Return the ids and URLs of a job's assertions in any state, as retractions may overlap."""
    query = select(*(assertions.c[field] for field in Origin._fields)).filter_by(job=job)
    if run_id is not None:
        query = query.filter_by(run_id=run_id)
    if url_has:
        query = query.where(assertions.c.url.contains(url_has, autoescape=True))
    return (Origin(*row) for row in db.execute(query.execution_options(yield_per=2000)))


def of_candidates(db: Connection, candidate_ids: Iterable[str]) -> list[int]:
    which = (assertions.c.candidate_id.in_(chunk) for chunk in chunks(candidate_ids))
    return [n for chunk in which for n in db.scalars(select(assertions.c.id).where(chunk))]


def unretracted(db: Connection, ids: Iterable[int]) -> int:
    query = select(func.count()).where(~assertions.c.retracted, assertions.c.entity_id != NOBODY)
    among = (query.where(assertions.c.id.in_(chunk)) for chunk in chunks(ids))
    return sum(db.scalar(each) or 0 for each in among)


def retract(db: Connection, retraction_id: int, ids: Collection[int]) -> set[str]:
    """Retract assertions, and return the ids of their entities."""
    ended = func.coalesce(assertions.c.superseded_at, time.time())
    change = update(assertions).values(retracted=True, superseded_at=ended).returning(*_SUBJECTS)
    changed: list[Any] = []
    for chunk in chunks(ids):
        links = [{"retraction_id": retraction_id, "assertion_id": which} for which in chunk]
        db.execute(insert(retracted_assertions), links)
        changed += db.execute(change.where(assertions.c.id.in_(chunk)))
    return _restore_latest(db, changed)


def lift(db: Connection, retraction_id: int) -> set[str]:
    """Undo a retraction, and return the entities of the assertions that no other covers."""
    db.execute(delete(retracted_assertions).filter_by(retraction_id=retraction_id))
    covered = select(retracted_assertions).filter_by(assertion_id=assertions.c.id).exists()
    change = update(assertions).where(assertions.c.retracted, ~covered).values(retracted=False)
    return _restore_latest(db, db.execute(change.returning(*_SUBJECTS)).all())


def first_names(db: Connection, ids: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """Yield the id, kind and earliest spelling of each entity with an unretracted assertion."""
    first = select(func.min(assertions.c.id)).where(~assertions.c.retracted)
    about = select(assertions.c.entity_id, assertions.c.kind, assertions.c.name)
    for chunk in chunks(ids):
        among = first.where(assertions.c.entity_id.in_(chunk)).group_by(assertions.c.entity_id)
        for row in db.execute(about.where(assertions.c.id.in_(among))).all():
            yield row.entity_id, row.kind, row.name


def _restore_latest(db: Connection, changed: Sequence[Any]) -> set[str]:
    """Make each candidate's latest unretracted assertions stand, and return the entity ids."""
    now = time.time()
    about = (assertions.c[name] for name in ("id", "candidate_id", "run_id", "superseded_at"))
    query = select(*about).where(~assertions.c.retracted).order_by(assertions.c.id)
    for chunk in chunks({row.candidate_id for row in changed}):
        histories = defaultdict(list)
        for row in db.execute(query.where(assertions.c.candidate_id.in_(chunk))):
            histories[row.candidate_id].append(row)
        for rows in histories.values():
            ends = {
                row.id: row.superseded_at or inf for row in rows if row.run_id == rows[-1].run_id
            }
            last = {which for which, end in ends.items() if end == max(ends.values())}
            current = {row.id for row in rows if row.superseded_at is None}
            supersede(db, current - last, now)
            supersede(db, last - current, None)
    return {row.entity_id for row in changed} - {NOBODY}
