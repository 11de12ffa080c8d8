"""Entries, and the candidates that they were composed from."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from kyas.items import Entry
from kyas.store.serialise import from_json, to_json
from kyas.store.tables.library import contributions, entries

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


def put(connection: Connection, job: str, subject_id: int, entry: Entry) -> None:
    row = {
        "entry_id": entry.entry_id,
        "subject_id": subject_id,
        "job": job,
        "mode": entry.mode,
        "withdrawn": False,
        "merged_into": None,
        "updated_at": time.time(),
        "data": to_json(entry),
    }
    if not connection.execute(_CHANGE, row | {"subject": subject_id}).rowcount:
        connection.execute(_ADD, row)


def withdraw(connection: Connection, subject_id: int, merged_into: int | None) -> None:
    values = {"subject": subject_id, "merged_into": merged_into, "updated_at": time.time()}
    connection.execute(_WITHDRAW, values)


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
