"""The relevant pages of jobs without shapes, which are those jobs' records."""

from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, select

from kyas.documents.pdf import document_url
from kyas.items import Page
from kyas.store import changes
from kyas.store.engines import put_rows
from kyas.store.prepared import PreparedUpdate
from kyas.store.tables.crawl import urls
from kyas.store.tables.feeds import kept_pages
from kyas.store.urls import Outcome, key_of

_REMOVE = PreparedUpdate(delete(kept_pages).where(kept_pages.c.key == bindparam("which")))


def page_record(page: Page) -> dict[str, Any]:
    document = page.document
    return {
        "url": page.url,
        "relevance": page.relevance,
        "title": document.title or None,
        "text": document.text,
    }


def put(db: Connection, job: str, page: Page) -> None:
    key = _key(job, page.url)
    row = {"key": key, "job": job, "url": document_url(page.url), "data": page_record(page)}
    put_rows(db, kept_pages, [row], "key")
    changes.note(db, job, key)


def remove(db: Connection, job: str, url: str) -> None:
    _REMOVE.execute(db, [{"which": _key(job, url)}])


def missing(db: Connection, job: str) -> list[str]:
    """Return the relevant URLs whose text is not stored, as when the job had shapes before."""
    is_stored = exists().where(kept_pages.c.job == job, kept_pages.c.url == urls.c.url)
    is_kept = (urls.c.job == job) & urls.c.relevant & (urls.c.outcome == Outcome.READ.value)
    return list(db.scalars(select(urls.c.url).where(is_kept, ~is_stored)))


def _key(job: str, url: str) -> str:
    return f"page {key_of(job, url).hex()}"
