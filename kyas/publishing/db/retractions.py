"""Stores retractions, and finds the candidates that they cover."""

import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from kyas.extraction.db import blocklist, withheld
from kyas.extraction.db.candidates import from_row, load
from kyas.items import Candidate, Stage
from kyas.matching.db import decisions
from kyas.publishing.db import events
from kyas.store import urls
from kyas.store.serialise import to_json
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
    """Counts a run's candidates and points that are not retired or withdrawn."""

    id: int
    job: str
    command: str
    started_at: float
    candidates: int
    points: int


# Retractions may overlap, so one also covers what an earlier one took.
_ON_ITS_PAGE = ~candidates.c.retired | candidates.c.retracted
_CHANGE = update(candidates).where(candidates.c.candidate_id == bindparam("which"))


def of_run(db: Connection, job: str, run_id: int) -> Iterator[Candidate]:
    return _load(db, job, candidates.c.run_id == run_id)


def of_site(db: Connection, job: str, host: str) -> Iterator[Candidate]:
    found = _load(db, job, candidates.c.url.contains(host, autoescape=True))
    return (c for c in found if blocklist.site_key(host) in blocklist.site_keys(c.source_url))


def of_subject(db: Connection, job: str, subject_id: int) -> Iterator[Candidate]:
    inside = select(members.c.candidate_id).filter_by(subject_id=subject_id)
    return _load(db, job, candidates.c.candidate_id.in_(inside))


def of_id(db: Connection, job: str, candidate_id: str) -> Iterator[Candidate]:
    return _load(db, job, candidates.c.candidate_id == candidate_id)


def of_document(db: Connection, job: str, url: str) -> Iterator[Candidate]:
    """Yield the candidates of a page, or of all units of a PDF."""
    at = candidates.c.url
    units: ColumnElement[bool] = at.between(f"{url}#", f"{url}$")
    if db.dialect.name == "postgresql":  # whose collation may pass over punctuation
        units = at.startswith(f"{url}#", autoescape=True)
    yield from _load(db, job, at == url)
    yield from _load(db, job, units)


def unread(db: Connection, job: str, run_id: int) -> list[str]:
    """Return the pages and PDFs that a run fetched and that are not yet extracted."""
    run = db.execute(select(runs).filter_by(id=run_id)).one()
    waiting: list[str] = []
    for table in (pages, pdfs):
        query = select(table.c.url).where(table.c.job == job, table.c.stage.in_(list(Stage)))
        waiting += db.scalars(query)
    end = run.ended_at or run.expires_at
    found = urls.find(db, job, waiting)
    return [url for url, row in found.items() if run.started_at <= (row.fetched_at or 0) <= end]


def job_of_run(db: Connection, run_id: int) -> str | None:
    job: str | None = db.scalar(select(runs.c.job).filter_by(id=run_id))
    return job


def run_yields(db: Connection, job: str) -> list[RunYield]:
    about = (runs.c.id, runs.c.job, runs.c.command, runs.c.started_at)
    given = select(candidates.c.run_id, func.count()).filter_by(job=job, retired=False)
    found = dict(db.execute(given.group_by(candidates.c.run_id)).all())
    points = events.by_run(db, job)
    return [
        RunYield(**row._asdict(), candidates=found.get(row.id, 0), points=points.get(row.id, 0))
        for row in db.execute(select(*about).order_by(runs.c.id))
        if row.id in found or row.id in points
    ]


def has_record(db: Connection, candidate_id: str) -> bool:
    return db.scalar(select(records.c.id).filter_by(candidate_id=candidate_id)) is not None


def add(
    db: Connection,
    job: str,
    what: str,
    reason: str | None,
    keys: Iterable[str],
    ids: Collection[str],
) -> Retraction:
    """Store a retraction, and queue its candidates for the publish stage to take out."""
    new = insert(retractions).values(job=job, what=what, reason=reason, made_at=time.time())
    made = Retraction(**db.execute(new.returning(retractions)).one()._asdict())
    blocklist.add(db, job, made.id, keys)
    if ids:
        change = _CHANGE.values(retired=True, retracted=True, stage=Stage.PUBLISH, reason=None)
        db.execute(change, [{"which": which} for which in ids])
    return made


def list_all(db: Connection) -> list[Retraction]:
    rows = db.execute(select(retractions).order_by(retractions.c.id))
    return [Retraction(*row) for row in rows]


def lift(db: Connection, retraction: Retraction) -> list[Candidate]:
    """Delete a retraction, and return the candidates that nothing blocks any more."""
    db.execute(delete(curation.bars).filter_by(retraction_id=retraction.id))
    db.execute(delete(retractions).filter_by(id=retraction.id))
    found = list(_load(db, retraction.job, candidates.c.retracted))
    still = blocklist.blocked_candidate_ids(db, retraction.job, found)
    return [candidate for candidate in found if candidate.candidate_id not in still]


def readmit(db: Connection, candidate: Candidate, first: Stage | None) -> None:
    """Queue a candidate again. An unchanged one keeps its encoding, since its body is gone."""
    which = candidate.candidate_id
    judged = db.scalar(select(members.c.decided).filter_by(candidate_id=which)) or {}
    version = (judged.get("content_hash"), judged.get("extraction_version"))
    is_unchanged = version == (candidate.content_hash, candidate.extraction_version)
    stage = Stage.DECIDE if is_unchanged else first
    values = {"retired": False, "retracted": False, "reason": None, "stage": stage}
    db.execute(_CHANGE, values | {"which": which})


def update_gained_values(db: Connection, job: str, ids: Iterable[str]) -> None:
    """Withhold or give back what candidates gained, as the blocklist now has it, and queue them."""
    for stored in (candidate for which in ids for candidate in load(db, [which])):
        candidate = withheld.withhold(db, job, withheld.merged(db, stored))
        if candidate.attributes == stored.attributes:
            continue
        stage = stored.waits_for
        if not stored.retired:
            was_decided = decisions.latest(db, stored.candidate_id) is not None
            is_matched = was_decided or stage in (Stage.ENCODE, Stage.DECIDE)
            stage = Stage.ENCODE if is_matched else Stage.PUBLISH
        values = {"data": to_json(candidate), "stage": stage}
        db.execute(_CHANGE, values | {"which": stored.candidate_id})


def _load(db: Connection, job: str, which: ColumnElement[bool]) -> Iterator[Candidate]:
    query = select(candidates).where(candidates.c.job == job, _ON_ITS_PAGE, which)
    query = query.order_by(candidates.c.id).execution_options(yield_per=200)
    return map(from_row, db.execute(query))
