"""Finds a page's outcome, as far as it does not depend on the topic."""

import logging
from typing import Any

from sqlalchemy import Connection

from kyas.documents import Document
from kyas.documents.limits import TOO_MANY_TAGS
from kyas.documents.not_found import NOT_FOUND, says_not_found
from kyas.documents.shells import NEEDS_BROWSER, UNRENDERED
from kyas.holds import db as holds
from kyas.items import Page
from kyas.pipelines.stages.intake.canonical import find_original, stated_canonical
from kyas.scheduler.outcomes import may_stand_for
from kyas.scheduler.scope import CrawlScope
from kyas.store import urls
from kyas.store.urls import Outcome

logger = logging.getLogger(__name__)


def find_outcome(
    db: Connection, job: str, page: Page, scope: CrawlScope | None
) -> tuple[Outcome, dict[str, Any]]:
    """Return a page's outcome and its columns. `scope` is that of the crawl that leased it."""
    if refusal := find_refusal(page, scope):
        return refusal
    document = page.document
    content = _hashes(document)
    canonical = stated_canonical(page)
    original = find_original(db, job, page, canonical, scope) if canonical else None
    if original and may_stand_for(db, job, original, page.url):
        return Outcome.ALIAS, content | {"same_as": original}
    for twin in urls.twins_of(db, job, page.url, document.content_hash):
        if _stands_for(db, job, twin, page.url):
            return Outcome.DUPLICATE, content | {"same_as": twin}
    return Outcome.READ, content | {
        "canonical": canonical,
        "etag": _validator(document.headers.get("etag")),
        "last_modified": _validator(document.headers.get("last-modified")),
    }


def find_refusal(page: Page, scope: CrawlScope | None) -> tuple[Outcome, dict[str, Any]] | None:
    """Return the outcome of a page whose text is not to be read."""
    document = page.document
    if document.media == "pdf" and not _reads_pdf(page, scope):
        return Outcome.UNSUPPORTED, {"reason": "a PDF, and `pdfs` is not on"}
    if document.media != "html" and not any(document.body):  # a failed upload
        return Outcome.ERROR, {"reason": "an empty file"}
    if document.media not in {"html", "text", "pdf"}:
        return Outcome.UNSUPPORTED, {"reason": f"not a web page ({document.media})"}
    if document.too_large:
        logger.warning("Not read: %s (%s)", page.url, TOO_MANY_TAGS)
        return Outcome.ERROR, {"reason": TOO_MANY_TAGS}
    if says_not_found(document) and not document.problems[UNRENDERED]:
        return Outcome.GONE, {"reason": NOT_FOUND}
    if document.noindex:
        return Outcome.NOINDEX, {}
    if document.problems[UNRENDERED]:
        return Outcome.FAILED, {"reason": NEEDS_BROWSER}
    return None


def _hashes(document: Document) -> dict[str, Any]:
    """Return the columns by which the next fetch is compared with this one."""
    is_text = document.media != "pdf"
    return {
        "content_hash": document.content_hash,
        "visible_hash": document.visible_hash if is_text else None,
        "sketch": bytes(document.sketch) if is_text else None,
    }


def _stands_for(db: Connection, job: str, twin: str, url: str) -> bool:
    """Return whether a page with the same content makes a record of this URL needless."""
    if holds.get(db, job, twin):  # the content has moved here
        return False
    if urls.find(db, job, [twin])[twin].canonical == url:
        return False
    return may_stand_for(db, job, twin, url)


def _reads_pdf(page: Page, scope: CrawlScope | None) -> bool:
    if scope is None or page.lease is None or page.lease.parent is None:
        return True  # the user named it
    return scope.reads_pdfs(page.url)


def _validator(value: str | None) -> str | None:
    """Return a header's value if it can be sent back as it came."""
    return value if value and len(value) < 500 and value.isascii() and value.isprintable() else None
