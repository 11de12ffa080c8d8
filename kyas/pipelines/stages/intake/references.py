"""Follows the references of a Wikipedia article, and drops its text."""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, select

from kyas.documents import Document, Link
from kyas.extraction.gate.gate import THRESHOLD
from kyas.extraction.gate.wikipedia import Mirrors, is_wikipedia
from kyas.items import Lease, Page
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.gate import GateStep
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.fallbacks import DEAD
from kyas.scheduler.outcomes import record_outcome
from kyas.seeds.references import Reference, articles_of, references_of
from kyas.store import urls
from kyas.store.tables import crawl
from kyas.store.urls import Outcome

_CHAINS = select(crawl.urls.c.url, crawl.urls.c.lead_chain).where(
    crawl.urls.c.key.in_(bindparam("keys", expanding=True)), crawl.urls.c.lead_chain.is_not(None)
)


def lead_chain(db: Connection, job: str, path: Sequence[str]) -> list[str]:
    """Return the lead chain of the last URL in a crawl path that has one."""
    rows = db.execute(_CHAINS, {"keys": [urls.key_of(job, url) for url in path]})
    chains = {row.url: row.lead_chain for row in rows}
    return next((chains[url] for url in reversed(path) if url in chains), [])


class ReferenceFollower:
    def __init__(
        self, context: Context, gate: GateStep | None, crawl_state: CrawlState | None
    ) -> None:
        self._context = context
        self._job = context.job.name
        self._gate = gate
        self._crawl_state = crawl_state
        self._mirrors = Mirrors(context.job.wikipedia)

    def take(self, page: Page) -> bool:
        """Finish a page that has Wikipedia's text if the job wants none; return whether it did."""
        reason = self._mirrors.objection(page.document)
        if reason is None:
            return False
        crawl_state = self._crawl_state
        lease = page.lease
        follow = self._follow_step(crawl_state, page, lease) if crawl_state and lease else None

        def commit(db: Connection) -> Any:
            before = urls.find(db, self._job, [page.url]).get(page.url)
            record_outcome(
                db, self._job, page.url, Outcome.POINTER, status=page.status, reason=reason
            )
            if follow:
                follow(db)
            return before

        before = self._context.store.write(commit)
        self._context.count(f"pages/{Outcome.POINTER}")
        if crawl_state and lease:
            lease.settled = True
            crawl_state.observe(lease, page.document, changed=True)
            crawl_state.learn(before, page)
        return True

    def _follow_step(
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
        links = cited + _other_links(document, cited)
        enqueue = crawl_state.follow_step(page, lease, seen=False, only=links)

        def step(db: Connection) -> None:
            enqueue(db)
            self._store_origins(db, lease, references)

        return step

    def _store_origins(self, db: Connection, lease: Lease, references: Sequence[Reference]) -> None:
        """Give each reference the lead chain of the first article that cites it."""
        job = self._job
        known = urls.find(db, job, [lease.url, *(reference.url for reference in references)])
        path = [*urls.path_to(db, job, lease.parent), lease.url]
        lead = {
            "lead_chain": [*lead_chain(db, job, path), lease.url],
            "tranche_id": known[lease.url].tranche_id,
        }
        rows = [(r, known[r.url]) for r in references if r.url in known]
        unled = [row for _, row in rows if row.outcome is None and not row.lead_chain]
        urls.amend(db, job, [{"url": row.url} | lead for row in unled])
        copies = [r for r, row in rows if r.archived and row.outcome in {None, *DEAD}]
        urls.amend(db, job, [{"url": r.url, "archived": r.archived} for r in copies])


def _other_links(document: Document, cited: Sequence[Link]) -> list[Link]:
    if is_wikipedia(document.url):
        return articles_of(document)
    # A site that has pasted an article in may have pages of its own. Its link texts are dropped.
    plain = [] if cited else document.links
    return [Link(link.url, nofollow=link.nofollow, in_main=link.in_main) for link in plain]
