"""Stores an excerpt of each page that has records, for exporting it as Markdown."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, delete, exists, select

from kyas.store.engines import put_rows
from kyas.store.tables.excerpts import excerpts
from kyas.store.tables.flow import candidates, records

_SAME_PAGE = (excerpts.c.job == candidates.c.job) & (excerpts.c.url == candidates.c.url)


def put(db: Connection, job: str, url: str, packed: bytes) -> None:
    put_rows(db, excerpts, [{"job": job, "url": url, "data": packed}], "job", "url")


def drop_unneeded(db: Connection, job: str, url: str) -> None:
    """Delete a page's excerpt with its last record, unless undoing a retraction would need it."""
    needed = exists().where(_SAME_PAGE, ~candidates.c.retired | candidates.c.retracted)
    db.execute(delete(excerpts).filter_by(job=job, url=url).where(~needed))


def with_records(
    db: Connection, job: str | None
) -> Iterator[tuple[dict[str, Any], str, bytes | None]]:
    """Yield each record with its page's URL and excerpt. Release 0.1.0 stored no excerpts."""
    query = select(records.c.data, candidates.c.url, excerpts.c.data)
    query = query.join_from(records, candidates).outerjoin(excerpts, _SAME_PAGE)
    if job is not None:
        query = query.where(records.c.job == job)
    yield from db.execute(query.order_by(records.c.id).execution_options(yield_per=200)).tuples()
