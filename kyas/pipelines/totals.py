"""Counts over the store, for `kyas status` and a crawl's summary."""

from __future__ import annotations

from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, func, select

from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, runs, urls
from kyas.store.tables.flow import candidates, records
from kyas.store.urls import Outcome


def owners(connection: Connection) -> list[str]:
    """The jobs, and other projects' spiders, that have had a run."""
    return list(connection.scalars(select(runs.c.job).distinct().order_by(runs.c.job)))


def last_run(connection: Connection, job: str) -> Any:
    """One that has not ended comes before any that began after it."""
    order = runs.c.ended_at.is_not(None), runs.c.id.desc()
    return connection.execute(select(runs).filter_by(job=job).order_by(*order).limit(1)).first()


def of_job(connection: Connection, job: str) -> dict[str, int]:
    def count(table: Table, *where: ColumnElement[bool]) -> int:
        query = select(func.count()).select_from(table).where(table.c.job == job, *where)
        return connection.execute(query).scalar_one()

    return {
        "urls_waiting": count(urls, IS_WAITING | IS_LEASED),
        "relevant": count(urls, urls.c.relevant.is_(True)),
        "candidates": count(candidates, ~candidates.c.retired),
        "records": count(records),
    }


def outcomes(connection: Connection, job: str) -> dict[str, int]:
    query = select(urls.c.outcome, func.count()).where(
        urls.c.job == job, urls.c.outcome.is_not(None), urls.c.role == "page"
    )
    return dict(connection.execute(query.group_by(urls.c.outcome)).all())


def any_read(connection: Connection, frontier_holds_url: ColumnElement[bool]) -> bool:
    read = urls.c.outcome.in_([Outcome.READ, Outcome.POINTER]) & (urls.c.role == "page")
    return connection.scalar(select(urls.c.id).where(frontier_holds_url, read).limit(1)) is not None


def last_miss(connection: Connection, frontier_holds_url: ColumnElement[bool]) -> str | None:
    """The latest URL that gave no page, with the reason."""
    missed = (urls.c.outcome != Outcome.READ) & (urls.c.role == "page") & urls.c.reason.is_not(None)
    query = select(urls.c.url, urls.c.reason).where(frontier_holds_url, missed)
    row = connection.execute(query.order_by(urls.c.fetched_at.desc()).limit(1)).first()
    return f"{row.url}: {row.reason}" if row else None
