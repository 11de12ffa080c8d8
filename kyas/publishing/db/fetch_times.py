"""When the present version of each page was fetched, for jobs that give events."""

from __future__ import annotations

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
_RECORDS = select(candidates).where(
    candidates.c.job == bindparam("job"),
    candidates.c.url == bindparam("url"),
    candidates.c.shape.in_(bindparam("shapes")),
    ~candidates.c.retired,
)
_STAGES = select(pages.c.stage).where(
    pages.c.job == bindparam("job"), pages.c.url == bindparam("url")
)


@dataclass(frozen=True)
class PageVersion:
    content_hash: str | None  # None for a PDF, whose units each have their own
    body_hash: bytes | None
    fetches: list[tuple[int, int]]  # each a time and a run, oldest first


def get(connection: Connection, job: str, url: str) -> PageVersion | None:
    for content_hash, body_hash, fetches in _GET.rows(connection, {"key": key_of(job, url)}):
        return PageVersion(content_hash, body_hash, [(time, run) for time, run in fetches])
    return None


def put(
    connection: Connection, job: str, url: str, version: PageVersion, *, is_first: bool
) -> None:
    key = {"url_key" if is_first else "key": key_of(job, url)}
    (_ADD if is_first else _CHANGE).execute(connection, [vars(version) | key])


def records(connection: Connection, job: str, url: str, shapes: Collection[str]) -> list[Candidate]:
    """The standing candidates of these shapes that a page gave."""
    rows = connection.execute(_RECORDS, {"job": job, "url": url, "shapes": list(shapes)})
    return [from_row(row) for row in rows]


def is_unread(connection: Connection, job: str, url: str) -> bool:
    return any(connection.scalars(_STAGES, {"job": job, "url": url}).all())
