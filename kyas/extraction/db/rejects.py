"""Pages that have content and gave no record: they fail their shape, or fit no domain."""

from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, select

from kyas.items import Page
from kyas.store import urls
from kyas.store.prepared import PreparedUpdate
from kyas.store.tables.flow import rejects

INVALID, NO_DOMAIN = "invalid", "no domain"

_CLEAR = PreparedUpdate(delete(rejects).where(rejects.c.url_key == bindparam("key")))


def put(db: Connection, job: str, page: Page, faults: Iterable[tuple[str | None, str]]) -> None:
    """Store a page's faults, each a field and a reason, in place of its earlier ones."""
    clear(db, job, page.url)
    rows = [
        {
            "url_key": urls.key_of(job, page.url),
            "job": job,
            "url": page.url,
            "title": page.document.title or None,
            "shape": page.shape,
            "detection_confidence": page.detection_confidence,
            "field": field,
            "reason": reason,
        }
        for field, reason in dict.fromkeys(faults)
    ]
    if rows:
        db.execute(rejects.insert(), rows)


def clear(db: Connection, job: str, url: str) -> None:
    _CLEAR.execute(db, [{"key": urls.key_of(job, url)}])


def totals(db: Connection, job: str) -> dict[str, int]:
    """Return the number of pages with each problem, the commonest first."""
    pages = func.count(rejects.c.url_key.distinct())
    which = rejects.c.shape, rejects.c.field
    query = select(*which, pages).where(rejects.c.job == job).group_by(*which)
    rows = sorted(db.execute(query), key=lambda row: (-row[2], str(row[:2])))
    return {
        f"{INVALID} {shape}{f'.{field}' if field else ''}" if shape else NO_DOMAIN: number
        for shape, field, number in rows
    }


def export(db: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    names = ("shape", "field", "reason", "title", "detection_confidence", "job")
    query = select(rejects).order_by(rejects.c.id)
    if job is not None:
        query = query.where(rejects.c.job == job)
    for row in db.execute(query.execution_options(yield_per=1000)):
        first = {"url": row.url, "problem": INVALID if row.shape else NO_DOMAIN}
        yield first | {name: getattr(row, name) for name in names}
