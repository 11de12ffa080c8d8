"""What a job's gate and link model have learnt."""

from __future__ import annotations

from sqlalchemy import Connection, select

from kyas.store.engines import upsert
from kyas.store.tables.crawl import models


def load(connection: Connection, job: str, name: str) -> bytes | None:
    query = select(models.c.state).where(models.c.job == job, models.c.name == name)
    state: bytes | None = connection.scalar(query)
    return state


def save(connection: Connection, job: str, name: str, state: bytes) -> None:
    insert = upsert(connection, models).values(job=job, name=name, state=state)
    connection.execute(
        insert.on_conflict_do_update(index_elements=["job", "name"], set_={"state": state})
    )
