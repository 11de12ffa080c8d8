"""Stores entries, and which candidates they were composed from."""

import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, exists, func, insert, select, update

from kyas.items import Entry
from kyas.store import changes
from kyas.store.serialise import from_json, to_json
from kyas.store.tables.library import contributions, entries
from kyas.store.tables.reviews import audits


@dataclass(frozen=True)
class StoredEntry:
    entry: Entry
    withdrawn: bool
    merged_into: int | None
    audit_chance: float


@dataclass(frozen=True)
class LiveEntry:
    """Names an entry that is not withdrawn, and the candidates that it was composed from."""

    subject_id: int
    entry_id: str
    title: str
    candidate_ids: list[str]


_LIVE = (entries.c.subject_id == bindparam("subject"), ~entries.c.withdrawn)
_GET = select(entries.c.data).where(*_LIVE)
_ADD = insert(entries)
_CHANGE = update(entries).where(entries.c.subject_id == bindparam("subject"))
_WITHDRAW = update(entries).where(*_LIVE).values(withdrawn=True)
_USING = select(contributions.c.subject_id).filter_by(candidate_id=bindparam("which"))
_CLEAR_CONTRIBUTORS = delete(contributions).where(
    contributions.c.subject_id == bindparam("subject")
)
_ADD_CONTRIBUTORS = insert(contributions)


def get(db: Connection, subject_id: int) -> Entry | None:
    data = db.scalar(_GET, {"subject": subject_id})
    return from_json(Entry, data) if data else None


def put(
    db: Connection, job: str, subject_id: int, entry: Entry, chance: float, rank: float
) -> None:
    """Add or replace a subject's entry. `chance` and `rank` are its draw for the audit sample."""
    row = {
        "entry_id": entry.entry_id,
        "subject_id": subject_id,
        "job": job,
        "mode": entry.mode,
        "withdrawn": False,
        "merged_into": None,
        "updated_at": time.time(),
        "audit_chance": chance,
        "audit_rank": rank,
        "data": to_json(entry),
    }
    if not db.execute(_CHANGE, row | {"subject": subject_id}).rowcount:
        db.execute(_ADD, row)
    changes.note(db, job, entry.entry_id)


def redraw(db: Connection, subject_id: int, entry: Entry, chance: float, rank: float) -> None:
    """Store a new audit draw for an entry whose text has not changed."""
    values = {"audit_chance": chance, "audit_rank": rank, "data": to_json(entry)}
    db.execute(_CHANGE, values | {"subject": subject_id})


def stored(db: Connection, subject_id: int) -> StoredEntry | None:
    """Return a subject's entry, even if it is withdrawn."""
    row = db.execute(select(entries).filter_by(subject_id=subject_id)).first()
    if row is None:
        return None
    entry = from_json(Entry, row.data)
    return StoredEntry(entry, row.withdrawn, row.merged_into, row.audit_chance)


def live(db: Connection, job: str) -> list[LiveEntry]:
    title = entries.c.data["title"].as_string()
    query = (
        select(entries.c.subject_id, entries.c.entry_id, title, contributions.c.candidate_id)
        .outerjoin(contributions, contributions.c.subject_id == entries.c.subject_id)
        .where(*_is_live(job))
        .order_by(entries.c.id, contributions.c.candidate_id)
    )
    found: dict[int, LiveEntry] = {}
    for subject_id, entry_id, name, candidate_id in db.execute(query):
        entry = found.setdefault(subject_id, LiveEntry(subject_id, entry_id, name, []))
        if candidate_id:
            entry.candidate_ids.append(candidate_id)
    return list(found.values())


def unaudited(job: str) -> Select[int]:
    """Build the query for the audit sample's unlabelled subjects, in the order of review."""
    labelled = exists().where(audits.c.subject_id == entries.c.subject_id)
    query = select(entries.c.subject_id).where(*_is_live(job), entries.c.audit_rank < 1, ~labelled)
    return query.order_by(entries.c.audit_rank)


def withdraw(db: Connection, subject_id: int, merged_into: int | None) -> None:
    values = {"subject": subject_id, "merged_into": merged_into, "updated_at": time.time()}
    for entry_id in db.scalars(_WITHDRAW.returning(entries.c.entry_id), values).all():
        changes.touch(db, entry_id)


def using(db: Connection, candidate_id: str) -> list[int]:
    """Return the ids of the subjects whose entries were composed from a candidate."""
    return list(db.scalars(_USING, {"which": candidate_id}))


def set_contributors(db: Connection, subject_id: int, ids: Collection[str]) -> None:
    db.execute(_CLEAR_CONTRIBUTORS, {"subject": subject_id})
    if ids:
        db.execute(_ADD_CONTRIBUTORS, [{"subject_id": subject_id, "candidate_id": i} for i in ids])


def export(db: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    query = select(entries.c.job, entries.c.data).where(*_is_live(job)).order_by(entries.c.id)
    for row in db.execute(query.execution_options(yield_per=500)):
        yield row.data | {"job": row.job}


def totals(db: Connection, job: str | None) -> dict[str, int]:
    query = select(entries.c.mode, func.count()).where(*_is_live(job)).group_by(entries.c.mode)
    return dict(db.execute(query).all())


def _is_live(job: str | None) -> list[Any]:
    return [~entries.c.withdrawn, *([entries.c.job == job] if job else [])]
