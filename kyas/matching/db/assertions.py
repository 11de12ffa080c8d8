"""What pages said about entities. A row is never deleted: it is superseded, or retracted."""

from __future__ import annotations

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
    """All that tells two assertions of one candidate apart."""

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
_READER = PreparedQuery(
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


def reading_of(connection: Connection, candidate_id: str) -> tuple[int, bool]:
    """The run that extracted a candidate, which need not be the one that publishes it, and
    whether a retraction covers it."""
    [[run_id, retracted]] = _READER.rows(connection, {"which": candidate_id})
    return int(run_id), bool(retracted)


def standing(connection: Connection, candidate_id: str) -> dict[Statement, int]:
    rows = _STANDING.rows(connection, {"which": candidate_id})
    return {Statement(*row[1:]): row[0] for row in rows}


def has_history(connection: Connection, candidate_id: str) -> bool:
    return bool(_ANY.rows(connection, {"which": candidate_id}))


def add(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    _ADD.execute(connection, rows)


def supersede(connection: Connection, ids: Iterable[int], at: float | None) -> None:
    """With None, they stand again."""
    _CHANGE.execute(connection, [{"which": which, "superseded_at": at} for which in ids])


def origins(
    connection: Connection, job: str, *, run_id: int | None = None, url_has: str = ""
) -> Iterator[Origin]:
    """Of a job's assertions in any state, since retractions may overlap."""
    query = select(*(assertions.c[field] for field in Origin._fields)).filter_by(job=job)
    if run_id is not None:
        query = query.filter_by(run_id=run_id)
    if url_has:
        query = query.where(assertions.c.url.contains(url_has, autoescape=True))
    return (Origin(*row) for row in connection.execute(query.execution_options(yield_per=2000)))


def of_candidates(connection: Connection, candidate_ids: Iterable[str]) -> list[int]:
    which = (assertions.c.candidate_id.in_(some) for some in chunks(candidate_ids))
    return [n for some in which for n in connection.scalars(select(assertions.c.id).where(some))]


def unretracted(connection: Connection, ids: Iterable[int]) -> int:
    query = select(func.count()).where(~assertions.c.retracted, assertions.c.entity_id != NOBODY)
    among = (query.where(assertions.c.id.in_(some)) for some in chunks(ids))
    return sum(connection.scalar(each) or 0 for each in among)


def retract(connection: Connection, retraction_id: int, ids: Collection[int]) -> set[str]:
    """Returns the entities that they were about."""
    ended = func.coalesce(assertions.c.superseded_at, time.time())
    change = update(assertions).values(retracted=True, superseded_at=ended).returning(*_SUBJECTS)
    changed: list[Any] = []
    for some in chunks(ids):
        links = [{"retraction_id": retraction_id, "assertion_id": which} for which in some]
        connection.execute(insert(retracted_assertions), links)
        changed += connection.execute(change.where(assertions.c.id.in_(some)))
    return _follow(connection, changed)


def lift(connection: Connection, retraction_id: int) -> set[str]:
    """Returns the entities of those that no other retraction covers."""
    connection.execute(delete(retracted_assertions).filter_by(retraction_id=retraction_id))
    covered = select(retracted_assertions).filter_by(assertion_id=assertions.c.id).exists()
    change = update(assertions).where(assertions.c.retracted, ~covered).values(retracted=False)
    return _follow(connection, connection.execute(change.returning(*_SUBJECTS)).all())


def first_names(connection: Connection, ids: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """The id, the kind and the earliest spelling of each that has an unretracted assertion."""
    first = select(func.min(assertions.c.id)).where(~assertions.c.retracted)
    about = select(assertions.c.entity_id, assertions.c.kind, assertions.c.name)
    for some in chunks(ids):
        among = first.where(assertions.c.entity_id.in_(some)).group_by(assertions.c.entity_id)
        for row in connection.execute(about.where(assertions.c.id.in_(among))).all():
            yield row.entity_id, row.kind, row.name


def _follow(connection: Connection, changed: Sequence[Any]) -> set[str]:
    """Of each candidate, let stand what the last run that is not retracted said last."""
    now = time.time()
    about = (assertions.c[name] for name in ("id", "candidate_id", "run_id", "superseded_at"))
    query = select(*about).where(~assertions.c.retracted).order_by(assertions.c.id)
    for some in chunks({row.candidate_id for row in changed}):
        histories = defaultdict(list)
        for row in connection.execute(query.where(assertions.c.candidate_id.in_(some))):
            histories[row.candidate_id].append(row)
        for rows in histories.values():
            ends = {
                row.id: row.superseded_at or inf for row in rows if row.run_id == rows[-1].run_id
            }
            last = {which for which, end in ends.items() if end == max(ends.values())}
            stand = {row.id for row in rows if row.superseded_at is None}
            supersede(connection, stand - last, now)
            supersede(connection, last - stand, None)
    return {row.entity_id for row in changed} - {NOBODY}
