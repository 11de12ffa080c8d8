"""Stores what a job's models have learnt."""

from sqlalchemy import Connection, select

from kyas.store.engines import put_rows
from kyas.store.tables.crawl import models


def load(db: Connection, job: str, name: str) -> bytes | None:
    query = select(models.c.state).where(models.c.job == job, models.c.name == name)
    state: bytes | None = db.scalar(query)
    return state


def save(db: Connection, job: str, name: str, state: bytes) -> None:
    put_rows(db, models, [{"job": job, "name": name, "state": state}], "job", "name")
