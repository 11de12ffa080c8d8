"""Stores a URL's outcome, its links and its page in one transaction.

The gate is asked first, so that an off-topic body is never written and links get its verdict.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from kyas.documents.limits import truncation_reason
from kyas.errors import StoreError, describe
from kyas.extraction.db import candidates, kept_pages, pages, reasons
from kyas.extraction.prefetch.results import prefetched
from kyas.extraction.templates import Templates
from kyas.holds.changes import Change
from kyas.items import Page, Stage
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.enrich import Enrichment
from kyas.pipelines.stages.gate import GateStep
from kyas.pipelines.stages.intake.articles import SplitArticles
from kyas.pipelines.stages.intake.guard import Guard
from kyas.pipelines.stages.intake.outcome import find_outcome
from kyas.pipelines.stages.intake.references import ReferenceFollower, lead_chain
from kyas.pipelines.stages.intake.responses import ResponseRecorder
from kyas.publishing.events.recorder import EventRecorder
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.db import visits
from kyas.scheduler.outcomes import (
    record_outcome,
    refetch_copies,
    store_finished,
    store_for_stage,
)
from kyas.store import stale, urls
from kyas.store.urls import Outcome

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
        self.events = EventRecorder(context.job, context.run_id)
        self._guard = Guard(context.job.name, crawl_state.frontier if crawl_state else None)
        self.responses = ResponseRecorder(context, crawl_state, self._guard)
        self.templates = Templates(context.job.name)
        self.enrichment = Enrichment(context)
        self.articles = SplitArticles(context, gate, crawl_state, self._read)

    def run(self, page: Page) -> Sequence[Any]:
        return [*self._read(page, may_be_part=True), *self.articles.join_ready(page)]

    def _read(self, page: Page, *, may_be_part: bool = False) -> Sequence[Any]:
        page.document.use_rules(self._context.sites.content_rules(page.url))
        try:
            if self._references.take(page):
                return []
            is_visit = page.lease is not None and visits.is_visit(page.lease)
            if may_be_part and not is_visit and self.articles.take(page):
                return []
            output = self._visit(page) if is_visit else self._take_page(page)
        except StoreError:
            raise
        except Exception as error:
            logger.error("Could not read %s: %s", page.url, describe(error))
            logger.debug("Traceback of that failure", exc_info=True)
            self.responses.record(page.url, page.lease, Outcome.ERROR, describe(error), page.status)
            return []
        if cause := truncation_reason(page.document.problems):
            logger.warning("Read in part: %s (%s)", page.url, cause)
            self._store.write(lambda db: reasons.add(db, self._job.name, page.url, cause))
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

    def _take_page(self, page: Page) -> Sequence[Any]:
        """Store a page, or put it aside if it may be the sign of an outage."""
        job = self._job.name
        page.crawled_at = page.document.fetched_at or page.crawled_at
        scope = self._crawl_state.scope if self._crawl_state and page.lease else None
        with self._store.read() as db:
            before = urls.find(db, job, [page.url]).get(page.url)
            outcome, columns = find_outcome(db, job, page, scope)
            columns["status"] = page.status
            if page.lease and page.lease.role == "listing":  # a missing sitemap redirects here
                columns["role"] = "page"
            change = self._guard.doubt_page(db, page, before, outcome, columns)
        if change:
            self._put_aside(page, outcome, change)
            return []
        return self._store_page(page, before, outcome, columns)

    def _put_aside(self, page: Page, outcome: Outcome, change: Change) -> None:
        """Store a page as a pending change. Its links are followed, as it may be a real one."""
        if outcome in {Outcome.READ, Outcome.DUPLICATE}:
            with self._store.read() as db:
                self._trace(db, page)
            change = replace(change, page=pages.to_data(page), body=page.document.body)
        follow = self._follow_step(page, outcome, change.columns.get("same_as"), seen=True)

        def commit(db: Connection) -> None:
            self._guard.put_aside(db, change)
            if "role" in change.columns:
                urls.amend(db, self._job.name, [{"url": page.url, "role": "page"}])
            follow(db)

        self._store.write(commit)
        self._context.count(f"pages/{outcome}")
        if page.lease and self._crawl_state:
            page.lease.settled = True
            self._crawl_state.observe(page.lease, page.document, changed=True)

    def _store_page(
        self, page: Page, before: Any, outcome: Outcome, columns: dict[str, Any]
    ) -> Sequence[Any]:
        """Store a page, and return what goes on: itself or its record, and enriched candidates."""
        job = self._job.name
        lease = page.lease
        read = outcome is Outcome.READ
        with self._store.read() as db:
            unchanged = read and _was_read_as(before, columns["content_hash"])
            unchanged = unchanged and not self._may_differ(db, page, before)
            is_new = read and not unchanged
            is_held = is_new and self._waits_for_reextract(db, before)
            if is_new:
                self._trace(db, page)
                self._use_template(db, page)

        if before and unchanged:
            columns["reason"] = before.reason if before.outcome == Outcome.READ else None
        else:
            self.events.keep_unfinished(self._store, page.url)
        if is_new:
            self._judge_and_store_body(page, held=before if is_held else None)
            columns |= {"relevant": page.relevant, "relevance": page.relevance}
            columns["reason"] = self._gate.reason(page) if self._gate else None
        original = columns.get("same_as")
        follow = self._follow_step(page, outcome, original, seen=not is_new)
        fill = self.enrichment.fill_step(page)

        def commit(db: Connection) -> Sequence[Any]:
            record_outcome(db, job, page.url, outcome, **columns)
            if unchanged:
                self.events.unchanged(db, page.url, page.document.fetched_at)
            elif is_new:
                self._store_version(db, page, before, is_held=is_held)
            if read or outcome.retires:
                refetch_copies(db, job, page.url, columns["content_hash"] if read else None)
            follow(db)
            return fill(db) if lease else []

        filled = self._store.write(commit)
        if not page.is_confirmed:  # which was counted when it was put aside
            self._context.count(f"pages/{'unchanged' if unchanged else outcome}")
        if lease and self._crawl_state:
            lease.settled = True
            own = page.document if is_new or outcome is Outcome.NOINDEX else None
            self._crawl_state.observe(lease, own, original, changed=not unchanged)
            if is_new or lease.outcome is None:
                self._crawl_state.learn(before, page)
        if page.waits_for:
            return filled if is_held else [page, *filled]
        return [kept_pages.page_record(page), *filled] if is_new and page.relevant else filled

    def _may_differ(self, db: Connection, page: Page, before: Any) -> bool:
        """Return whether a value may have changed outside the content that is hashed."""
        if self.events.may_differ(db, page):
            return True
        rules = self._context.sites.record_rules(page.url)
        if page.lease is None and (rules.chooses_pages or rules.selectors):
            return True  # an archive has no frontier to remember which rules read it last
        if self._job.entries or before.visible_hash in {None, page.document.visible_hash}:
            return False  # an entry's facts are in the main content
        return candidates.may_quote_margins(db, self._job.name, page.url)

    def _store_version(self, db: Connection, page: Page, before: Any, *, is_held: bool) -> None:
        """Put a new or changed page in place of its earlier version."""
        job = self._job.name
        replaces = before is not None and bool(before.content_hash)
        if page.waits_for:
            store_for_stage(db, job, page, page.waits_for, replaces=replaces, is_held=is_held)
            self.events.fetched(db, page)
        else:
            store_finished(db, job, page, replaces=replaces)
            if self._keeps_body(page):
                pages.add(db, job, page, None)
        self.templates.store(db, page.url, page.document, is_relevant=page.relevant is not False)

    def _use_template(self, db: Connection, page: Page) -> None:
        """Learn from a page, and have it read without what its site repeats."""
        self.templates.learn(db, page.url, page.document)
        if page.document.use_template(self.templates.load(db, page.url)):
            prefetched.pop(page.document, None)

    def _trace(self, db: Connection, page: Page) -> None:
        """Give a page the path by which the crawl came to it."""
        if page.lease:
            job = self._job.name
            page.provenance.crawl_path = path = urls.path_to(db, job, page.lease.parent)
            page.provenance.lead_chain = lead_chain(db, job, [*path, page.url])

    def _waits_for_reextract(self, db: Connection, before: Any) -> bool:
        """Return whether a page stands behind an entry and would now be read in another way."""
        # A crawl only keeps such a body, as it cannot ask before it withdraws the entry.
        if self._job.entries is None or before is None or not before.content_hash:
            return False
        current = None if before.content_hash == stale.REQUESTED else self._job.fingerprints
        return stale.backs_entry(db, self._job.name, before.url, current)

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
        if page.waits_for or self._keeps_body(page):
            self._store.blobs.put(pages.key_of(self._job.name, page), page.document.body)

    def _keeps_body(self, page: Page) -> bool:
        """Return whether a page that waits for no stage may yet have to be mended."""
        return bool(page.relevant) and self.templates.is_early(page.url)

    def _follow_step(
        self, page: Page, outcome: Outcome, original: str | None, *, seen: bool
    ) -> Callable[[Connection], None]:
        """Return the part of the transaction that enqueues the page's links and canonical URL."""
        crawl_state, lease = self._crawl_state, page.lease
        if crawl_state is None or lease is None:
            return lambda _: None
        links = crawl_state.follow_step(page, lease, seen=seen)

        def step(db: Connection) -> None:
            if outcome is Outcome.ALIAS and original:
                crawl_state.enqueuer.redirect(db, lease, original, {"redirects": []})
            links(db)

        return step


def _was_read_as(before: Any, content_hash: str) -> bool:
    if before is None or before.outcome in {Outcome.DUPLICATE, Outcome.ALIAS}:
        return False
    return bool(before.content_hash == content_hash)
