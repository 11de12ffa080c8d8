"""Retractions, and the candidates that they cover."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from kyas.extraction.db import blocklist
from kyas.extraction.db.candidates import from_row
from kyas.items import Candidate, Stage
from kyas.publishing.db import events
from kyas.store import urls
from kyas.store.tables import curation
from kyas.store.tables.crawl import runs
from kyas.store.tables.curation import retractions
from kyas.store.tables.flow import candidates, pages, records
from kyas.store.tables.library import members
from kyas.store.tables.pdfs import pdfs


@dataclass(frozen=True)
class Retraction:
    id: int
    job: str
    what: str
    reason: str | None
    made_at: float


@dataclass(frozen=True)
class RunYield:
    """A run, and how many of its candidates and points stand."""

    id: int
    job: str
    command: str
    started_at: float
    candidates: int
    points: int


# Retractions may overlap, so one also covers what an earlier one took.
_ON_ITS_PAGE = ~candidates.c.retired | candidates.c.retracted
_CHANGE = update(candidates).where(candidates.c.candidate_id == bindparam("which"))


def of_run(connection: Connection, job: str, run_id: int) -> Iterator[Candidate]:
    return _load(connection, job, candidates.c.run_id == run_id)


def of_site(connection: Connection, job: str, host: str) -> Iterator[Candidate]:
    found = _load(connection, job, candidates.c.url.contains(host, autoescape=True))
    return (c for c in found if blocklist.site_mark(host) in blocklist.site_marks(c.source_url))


def of_subject(connection: Connection, job: str, subject_id: int) -> Iterator[Candidate]:
    inside = select(members.c.candidate_id).filter_by(subject_id=subject_id)
    return _load(connection, job, candidates.c.candidate_id.in_(inside))


def of_id(connection: Connection, job: str, candidate_id: str) -> Iterator[Candidate]:
    return _load(connection, job, candidates.c.candidate_id == candidate_id)


def of_document(connection: Connection, job: str, url: str) -> Iterator[Candidate]:
    """Of a page, or of all units of a PDF."""
    at = candidates.c.url
    units: ColumnElement[bool] = at.between(f"{url}#", f"{url}$")
    if connection.dialect.name == "postgresql":  # whose collation may pass over punctuation
        units = at.startswith(f"{url}#", autoescape=True)
    yield from _load(connection, job, at == url)
    yield from _load(connection, job, units)


def unread(connection: Connection, job: str, run_id: int) -> list[str]:
    """The pages and PDFs that were fetched during a run, and have yet to be extracted."""
    run = connection.execute(select(runs).filter_by(id=run_id)).one()
    waiting = [
        url
        for table in (pages, pdfs)
        for url in connection.scalars(
            select(table.c.url).where(table.c.job == job, table.c.stage.in_(list(Stage)))
        )
    ]
    end = run.ended_at or run.expires_at
    found = urls.find(connection, job, waiting)
    return [url for url, row in found.items() if run.started_at <= (row.fetched_at or 0) <= end]


def job_of_run(connection: Connection, run_id: int) -> str | None:
    job: str | None = connection.scalar(select(runs.c.job).filter_by(id=run_id))
    return job


def harvests(connection: Connection, job: str) -> list[RunYield]:
    about = (runs.c.id, runs.c.job, runs.c.command, runs.c.started_at)
    given = select(candidates.c.run_id, func.count()).filter_by(job=job, retired=False)
    found = dict(connection.execute(given.group_by(candidates.c.run_id)).all())
    points = events.by_run(connection, job)
    return [
        RunYield(**row._asdict(), candidates=found.get(row.id, 0), points=points.get(row.id, 0))
        for row in connection.execute(select(*about).order_by(runs.c.id))
        if row.id in found or row.id in points
    ]


def has_record(connection: Connection, candidate_id: str) -> bool:
    return connection.scalar(select(records.c.id).filter_by(candidate_id=candidate_id)) is not None


def add(
    connection: Connection,
    job: str,
    what: str,
    reason: str | None,
    marks: Iterable[str],
    ids: Collection[str],
) -> Retraction:
    """The publish stage then takes these candidates out of what it published."""
    new = insert(retractions).values(job=job, what=what, reason=reason, made_at=time.time())
    made = Retraction(**connection.execute(new.returning(retractions)).one()._asdict())
    blocklist.add(connection, job, made.id, marks)
    if ids:
        change = _CHANGE.values(retired=True, retracted=True, stage=Stage.PUBLISH, reason=None)
        connection.execute(change, [{"which": which} for which in ids])
    return made


def standing(connection: Connection) -> list[Retraction]:
    rows = connection.execute(select(retractions).order_by(retractions.c.id))
    return [Retraction(*row) for row in rows]


def lift(connection: Connection, retraction: Retraction) -> list[Candidate]:
    """Forget it, and return the candidates that nothing bars any more."""
    connection.execute(delete(curation.bars).filter_by(retraction_id=retraction.id))
    connection.execute(delete(retractions).filter_by(id=retraction.id))
    found = list(_load(connection, retraction.job, candidates.c.retracted))
    still = blocklist.barred(connection, retraction.job, found)
    return [candidate for candidate in found if candidate.candidate_id not in still]


def readmit(connection: Connection, candidate: Candidate, first: Stage | None) -> None:
    """One that was judged as it is keeps its encoding, for that took a body which is gone."""
    which = candidate.candidate_id
    judged = connection.scalar(select(members.c.decided).filter_by(candidate_id=which)) or {}
    version = (judged.get("content_hash"), judged.get("extraction_version"))
    known = version == (candidate.content_hash, candidate.extraction_version)
    values = {"retired": False, "retracted": False, "reason": None}
    connection.execute(
        _CHANGE, values | {"which": which, "stage": Stage.DECIDE if known else first}
    )


def _load(connection: Connection, job: str, which: ColumnElement[bool]) -> Iterator[Candidate]:
    query = select(candidates).where(candidates.c.job == job, _ON_ITS_PAGE, which)
    query = query.order_by(candidates.c.id).execution_options(yield_per=200)
    return map(from_row, connection.execute(query))
