"""Entries, and the candidates that they were composed from."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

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
    """An entry that is not withdrawn, and the candidates that it was composed from."""

    subject_id: int
    entry_id: str
    title: str
    candidate_ids: list[str]


_STANDING = (entries.c.subject_id == bindparam("subject"), ~entries.c.withdrawn)
_GET = select(entries.c.data).where(*_STANDING)
_ADD = insert(entries)
_CHANGE = update(entries).where(entries.c.subject_id == bindparam("subject"))
_WITHDRAW = update(entries).where(*_STANDING).values(withdrawn=True)
_USING = select(contributions.c.subject_id).where(
    contributions.c.candidate_id == bindparam("which")
)
_FORGET = delete(contributions).where(contributions.c.subject_id == bindparam("subject"))
_REMEMBER = insert(contributions)


def get(connection: Connection, subject_id: int) -> Entry | None:
    data = connection.scalar(_GET, {"subject": subject_id})
    return from_json(Entry, data) if data else None


def put(
    connection: Connection, job: str, subject_id: int, entry: Entry, chance: float, rank: float
) -> None:
    """`chance` and `rank` are those of its draw for the audit sample."""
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
    if not connection.execute(_CHANGE, row | {"subject": subject_id}).rowcount:
        connection.execute(_ADD, row)
    changes.note(connection, job, entry.entry_id)


def redraw(
    connection: Connection, subject_id: int, entry: Entry, chance: float, rank: float
) -> None:
    """Store an entry whose text is as it was."""
    values = {"audit_chance": chance, "audit_rank": rank, "data": to_json(entry)}
    connection.execute(_CHANGE, values | {"subject": subject_id})


def stored(connection: Connection, subject_id: int) -> StoredEntry | None:
    """Withdrawn or not."""
    row = connection.execute(select(entries).filter_by(subject_id=subject_id)).first()
    if row is None:
        return None
    entry = from_json(Entry, row.data)
    return StoredEntry(entry, row.withdrawn, row.merged_into, row.audit_chance)


def standing(connection: Connection, job: str) -> list[LiveEntry]:
    title = entries.c.data["title"].as_string()
    query = (
        select(entries.c.subject_id, entries.c.entry_id, title, contributions.c.candidate_id)
        .outerjoin(contributions, contributions.c.subject_id == entries.c.subject_id)
        .where(*_current(job))
        .order_by(entries.c.id, contributions.c.candidate_id)
    )
    found: dict[int, LiveEntry] = {}
    for subject_id, entry_id, name, candidate_id in connection.execute(query):
        entry = found.setdefault(subject_id, LiveEntry(subject_id, entry_id, name, []))
        if candidate_id:
            entry.candidate_ids.append(candidate_id)
    return list(found.values())


def unaudited(job: str) -> Select[int]:
    """The subjects of the audit sample that have no label, in the order in which to give one."""
    labelled = exists().where(audits.c.subject_id == entries.c.subject_id)
    query = select(entries.c.subject_id).where(*_current(job), entries.c.audit_rank < 1, ~labelled)
    return query.order_by(entries.c.audit_rank)


def withdraw(connection: Connection, subject_id: int, merged_into: int | None) -> None:
    values = {"subject": subject_id, "merged_into": merged_into, "updated_at": time.time()}
    for entry_id in connection.scalars(_WITHDRAW.returning(entries.c.entry_id), values).all():
        changes.touch(connection, entry_id)


def using(connection: Connection, candidate_id: str) -> list[int]:
    """The subjects whose entries were composed from a candidate."""
    return list(connection.scalars(_USING, {"which": candidate_id}))


def set_contributors(connection: Connection, subject_id: int, ids: Collection[str]) -> None:
    connection.execute(_FORGET, {"subject": subject_id})
    if ids:
        connection.execute(_REMEMBER, [{"subject_id": subject_id, "candidate_id": i} for i in ids])


def export(connection: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    query = select(entries.c.job, entries.c.data).where(*_current(job)).order_by(entries.c.id)
    for row in connection.execute(query.execution_options(yield_per=500)):
        yield row.data | {"job": row.job}


def totals(connection: Connection, job: str | None) -> dict[str, int]:
    """Entries by mode."""
    query = select(entries.c.mode, func.count()).where(*_current(job)).group_by(entries.c.mode)
    return dict(connection.execute(query).all())


def _current(job: str | None) -> list[ColumnElement[bool]]:
    return [~entries.c.withdrawn, *([entries.c.job == job] if job else [])]
