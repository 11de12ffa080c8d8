"""Finds candidates that were extracted under another version of their shape."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, func, select, tuple_, update

from kyas.items import Provenance, Stage
from kyas.store import backlog, urls
from kyas.store.serialise import from_json
from kyas.store.tables import crawl
from kyas.store.tables.flow import candidates, pages
from kyas.store.tables.library import entries, members
from kyas.store.tables.pdfs import units
from kyas.store.tables.reviews import Label, rulings

UNREAD = "to be read again"  # in place of a URL's content hash, so that no fetch finds it unchanged
REQUESTED = "to be extracted again"  # likewise, where `kyas reextract` asked for the page

# The URL that a candidate came from, which for a unit of a PDF is that of the whole file.
_PDF = select(units.c.pdf_url).where(
    units.c.job == candidates.c.job, units.c.url == candidates.c.url
)
_DOCUMENT = func.coalesce(_PDF.scalar_subquery(), candidates.c.url)


def count(db: Connection, job: str, fingerprints: Mapping[str, str]) -> int:
    query = select(func.count()).select_from(candidates).where(_is_stale(job, fingerprints))
    return db.execute(query.where(_DOCUMENT.not_in(approved_pages(job)))).scalar_one()


def pages_to_redo(db: Connection, job: str, fingerprints: Mapping[str, str] | None) -> list[str]:
    """Return the URLs of stale candidates or, without fingerprints, of all relevant pages."""
    if fingerprints is None:
        url = crawl.urls.c.url
        query = select(url).where(crawl.urls.c.job == job, crawl.urls.c.relevant)
    else:
        url = candidates.c.url
        query = select(url).where(_is_stale(job, fingerprints)).distinct()
    is_queued = exists().where(  # so it will be extracted anyway
        pages.c.job == job, pages.c.url == url, pages.c.stage.in_(list(Stage))
    )
    return list(db.scalars(query.where(~is_queued).order_by(url)))


def approved_pages(job: str) -> Select[str]:
    """Select the URLs of the pages and PDFs that gave a candidate which a person approved."""
    return (
        select(_DOCUMENT)
        .join_from(candidates, rulings)
        .where(rulings.c.job == job, rulings.c.label == Label.RIGHT.value, ~candidates.c.retired)
        .where(rulings.c.content_hash == candidates.c.content_hash)
        .correlate(None)
    )


def release(db: Connection, job: str) -> int:
    """Release the pages that a crawl has held back, and return their number.

    A page that is unchanged since a person approved it is not read again."""
    is_approved = exists().where(
        candidates.c.job == job,
        candidates.c.url == pages.c.url,
        rulings.c.candidate_id == candidates.c.candidate_id,
        rulings.c.label == Label.RIGHT.value,
        rulings.c.content_hash == pages.c.content_hash,
    )
    held = update(pages).where(pages.c.job == job, pages.c.reason == backlog.FOR_REEXTRACT)
    db.execute(held.where(is_approved).values(stage=None, reason=None))
    return backlog.retry(db, job, list(Stage), backlog.FOR_REEXTRACT)


def backs_entry(db: Connection, job: str, url: str, fingerprints: Mapping[str, str] | None) -> bool:
    """Return whether a page supports an entry; with fingerprints, by a stale candidate."""
    parts = db.scalars(select(units.c.url).filter_by(job=job, pdf_url=url))
    query = (
        select(candidates.c.id)
        .join(members)
        .join(entries, entries.c.subject_id == members.c.subject_id)
        .where(candidates.c.url.in_([url, *parts]), _is_stale(job, fingerprints or {}))
        .where(~entries.c.withdrawn)
    )
    return db.scalar(query.limit(1)) is not None


def provenance(db: Connection, job: str, row: Any) -> Provenance:
    """Return how the crawl came to the URL of a row."""
    query = select(candidates.c.data).where(candidates.c.job == job, candidates.c.url == row.url)
    if data := db.scalar(query.order_by(candidates.c.run_id.desc()).limit(1)):
        return from_json(Provenance, data["provenance"])
    return Provenance(crawl_path=urls.path_to(db, job, row.parent))


def _is_stale(job: str, fingerprints: Mapping[str, str]) -> ColumnElement[bool]:
    current = tuple_(candidates.c.shape, candidates.c.fingerprint).in_(list(fingerprints.items()))
    return (candidates.c.job == job) & ~candidates.c.retired & ~current
