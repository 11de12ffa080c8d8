"""Queries for a job's overview: its runs, harvest rate, hosts and coverage."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Integer, cast, func, select

from kyas.seeds.db import seeds
from kyas.store import Store, runs
from kyas.store.tables import crawl
from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, queues, urls
from kyas.store.urls import Outcome

STEPS = 40  # of the harvest's curve
HOSTS = 12
FAULTS = [Outcome.ERROR, Outcome.FAILED, Outcome.REFUSED, Outcome.GONE]


@dataclass(frozen=True)
class RunSummary:
    id: int
    job: str
    command: str
    started_at: float
    ended_at: float | None
    end_reason: str | None  # None while it runs
    stats: dict[str, Any]


@dataclass(frozen=True)
class HarvestPoint:
    until: float
    fetched: int
    relevant: int


@dataclass(frozen=True)
class HostTotals:
    host: str
    fetched: int
    relevant: int
    faults: int
    waiting: int


@dataclass(frozen=True)
class CoverageCell:
    category_id: int | None
    province_id: int | None
    subjects: int


def run_of(store: Store, row: Any) -> RunSummary:
    reason = runs.end_reason(store, row)
    return RunSummary(
        row.id, row.job, row.command, row.started_at, row.ended_at, reason, row.stats or {}
    )


def running(db: Connection, store: Store, job: str) -> list[RunSummary]:
    query = select(crawl.runs).filter_by(job=job, ended_at=None).order_by(crawl.runs.c.id)
    unended = [run_of(store, row) for row in db.execute(query)]
    return [run for run in unended if not run.end_reason]


def harvest(db: Connection, job: str) -> list[HarvestPoint]:
    """Count the judged pages in equal spans of their last fetch time, omitting empty spans."""
    judged = urls.c.job == job, urls.c.relevant.is_not(None), urls.c.fetched_at.is_not(None)
    at = urls.c.fetched_at
    first, last = db.execute(select(func.min(at), func.max(at)).where(*judged)).one()
    if first is None:
        return []
    span = max((last - first) / STEPS, 0.001) * 1.0001
    share = (at - first) / span
    step = cast(share, Integer) if db.dialect.name == "sqlite" else func.floor(share)
    rows = select(step.label("step"), urls.c.relevant).where(*judged).subquery()
    query = select(rows.c.step, func.count(), func.count().filter(rows.c.relevant))
    found = db.execute(query.group_by(rows.c.step).order_by(rows.c.step))
    return [HarvestPoint(first + (int(number) + 1) * span, *counts) for number, *counts in found]


def hosts(db: Connection, job: str) -> list[HostTotals]:
    """Return the totals of the hosts with the most fetched pages."""
    fetched = func.count().filter(urls.c.outcome.not_in(FAULTS))
    query = select(
        queues.c.host,
        fetched,
        func.count().filter(urls.c.relevant),
        func.count().filter(urls.c.outcome.in_(FAULTS)),
        func.count().filter(IS_WAITING | IS_LEASED),
    ).join_from(urls, queues)
    query = query.where(urls.c.job == job, urls.c.role == "page").group_by(queues.c.host)
    rows = db.execute(query.order_by(fetched.desc(), queues.c.host).limit(HOSTS))
    return [HostTotals(*row) for row in rows]


def coverage(db: Connection, job: str) -> list[CoverageCell]:
    return [CoverageCell(*cell, number) for cell, number in seeds.coverage(db, job).items()]
