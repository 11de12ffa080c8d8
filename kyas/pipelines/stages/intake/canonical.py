"""Believes a canonical link as far as the two pages have the same text."""

from typing import Any

from sqlalchemy import Connection

from kyas.items import Page
from kyas.scheduler.outcomes import is_copy
from kyas.scheduler.scope import CrawlScope
from kyas.store import urls
from kyas.store.urls import Outcome
from kyas.utils.urls import is_route, site_of

_POINTS_ON = {Outcome.REDIRECT, Outcome.ALIAS, Outcome.DUPLICATE, Outcome.PART}


def stated_canonical(page: Page) -> str | None:
    """Return the other URL of its site that a page names. A route names its application."""
    canonical = page.document.canonical
    if canonical is None and is_route(page.url):
        canonical = page.url.partition("#")[0]
    if canonical is None or canonical == page.url or site_of(canonical) != site_of(page.url):
        return None
    return canonical


def find_original(
    db: Connection, job: str, page: Page, canonical: str, scope: CrawlScope | None
) -> str | None:
    """Return the URL that a page is a copy of, or None if its canonical link is not believed."""
    # Templates often name the home page, a dead URL or one page for all, which would lose the site.
    for _ in range(urls.MAX_PATH):
        target = urls.find(db, job, [canonical]).get(canonical)
        if _is_unread(target):
            # The page is fetched again if the target turns out otherwise.
            return canonical if scope and scope.follows(canonical) else None
        assert target
        if target.outcome not in _POINTS_ON:
            document = page.document
            is_alike = is_copy(page.url, document.content_hash, document.sketch, target)
            return canonical if is_alike else None
        canonical = target.same_as
        if canonical in {None, page.url} or site_of(canonical) != site_of(page.url):
            break
    return None


def _is_unread(row: Any) -> bool:
    return row is None or row.outcome is None or (row.outcome == Outcome.PART and not row.same_as)
