"""PDFs that wait to be split or are kept for re-mining, and which units each has given."""

import time
from collections.abc import Container, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, select, update

from kyas.documents import Document
from kyas.documents.pdf import cited_page, document_url
from kyas.extraction.db import pages
from kyas.items import Page, Provenance, Stage
from kyas.store import urls
from kyas.store.engines import put_rows, upsert
from kyas.store.serialise import from_json, to_json
from kyas.store.store import Store
from kyas.store.tables import flow
from kyas.store.tables.library import contributions
from kyas.store.tables.pdfs import pdfs, units
from kyas.store.tables.processes import BACKING_UP

_SUPERSEDE = (
    update(pdfs)
    .where(pdfs.c.job == bindparam("owner"), pdfs.c.url == bindparam("address"))
    .values(stage=None, reason=None, kept=False)
)
_UNITS = select(units.c.url, units.c.pdf_hash).where(
    units.c.job == bindparam("job"), units.c.pdf_url == bindparam("url")
)


def add(db: Connection, job: str, page: Page) -> None:
    """Queue a PDF, whose body is written, to be split in place of any earlier version."""
    content_hash = page.document.content_hash
    row = {"provenance": to_json(page.provenance)}
    db.execute(
        upsert(db, pdfs).on_conflict_do_update(index_elements=["body_key"], set_=row),
        row
        | {"job": job, "url": page.url, "content_hash": content_hash, "units_done": 0}
        | {"body_key": pages.key_of(job, page), "kept": False},
    )
    reopen(db, job, page.url, content_hash)


def reopen(db: Connection, job: str, url: str, content_hash: str) -> bool:
    """Queue a PDF to be split from its start. Return False if it is not stored."""
    this = pdfs.c.body_key == pages.body_key(job, url, content_hash)
    if db.scalar(select(pdfs.c.id).where(this)) is None:
        return False
    supersede(db, job, url)
    db.execute(update(pdfs).where(this).values(stage=Stage.SPLIT, units_done=0))
    own = (units.c.job == job) & (units.c.pdf_url == url) & (units.c.pdf_hash == content_hash)
    db.execute(update(units).where(own).values(pdf_hash=None))
    return True


def supersede(db: Connection, job: str, url: str) -> None:
    db.execute(_SUPERSEDE, {"owner": job, "address": url})


def next_waiting(db: Connection, job: str) -> Any:
    """Return the row of the oldest PDF that waits and is not held back."""
    waits = (pdfs.c.job == job) & (pdfs.c.stage == Stage.SPLIT) & pdfs.c.reason.is_(None)
    return db.execute(select(pdfs).where(waits).order_by(pdfs.c.id).limit(1)).first()


def load(store: Store, row: Any) -> Page:
    """Return a row's PDF. Raise FileNotFoundError if its body is lost."""
    return Page(
        url=row.url,
        document=Document(row.url, store.blobs.get(row.body_key)),
        provenance=from_json(Provenance, row.provenance),
        waits_for=Stage.SPLIT,
    )


def units_done(db: Connection, key: str) -> int | None:
    """Return how many units are split off, or None if the PDF no longer waits."""
    done: int | None = db.scalar(select(pdfs.c.units_done).where(_waits(key)))
    return done


def advance(db: Connection, key: str, done: int, **values: Any) -> bool:
    """Store progress. Return False if another worker or a newer version came first."""
    current = _waits(key) & (pdfs.c.units_done == done)
    return bool(db.execute(update(pdfs).where(current).values(**values)).rowcount)


def hold_back(db: Connection, key: str, reason: str) -> None:
    db.execute(update(pdfs).where(_waits(key)).values(reason=reason))


def add_units(db: Connection, job: str, pdf: Page, found: Sequence[str]) -> None:
    version = {"pdf_url": pdf.url, "pdf_hash": pdf.document.content_hash}
    put_rows(db, units, [{"job": job, "url": url, **version} for url in found], "job", "url")


def remove_units(
    db: Connection, job: str, url: str, but: str | None = None, unread: Container[int] = ()
) -> list[str]:
    """Forget the units of a PDF, and return their URLs.

    Those of the version `but` stay, as do those that start on one of its `unread` pages.
    """
    rows = db.execute(_UNITS, {"job": job, "url": url})
    gone = [row.url for row in rows if but is None or row.pdf_hash != but]
    gone = [unit for unit in gone if cited_page(unit) not in unread]
    if gone:
        one = delete(units).where(units.c.job == job, units.c.url == bindparam("unit"))
        db.execute(one, [{"unit": unit} for unit in gone])
    return gone


def update_relevance(db: Connection, job: str, unit: Page) -> None:
    """Raise a PDF's relevance to that of its best unit."""
    url = document_url(unit.url)
    row = urls.find(db, job, [url]).get(url)
    if row and (row.relevance is None or row.relevance < (unit.relevance or 0)):
        verdict = {"url": url, "relevant": unit.relevant, "relevance": unit.relevance}
        urls.amend(db, job, [verdict])


def drop_unneeded(store: Store, job: str, *, thorough: bool) -> None:
    """Delete the PDFs that gave nothing. If `thorough`, recheck those that were kept before."""
    found = flow.candidates
    has_output = _has_unit(
        found.c.job == units.c.job,
        found.c.url == units.c.url,
        ~found.c.retired,
        exists().where(contributions.c.candidate_id == found.c.candidate_id)
        | exists().where(flow.records.c.candidate_id == found.c.candidate_id),
    )
    busy = _has_unit(flow.pages.c.job == units.c.job, flow.pages.c.url == units.c.url) | _has_unit(
        found.c.job == units.c.job, found.c.url == units.c.url, found.c.stage.is_not(None)
    )
    split = (pdfs.c.job == job) & pdfs.c.stage.is_(None)
    query = select(pdfs.c.body_key, pdfs.c.kept, has_output, busy | BACKING_UP).where(split)
    with store.read() as db:
        query = query if thorough else query.where(~pdfs.c.kept)
        rows = db.execute(query, {"now": time.time()}).all()
    for key, kept, is_useful, needed in rows:
        this = split & (pdfs.c.body_key == key)
        if is_useful and not kept:
            _run(store, update(pdfs).where(this).values(kept=True))
        elif not (is_useful or needed):
            # The row goes last, so that a kill in between leaves no body that nothing names.
            store.blobs.delete(key)
            _run(store, delete(pdfs).where(this))


def _waits(key: str) -> ColumnElement[bool]:
    return (pdfs.c.body_key == key) & (pdfs.c.stage == Stage.SPLIT)


def _has_unit(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    own = (units.c.job == pdfs.c.job) & (units.c.pdf_url == pdfs.c.url)
    return exists().where(own, units.c.pdf_hash == pdfs.c.content_hash, *conditions)


def _run(store: Store, statement: Any) -> None:
    store.write(lambda db: db.execute(statement).rowcount)
