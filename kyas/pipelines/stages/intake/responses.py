"""Stores the fetches that gave no page: errors, redirects, 304s, sitemaps and feeds."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection

from kyas.documents.limits import truncation_reason
from kyas.documents.listings import Listing
from kyas.items import Lease
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.intake.guard import Guard
from kyas.publishing.events.recorder import EventRecorder
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.db import leases, visits
from kyas.scheduler.outcomes import record_outcome, refetch_copies
from kyas.store import urls
from kyas.store.urls import Outcome
from kyas.utils.urls import normalise, site_of


def outcome_of(status: int) -> Outcome:
    """Return the outcome of a status that is no success and not worth a retry."""
    return Outcome.GONE if status in {404, 410} else Outcome.ERROR


class ResponseRecorder:
    def __init__(self, context: Context, crawl_state: CrawlState | None, guard: Guard) -> None:
        self._guard = guard
        self._context = context
        self._job = context.job.name
        self._crawl_state = crawl_state
        self._events = EventRecorder(context.job, context.run_id)

    def record(
        self, url: str, lease: Lease | None, outcome: Outcome, reason: str, status: int | None
    ) -> None:
        def commit(db: Connection) -> None:
            before = urls.find(db, self._job, [url]).get(url)
            failures = 1 + (before.failures if before else 0)
            columns = {"reason": reason, "status": status, "failures": failures}
            self._store_outcome(db, url, before, outcome, columns)

        if outcome.retires:
            self._events.keep_unfinished(self._context.store, url)
        self._commit(lease, outcome, commit, changed=outcome.retires)

    def retry(self, lease: Lease) -> None:
        """Queue a URL again behind its equals, so that the host has time to recover."""
        progress = lease.progress or {}
        change = {
            "url": lease.url,
            "priority": lease.priority * 0.9,
            "progress": progress | {"retries": progress.get("retries", 0) + 1},
        }

        def commit(db: Connection) -> None:
            urls.amend(db, self._job, [change])
            leases.give_back(db, self._context.run_id, [lease.id])

        self._context.store.write(commit)
        self._context.count("retries")
        lease.settled = True

    def unchanged(self, lease: Lease, fetched_at: float | None = None) -> None:
        def commit(db: Connection) -> None:
            before = urls.find(db, self._job, [lease.url])[lease.url]
            reason = before.reason if before.outcome == Outcome.READ else None
            record_outcome(db, self._job, lease.url, Outcome.READ, status=304, reason=reason)
            self._events.unchanged(db, lease.url, fetched_at)

        self._guard.note_working(lease.url)
        self._commit(lease, "unchanged", commit, changed=False)

    def confirm(self, url: str, fetched_at: float) -> None:
        """Record a 304 that was found in an archive."""
        self._context.store.write(lambda db: self._events.unchanged(db, url, fetched_at))

    def redirect(self, lease: Lease, status: int, location: str, limit: int) -> None:
        assert self._crawl_state
        crawl_state = self._crawl_state
        chain = [*(lease.progress or {}).get("redirects", []), lease.url]
        target = normalise(location)
        if target is None or len(chain) > limit:
            fault = "too many redirects" if target else "redirects to no http(s) URL"
            self.record(lease.url, lease, Outcome.ERROR, fault, status)
            return
        if lease.parent is None:
            self._context.store.write(lambda db: crawl_state.follow_move(db, lease, target, status))
        scope = crawl_state.scope
        follows = scope.reads_listing if lease.role == "listing" else scope.follows
        refusal = None if follows(target) else scope.excludes(target) or "not a page"
        if lease.role == visits.ROLE:
            own = site_of(target) == site_of(lease.url) and not scope.crawl.excludes(target)
            refusal = None if own else "not the record's own site"
        reason = f"redirects to {target}: {refusal}" if refusal else None

        def commit(db: Connection) -> None:
            if target != lease.url:
                columns = {"status": status, "same_as": target, "reason": reason}
                before = urls.find(db, self._job, [lease.url]).get(lease.url)
                self._store_outcome(db, lease.url, before, Outcome.REDIRECT, columns)
            if refusal is None:
                # The exact address is kept: a site may insist on a parameter that we strip.
                progress = {"redirects": chain, "url": location}
                crawl_state.enqueuer.redirect(db, lease, target, progress)
                visits.redirect(db, crawl_state.frontier, lease.url, target)

        self._events.keep_unfinished(self._context.store, lease.url)
        self._commit(lease, Outcome.REDIRECT, commit, changed=target != lease.url)

    def listing(self, lease: Lease, status: int, listing: Listing) -> None:
        assert self._crawl_state
        crawl_state = self._crawl_state
        columns = {"role": "listing", "reason": truncation_reason(listing.problems) or None}

        def commit(db: Connection) -> None:
            urls.record(db, self._job, lease.url, Outcome.READ, status=status, **columns)
            crawl_state.add_listed(db, lease, listing)

        self._context.store.write(commit)
        lease.settled = True
        self._context.count("listings/read")
        for problem in listing.problems.elements():
            self._context.count(f"problems/{problem}")

    def _store_outcome(
        self, db: Connection, url: str, before: Any, outcome: Outcome, columns: dict[str, Any]
    ) -> None:
        if change := self._guard.doubt_response(before, outcome, columns):
            self._guard.put_aside(db, change)
            return
        record_outcome(db, self._job, url, outcome, **columns)
        if outcome.retires or not (before and before.content_hash):
            refetch_copies(db, self._job, url, None)

    def _commit(
        self, lease: Lease | None, stat: str, step: Callable[[Connection], Any], *, changed: bool
    ) -> None:
        self._context.store.write(step)
        listing = lease is not None and lease.role == "listing"
        self._context.count(f"{'listings' if listing else 'pages'}/{stat}")
        if lease and self._crawl_state:
            lease.settled = True
            if not listing:
                self._crawl_state.observe(lease, None, changed=changed)
