"""Stores when the current version of each page was fetched, for jobs that give events."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, select, update

from kyas.extraction.db.candidates import from_row
from kyas.items import Candidate
from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.tables.events import sightings
from kyas.store.tables.flow import candidates, pages
from kyas.store.urls import key_of

_GET = PreparedQuery(
    select(sightings.c.content_hash, sightings.c.body_hash, sightings.c.fetches).where(
        sightings.c.url_key == bindparam("key")
    )
)
_ADD = PreparedUpdate(insert(sightings))
_CHANGE = PreparedUpdate(update(sightings).where(sightings.c.url_key == bindparam("key")))
_RECORDS = select(candidates).filter_by(job=bindparam("job"), url=bindparam("url"))
_RECORDS = _RECORDS.where(candidates.c.shape.in_(bindparam("shapes")), ~candidates.c.retired)
_STAGES = PreparedQuery(select(pages.c.stage).filter_by(job=bindparam("job"), url=bindparam("url")))


@dataclass(frozen=True)
class PageVersion:
    content_hash: str | None  # None for a PDF, whose units each have their own
    body_hash: bytes | None
    fetches: list[tuple[int, int]]  # each a time and a run, oldest first


def get(db: Connection, job: str, url: str) -> PageVersion | None:
    for content_hash, body_hash, fetches in _GET.rows(db, {"key": key_of(job, url)}):
        return PageVersion(content_hash, body_hash, [(time, run) for time, run in fetches])
    return None


def put(db: Connection, job: str, url: str, version: PageVersion, *, is_first: bool) -> None:
    if is_first:
        _ADD.execute(db, [vars(version) | {"url_key": key_of(job, url)}])
    else:
        _CHANGE.execute(db, [vars(version) | {"key": key_of(job, url)}])


def records(db: Connection, job: str, url: str, shapes: Collection[str]) -> list[Candidate]:
    """Return a page's candidates of these shapes, except retired ones."""
    rows = db.execute(_RECORDS, {"job": job, "url": url, "shapes": list(shapes)})
    return [from_row(row) for row in rows]


def is_unread(db: Connection, job: str, url: str) -> bool:
    return any(stage for (stage,) in _STAGES.rows(db, {"job": job, "url": url}))
