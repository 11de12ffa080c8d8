"""Counts rows of the store, for `kyas status` and a crawl's summary."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, func, select

from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, runs, urls
from kyas.store.tables.flow import candidates, records
from kyas.store.urls import Outcome


def owners(db: Connection) -> list[str]:
    """Return the jobs, and other projects' spiders, that have had a run."""
    return list(db.scalars(select(runs.c.job).distinct().order_by(runs.c.job)))


def last_run(db: Connection, job: str) -> Any:
    """Return a job's latest unfinished run, or else its latest."""
    order = runs.c.ended_at.is_not(None), runs.c.id.desc()
    return db.execute(select(runs).filter_by(job=job).order_by(*order).limit(1)).first()


def of_job(db: Connection, job: str) -> dict[str, int]:
    def count(table: Table, *where: ColumnElement[bool]) -> int:
        query = select(func.count()).select_from(table).where(table.c.job == job, *where)
        return db.execute(query).scalar_one()

    return {
        "urls_waiting": count(urls, IS_WAITING | IS_LEASED),
        "relevant": count(urls, urls.c.relevant.is_(True)),
        "candidates": count(candidates, ~candidates.c.retired),
        "records": count(records),
    }


def outcomes(db: Connection, job: str) -> dict[str, int]:
    query = select(urls.c.outcome, func.count()).where(
        urls.c.job == job, urls.c.outcome.is_not(None), urls.c.role == "page"
    )
    return dict(db.execute(query.group_by(urls.c.outcome)).all())


def any_read(db: Connection, frontier_holds_url: ColumnElement[bool]) -> bool:
    read = urls.c.outcome.in_([Outcome.READ, Outcome.POINTER]) & (urls.c.role == "page")
    return db.scalar(select(urls.c.id).where(frontier_holds_url, read).limit(1)) is not None


def last_failure(db: Connection, frontier_holds_url: ColumnElement[bool]) -> str | None:
    """Return the latest URL that gave no page, with the reason."""
    missed = (urls.c.outcome != Outcome.READ) & (urls.c.role == "page") & urls.c.reason.is_not(None)
    query = select(urls.c.url, urls.c.reason).where(frontier_holds_url, missed)
    row = db.execute(query.order_by(urls.c.fetched_at.desc()).limit(1)).first()
    return f"{row.url}: {row.reason}" if row else None
