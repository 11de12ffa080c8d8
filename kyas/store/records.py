"""Stores the current records of jobs that write no entries."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, select, update

from kyas.store import changes, privacy
from kyas.store.engines import put_rows
from kyas.store.prepared import PreparedQuery
from kyas.store.tables.flow import candidates, records

_DATA = PreparedQuery(select(records.c.data).where(records.c.candidate_id == bindparam("which")))


def put(
    db: Connection,
    job: str,
    candidate_id: str,
    data: dict[str, Any],
    outline: Sequence[object] = (),
) -> dict[str, Any]:
    """Store a record, and return it as stored: with the field `private` if its candidate is."""
    private = privacy.is_private(db, candidate_id)
    data = data | {"private": True} if private else data
    row = {"candidate_id": candidate_id, "job": job, "data": data, "outline": outline}
    put_rows(db, records, [row | {"private": private}], "candidate_id")
    changes.note(db, job, candidate_id, data.get("url"))
    return data


def get(db: Connection, candidate_id: str) -> dict[str, Any] | None:
    data: dict[str, Any] | None = _DATA.scalar(db, {"which": candidate_id})
    return data


def amend(db: Connection, candidate_id: str, fields: dict[str, Any]) -> None:
    """Change some fields of a record, if it has been published."""
    which = records.c.candidate_id == candidate_id
    data = db.scalar(select(records.c.data).where(which))
    if data is not None:
        db.execute(update(records).where(which).values(data=data | fields))
        changes.touch(db, candidate_id)


def set_private(db: Connection, candidate_id: str, private: bool) -> None:
    """Mark a record or clear its mark, if it has been published."""
    query = select(records.c.data, candidates.c.data["attributes"]).join(candidates)
    which = records.c.candidate_id == candidate_id
    row = db.execute(query.where(which)).first()
    if row is None:
        return
    data, attributes = row
    data.pop("private", None)
    if private:
        data["private"] = True
    elif "private" in attributes:  # a property of the shape has this name too
        data["private"] = attributes["private"]
    db.execute(update(records).where(which).values(data=data, private=private))
    changes.touch(db, candidate_id)


def remove(db: Connection, candidate_id: str) -> None:
    db.execute(delete(records).where(records.c.candidate_id == candidate_id))
    changes.touch(db, candidate_id)


def export(db: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    query = select(records.c.data).order_by(records.c.id)
    if job is not None:
        query = query.where(records.c.job == job)
    yield from db.scalars(query.execution_options(yield_per=200))
