"""Stores a URL's outcome, its links and its page in one transaction.

The gate is asked first, so that an off-topic body is never written and links get its verdict.
"""

import logging
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import Connection

from kyas.documents.limits import TOO_MANY_TAGS, truncation_reason
from kyas.documents.shells import NEEDS_BROWSER, UNRENDERED
from kyas.errors import StoreError, describe
from kyas.extraction.db import pages
from kyas.items import Page, Stage
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.enrich import Enrichment
from kyas.pipelines.stages.gate import GateStep, page_record
from kyas.pipelines.stages.intake.references import ReferenceFollower, lead_chain
from kyas.pipelines.stages.intake.responses import ResponseRecorder
from kyas.publishing.events.recorder import EventRecorder
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.db import visits
from kyas.scheduler.outcomes import record_outcome, store_for_stage, withdraw
from kyas.store import stale, urls
from kyas.store.urls import Outcome
from kyas.utils.urls import site_of

logger = logging.getLogger(__name__)


class Intake:
    """Stores each fetched page with its links, and sets the stage that it waits for.

    Without a gate, pages wait for that stage. Without a crawl state, no link is followed.
    """

    def __init__(
        self, context: Context, gate: GateStep | None, crawl_state: CrawlState | None
    ) -> None:
        self._context = context
        self._store = context.store
        self._job = context.job
        self._gate = gate
        self._crawl_state = crawl_state
        self._references = ReferenceFollower(context, gate, crawl_state)
        self._events = EventRecorder(context.job, context.run_id)
        self.responses = ResponseRecorder(context, crawl_state)
        self.enrichment = Enrichment(context)

    def run(self, page: Page) -> Sequence[Any]:
        try:
            if self._references.take(page):
                return []
            is_visit = page.lease is not None and visits.is_visit(page.lease)
            output = self._visit(page) if is_visit else self._store_page(page)
        except StoreError:
            raise
        except Exception as error:
            logger.error("Could not read %s: %s", page.url, describe(error))
            logger.debug("Traceback of that failure", exc_info=True)
            self.responses.record(page.url, page.lease, Outcome.ERROR, describe(error), page.status)
            return []
        if cause := truncation_reason(page.document.problems):
            logger.warning("Read in part: %s (%s)", page.url, cause)
        for problem, number in page.document.problems.items():
            for _ in range(number):
                self._context.count(f"problems/{problem}")
        return output

    def _visit(self, page: Page) -> Sequence[Any]:
        """Fill in a record from a page of its own site, which is no page of the crawl."""
        assert page.lease
        job = self._job.name
        fill = self.enrichment.fill_step(page)

        def commit(db: Connection) -> Sequence[Any]:
            before = urls.find(db, job, [page.url])[page.url]
            reason = "read to fill in a record" if before.role == visits.ROLE else before.reason
            record_outcome(db, job, page.url, Outcome.READ, status=page.status, reason=reason)
            return fill(db)

        ready = self._store.write(commit)
        page.lease.settled = True
        return ready

    def _store_page(self, page: Page) -> Sequence[Any]:
        """Store a page, and return what goes on: itself or its record, and enriched candidates."""
        job = self._job.name
        lease = page.lease
        page.crawled_at = page.document.fetched_at or page.crawled_at
        with self._store.read() as db:
            before = urls.find(db, job, [page.url]).get(page.url)
            outcome, columns = self._outcome_before_gate(db, page)
            read = outcome is Outcome.READ
            unchanged = read and _was_read_as(before, columns["content_hash"])
            unchanged = unchanged and not self._events.may_differ(db, page)
            is_new = read and not unchanged
            is_held = is_new and self._waits_for_reextract(db, before)
            if is_new and lease:
                page.provenance.crawl_path = path = urls.path_to(db, job, lease.parent)
                page.provenance.lead_chain = lead_chain(db, job, [*path, page.url])

        if before and unchanged:
            columns["reason"] = before.reason if before.outcome == Outcome.READ else None
        elif read:
            self._judge_and_store_body(page, held=before if is_held else None)
            columns |= {"relevant": page.relevant, "relevance": page.relevance}
        original = columns.get("same_as")
        if lease and lease.role == "listing":  # a missing sitemap has redirected to this page
            columns["role"] = "page"
        follow = self._follow_step(page, outcome, original, seen=not is_new)
        fill = self.enrichment.fill_step(page)

        def commit(db: Connection) -> Sequence[Any]:
            record_outcome(db, job, page.url, outcome, status=page.status, **columns)
            replaces = before is not None and bool(before.content_hash)
            if page.waits_for:
                store_for_stage(db, job, page, page.waits_for, replaces=replaces, is_held=is_held)
                self._events.fetched(db, page)
            elif unchanged:
                self._events.unchanged(db, page.url, page.document.fetched_at)
            elif is_new and replaces:
                withdraw(db, job, page.url)
            follow(db)
            return fill(db) if lease else []

        filled = self._store.write(commit)
        self._context.count(f"pages/{'unchanged' if unchanged else outcome}")
        if lease and self._crawl_state:
            lease.settled = True
            own = page.document if is_new or outcome is Outcome.NOINDEX else None
            self._crawl_state.observe(lease, own, original, changed=not unchanged)
            if is_new or lease.outcome is None:
                self._crawl_state.learn(before, page)
        if page.waits_for:
            return filled if is_held else [page, *filled]
        return [page_record(page), *filled] if is_new and page.relevant else filled

    def _waits_for_reextract(self, db: Connection, before: Any) -> bool:
        """Return whether a page stands behind an entry and would now be read in another way."""
        # A crawl only keeps such a body, as it cannot ask before it withdraws the entry.
        if self._job.entries is None or before is None or not before.content_hash:
            return False
        current = None if before.content_hash == stale.REQUESTED else self._job.fingerprints
        return stale.backs_entry(db, self._job.name, before.url, current)

    def _outcome_before_gate(self, db: Connection, page: Page) -> tuple[Outcome, dict[str, Any]]:
        """Return the outcome as far as it does not depend on the topic, with its columns."""
        document = page.document
        if document.media == "pdf" and not self._reads_pdf(page):
            return Outcome.UNSUPPORTED, {"reason": "a PDF, and `pdfs` is not on"}
        if document.media not in {"html", "text", "pdf"}:
            return Outcome.UNSUPPORTED, {"reason": f"not a web page ({document.media})"}
        if document.too_large:
            logger.warning("Not read: %s (%s)", page.url, TOO_MANY_TAGS)
            return Outcome.ERROR, {"reason": TOO_MANY_TAGS}
        if document.noindex:
            return Outcome.NOINDEX, {}
        if document.problems[UNRENDERED]:
            return Outcome.FAILED, {"reason": NEEDS_BROWSER}
        content = {"content_hash": document.content_hash}
        if page.lease and self._crawl_state:
            canonical = document.canonical
            if canonical and self._crawl_state.scope.follows(canonical):
                target = urls.find(db, self._job.name, [canonical]).get(canonical)
                if _trusts_canonical(page.url, document.content_hash, canonical, target):
                    return Outcome.ALIAS, content | {"same_as": canonical}
        if twin := urls.original_of(db, self._job.name, page.url, document.content_hash):
            return Outcome.DUPLICATE, content | {"same_as": twin}
        return Outcome.READ, content | {
            "etag": _validator(document.headers.get("etag")),
            "last_modified": _validator(document.headers.get("last-modified")),
        }

    def _reads_pdf(self, page: Page) -> bool:
        if self._crawl_state is None or page.lease is None or page.lease.parent is None:
            return True  # the user named it
        return self._crawl_state.scope.reads_pdfs(page.url)

    def _judge_and_store_body(self, page: Page, held: Any = None) -> None:
        """Ask the gate, set the stage that the page waits for, and write its body if it goes on."""
        if page.document.media == "pdf":  # its units are judged, each on its own
            page.waits_for = Stage.SPLIT
        elif held:  # the row of a page that waits for `kyas reextract`, and keeps its verdict
            page.relevant, page.relevance = True, held.relevance
        elif self._job.topic is None:
            page.relevant, page.relevance = True, 1.0
            self._context.count("pages/relevant")
        elif self._gate:
            redirected_from = (page.lease.progress or {}).get("redirects", []) if page.lease else []
            is_example = any(url in self._job.example_urls for url in redirected_from)
            self._gate.judge(page, example=is_example)
        if page.relevant is None:
            page.waits_for = page.waits_for or Stage.GATE
        elif page.relevant:
            page.waits_for = self._job.stage_after(Stage.GATE)
        if page.waits_for:
            self._store.blobs.put(pages.key_of(self._job.name, page), page.document.body)

    def _follow_step(
        self, page: Page, outcome: Outcome, original: str | None, *, seen: bool
    ) -> Callable[[Connection], None]:
        """Return the part of the transaction that enqueues the page's links and canonical URL."""
        crawl_state, lease = self._crawl_state, page.lease
        if crawl_state is None or lease is None:
            return lambda _: None
        links = crawl_state.follow_step(page, lease, seen=seen)
        content_hash = page.document.content_hash if outcome is Outcome.READ else None

        def step(db: Connection) -> None:
            if outcome is Outcome.ALIAS and original:
                crawl_state.enqueuer.redirect(db, lease, original, {"redirects": []})
            crawl_state.refetch_copies(db, page.url, content_hash)
            links(db)

        return step


def _was_read_as(before: Any, content_hash: str) -> bool:
    if before is None or before.outcome in {Outcome.DUPLICATE, Outcome.ALIAS}:
        return False
    return bool(before.content_hash == content_hash)


def _validator(value: str | None) -> str | None:
    """Return a header's value if it can be sent back as it came."""
    return value if value and len(value) < 500 and value.isascii() and value.isprintable() else None


def _trusts_canonical(url: str, content_hash: str, canonical: str, target: Any) -> bool:
    """Return whether to believe that a page is a copy of `canonical`, whose row is `target`."""
    # Templates often name the home page, a dead URL or one page for all, which would lose the site.
    if canonical == url or site_of(canonical) != site_of(url):
        return False
    if target is None or target.outcome is None:
        return True  # the page is fetched again if the target turns out otherwise
    if target.outcome != Outcome.READ:
        return False
    path = urlsplit(canonical).path
    return target.content_hash == content_hash or (path != "/" and path == urlsplit(url).path)
