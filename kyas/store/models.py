"""What a job's gate and link model have learnt."""

from __future__ import annotations

from sqlalchemy import Connection, select

from kyas.store.engines import put_rows
from kyas.store.tables.crawl import models


def load(connection: Connection, job: str, name: str) -> bytes | None:
    query = select(models.c.state).where(models.c.job == job, models.c.name == name)
    state: bytes | None = connection.scalar(query)
    return state


def save(connection: Connection, job: str, name: str, state: bytes) -> None:
    put_rows(connection, models, [{"job": job, "name": name, "state": state}], "job", "name")
