"""Stores what came of a URL, and withdraws what it no longer gives."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, select

from kyas.documents.pdf import is_unit
from kyas.documents.sketch import Sketch
from kyas.extraction.db import candidates, kept_pages, marks, pages, pdfs, rejects
from kyas.holds import db as holds
from kyas.holds.changes import Change, Kind
from kyas.items import Page, Stage
from kyas.scheduler.db import frontiers
from kyas.store import backlog, privacy, urls
from kyas.store.tables import crawl
from kyas.store.urls import Outcome
from kyas.utils.urls import host_of, is_route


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
    """Fetch again the URLs that were taken for copies of this one and lack its content.

    A page that names it as canonical, and was read before it, becomes an alias if it is alike.
    """
    if not urls.is_repeated(db, url):
        return
    original = urls.find(db, job, [url]).get(url) if content_hash else None
    columns = crawl.urls.c
    names_it = (columns.same_as == url) | (columns.canonical == url)
    query = select(crawl.urls).where(
        columns.job == job, names_it, columns.content_hash.is_not(None)
    )
    differing = []
    for row in db.execute(query).all():
        sketch = Sketch.from_bytes(row.sketch)
        is_alike = original is not None and is_copy(row.url, row.content_hash, sketch, original)
        if row.same_as == url:
            if not (
                row.content_hash == content_hash or (is_alike and row.outcome == Outcome.ALIAS)
            ):
                differing.append(row.url)
        elif is_alike and row.outcome == Outcome.READ and may_stand_for(db, job, url, row.url):
            kept = {name: getattr(row, name) for name in ("content_hash", "sketch", "state")}
            record_outcome(db, job, row.url, Outcome.ALIAS, same_as=url, **kept)
    frontiers.refetch(db, job, differing)


def is_copy(url: str, content_hash: str, sketch: Sketch | None, original: Any) -> bool:
    """Return whether a page has the text of the row that it calls canonical."""
    if original.outcome != Outcome.READ:
        return False
    if original.content_hash == content_hash:
        return True
    # A front page may print a whole post, and an application's routes share much of their text.
    if is_route(url) or (_is_front_page(original.url) and not _is_front_page(url)):
        return False
    other = Sketch.from_bytes(original.sketch)
    return bool(sketch and other and sketch.is_copy(other))


def may_stand_for(db: Connection, job: str, original: str, url: str) -> bool:
    """Return whether a page may replace its copy. A private one would hide a public one."""
    private = privacy.hosts(db, job)
    return host_of(original) not in private or host_of(url) in private


def _is_front_page(url: str) -> bool:
    return url.endswith("/") and url.count("/") == 3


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
