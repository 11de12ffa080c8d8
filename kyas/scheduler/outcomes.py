"""Stores what came of a URL, and withdraws what it no longer gives."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, select

from kyas.documents.pdf import is_unit
from kyas.extraction.db import candidates, kept_pages, marks, pages, pdfs, rejects
from kyas.holds import db as holds
from kyas.holds.changes import Change, Kind
from kyas.items import Page, Stage
from kyas.scheduler.db import frontiers
from kyas.store import backlog, urls
from kyas.store.tables import crawl
from kyas.store.urls import Outcome
from kyas.utils.urls import host_of


def record_outcome(db: Connection, job: str, url: str, outcome: Outcome, **columns: Any) -> None:
    urls.record(db, job, url, outcome, **columns)
    if outcome.retires:
        withdraw(db, job, url)
    elif outcome is Outcome.READ:
        holds.forget_answer(db, job, url)


def store_for_stage(
    db: Connection, job: str, page: Page, stage: Stage, *, replaces: bool, is_held: bool = False
) -> None:
    """Store a page or a PDF to wait for a stage, or for `kyas reextract` if it `is_held`."""
    # What an earlier version of the same kind gave stands until the new one has been read.
    if stage is Stage.SPLIT:
        _withdraw_page(db, job, page.url)
        pdfs.add(db, job, page)
    else:
        if replaces:
            _withdraw_pdf(db, job, page.url)
        pages.add(db, job, page, stage)
    if is_held:
        backlog.set_aside(db, stage, pages.key_of(job, page), backlog.FOR_REEXTRACT)


def store_finished(db: Connection, job: str, page: Page, *, replaces: bool) -> None:
    """Store a page that waits for no stage: it is off topic, or its job has no shapes."""
    if replaces:
        pages.supersede(db, job, page.url)
        rejects.clear(db, job, page.url)
        _withdraw_pdf(db, job, page.url)
        lose_records(db, job, page)
    if page.relevant:
        kept_pages.put(db, job, page)


def lose_records(db: Connection, job: str, page: Page) -> None:
    """Retire what a page gave, as it gives nothing now. If the site has changed it, that waits."""
    is_edited = candidates.has_other_version(db, job, page.url, page.document.content_hash)
    if is_edited and not (page.is_confirmed or is_unit(page.url)):
        frontier = frontiers.frontier_of(db, job, page.url)
        change = Change(url=page.url, host=host_of(page.url), kind=Kind.EMPTIED, cause="no record")
        holds.put(db, job, frontier.id if frontier else None, change)
    else:
        keep_records(db, job, page.url, ())


def keep_records(db: Connection, job: str, url: str, candidate_ids: Collection[str]) -> None:
    """Retire what a page gave, except for these candidates."""
    candidates.retire(db, job, url, keep=candidate_ids)
    kept_pages.remove(db, job, url)
    holds.forget(db, job, url)


def refetch_copies(db: Connection, job: str, url: str, content_hash: str | None) -> None:
    """Fetch again the URLs that were taken for copies of this one and lack its content."""
    if not urls.is_repeated(db, url):
        return
    copies = select(crawl.urls.c.url).filter_by(job=job, same_as=url)
    copies = copies.where(crawl.urls.c.content_hash.is_not(None))
    if content_hash is not None:
        copies = copies.where(crawl.urls.c.content_hash != content_hash)
    frontiers.refetch(db, job, db.scalars(copies).all())


def withdraw(db: Connection, job: str, url: str) -> None:
    _withdraw_page(db, job, url)
    _withdraw_pdf(db, job, url)
    marks.forget(db, job, url)


def _withdraw_page(db: Connection, job: str, url: str) -> None:
    pages.supersede(db, job, url)
    keep_records(db, job, url, ())
    rejects.clear(db, job, url)


def _withdraw_pdf(db: Connection, job: str, url: str) -> None:
    pdfs.supersede(db, job, url)
    for unit in pdfs.remove_units(db, job, url):
        _withdraw_page(db, job, unit)
