"""The current records of jobs that write no entries."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, delete, select, update

from kyas.store.engines import upsert
from kyas.store.tables.flow import records


def put(connection: Connection, job: str, candidate_id: str, data: dict[str, Any]) -> None:
    insert = upsert(connection, records)
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=["candidate_id"], set_={"data": insert.excluded.data}
        ),
        {"candidate_id": candidate_id, "job": job, "data": data},
    )


def amend(connection: Connection, candidate_id: str, fields: dict[str, Any]) -> None:
    """Change some fields of a record, if it has been published."""
    which = records.c.candidate_id == candidate_id
    if (data := connection.scalar(select(records.c.data).where(which))) is not None:
        connection.execute(update(records).where(which).values(data=data | fields))


def remove(connection: Connection, candidate_id: str) -> None:
    connection.execute(delete(records).where(records.c.candidate_id == candidate_id))


def export(connection: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    query = select(records.c.data).order_by(records.c.id)
    if job is not None:
        query = query.where(records.c.job == job)
    yield from connection.scalars(query.execution_options(yield_per=200))
