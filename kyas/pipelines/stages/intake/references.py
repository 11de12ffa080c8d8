"""Wikipedia as a pointer: an article's references are followed, and its text is dropped."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.documents import Document, Link
from kyas.extraction.gate.gate import THRESHOLD
from kyas.extraction.gate.wikipedia import Mirrors, is_wikipedia
from kyas.items import Lease, Page
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.gate import GateStep
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.db import origins
from kyas.scheduler.fallbacks import DEAD
from kyas.scheduler.outcomes import settle
from kyas.seeds.references import Reference, articles_of, references_of
from kyas.store import urls
from kyas.store.urls import Outcome


class ReferenceFollower:
    def __init__(
        self, context: Context, gate: GateStep | None, crawl_state: CrawlState | None
    ) -> None:
        job = context.job
        self._context = context
        self._job = job.name
        self._gate = gate
        self._crawl_state = crawl_state
        self._mirrors = Mirrors(job.wikipedia)

    def take(self, page: Page) -> bool:
        """Settle a page if it has Wikipedia's text and the job wants none. No stage sees it."""
        if (reason := self._mirrors.objection(page.document)) is None:
            return False
        crawl_state, lease = self._crawl_state, page.lease
        follow = (
            self._following(crawl_state, page, lease) if crawl_state and lease else lambda _: None
        )

        def commit(db: Connection) -> Any:
            before = urls.find(db, self._job, [page.url]).get(page.url)
            settle(db, self._job, page.url, Outcome.POINTER, status=page.status, reason=reason)
            follow(db)
            return before

        before = self._context.store.write(commit)
        self._context.count(f"pages/{Outcome.POINTER}")
        if crawl_state and lease:
            lease.settled = True
            crawl_state.observe(lease, page.document, changed=True)
            crawl_state.learn(before, page)
        return True

    def _following(
        self, crawl_state: CrawlState, page: Page, lease: Lease
    ) -> Callable[[Connection], None]:
        document = page.document
        references = references_of(document)
        cited = [Link(reference.url, reference.title, in_main=True) for reference in references]
        if self._gate:
            # A copy that cites nothing is of no use, and the crawl should learn to avoid its like.
            useful = references or is_wikipedia(page.url)
            page.relevance = self._gate.gate.relevance(document) if useful else 0.0
            page.relevant = page.relevance >= THRESHOLD
        enqueue = crawl_state.following(
            page, lease, seen=False, only=cited + _others(document, cited)
        )

        def step(db: Connection) -> None:
            enqueue(db)
            self._credit(db, lease, references)

        return step

    def _credit(self, db: Connection, lease: Lease, references: Sequence[Reference]) -> None:
        """A reference keeps the lead chain of the first article that cites it."""
        job = self._job
        known = urls.find(db, job, [lease.url, *(reference.url for reference in references)])
        path = [*urls.path_to(db, job, lease.parent), lease.url]
        lead = {
            "lead_chain": [*origins.lead_chain(db, job, path), lease.url],
            "tranche_id": known[lease.url].tranche_id,
        }
        rows = [(r, row) for r in references if (row := known.get(r.url))]
        unled = [row for _, row in rows if row.outcome is None and not row.lead_chain]
        urls.amend(db, job, [{"url": row.url} | lead for row in unled])
        copies = [r for r, row in rows if r.archived and row.outcome in {None, *DEAD}]
        urls.amend(db, job, [{"url": r.url, "archived": r.archived} for r in copies])


def _others(document: Document, cited: Sequence[Link]) -> list[Link]:
    """Wikipedia leads to further articles. A site that has pasted one in may have pages of its
    own, so its links are followed, without their words."""
    if is_wikipedia(document.url):
        return articles_of(document)
    plain = [] if cited else document.links
    return [Link(link.url, nofollow=link.nofollow, in_main=link.in_main) for link in plain]
