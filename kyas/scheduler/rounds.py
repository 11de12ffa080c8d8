"""Resumes a frontier's round or begins a re-crawl, in which a job may ask for sampling."""

import time
from zlib import crc32

from sqlalchemy import Connection, select, update

from kyas.holds import db as holds
from kyas.items import Lease
from kyas.scheduler.db import frontiers, leases
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.outcomes import record_outcome
from kyas.scheduler.scope import CrawlScope
from kyas.store.stale import UNREAD
from kyas.store.tables.crawl import UrlState, urls
from kyas.store.urls import Outcome, amend

MAX_FAILURES = 3  # runs in a row, after which only a link brings back a URL that has no page
MIN_REVISITS = 50
UNCHANGED_SHARE = 0.9
ONE_IN = 10


def resume_or_begin(
    db: Connection, frontier: Frontier, scope: CrawlScope, *, recrawls: bool
) -> Frontier:
    new_rules = frontier.rules not in {None, scope.digest}
    if recrawls and frontier.rules and scope.regroups(frontier.rules):
        read = frontier.holds_url & (urls.c.outcome == Outcome.READ) & (urls.c.role == "page")
        db.execute(update(urls).where(read).values(content_hash=UNREAD))
    if recrawls and frontier.finished:
        frontier = frontiers.begin_round(db, frontier)
        _revisit(db, frontier, scope, unconditionally=new_rules)
    else:
        worth_a_retry = (urls.c.outcome == Outcome.FAILED) & (urls.c.failures < MAX_FAILURES)
        frontiers.requeue(db, frontier, worth_a_retry)
        if recrawls and new_rules:
            _revisit(db, frontier, scope, unconditionally=True)
        elif new_rules:
            _drop_excluded(db, frontier, scope, retire=False)
    _ask_again(db, frontier)
    return frontiers.change(db, frontier, rules=scope.digest, finished=False)


def _ask_again(db: Connection, frontier: Frontier) -> None:
    """Queue the URLs whose changes are held, because their site may have recovered."""
    for url in holds.forget_targets(db, frontier.id):
        amend(db, frontier.job, [{"url": url, "round": 0}])  # so that a redirect brings it back
    frontiers.requeue(db, frontier, urls.c.key.in_(holds.take_up_held(db, frontier.id)), due=True)


def _revisit(
    db: Connection, frontier: Frontier, scope: CrawlScope, *, unconditionally: bool
) -> None:
    """Queue every known URL, because a page that answers 304 gives no links."""
    # After a change of rules, pages are read whole for the links that are now allowed.
    columns = {**frontiers.NO_VALIDATORS, "due": True} if unconditionally else {}
    is_worth_asking = urls.c.content_hash.is_not(None) | (urls.c.failures < MAX_FAILURES)
    frontiers.requeue(db, frontier, urls.c.outcome.is_not(None), is_worth_asking, **columns)
    _drop_excluded(db, frontier, scope, retire=True)


def _drop_excluded(db: Connection, frontier: Frontier, scope: CrawlScope, *, retire: bool) -> None:
    query = select(urls.c.url, urls.c.role, urls.c.outcome, urls.c.depth).where(frontier.holds_url)
    if not retire:
        query = query.where(urls.c.state == UrlState.WAITING)
    deepest = scope.crawl.max_depth
    excluded = []
    for row in db.execute(query.execution_options(yield_per=1000)):
        reason = scope.excludes(row.url) if row.role == "page" else None
        if reason is None and deepest is not None and row.depth > deepest:
            reason = "deeper than the job's `crawl.max_depth`"
        if reason:
            excluded.append((row.url, reason))
    for url, reason in excluded:
        # Round 0 lets a link bring it back once the rules allow it again.
        record_outcome(db, frontier.job, url, Outcome.REFUSED, reason=reason, status=None, round=0)
    if excluded:
        leases.refresh_all(db, frontier.id)


class Sampling:
    """Skips most revisits once nearly all are unchanged, until a sampled page has changed."""

    def __init__(self, max_age: float, round_number: int) -> None:
        self._max_age = max_age
        self._round = round_number
        self._revisited = 0
        self._unchanged = 0
        self._ended = False
        self.active = False

    def skips(self, lease: Lease) -> bool:
        if not self.active or not self._could_pass_over(lease):
            return False
        # The sample turns with the rounds, so every page comes up.
        return (crc32(lease.url.encode()) + self._round) % ONE_IN != 0

    def observe(self, lease: Lease, *, changed: bool) -> bool:
        """Count a revisit, and return whether it ends the sampling for this round."""
        if self._ended or not self._could_pass_over(lease):
            return False
        if self.active and changed:
            self.active = False
            self._ended = True
            return True
        self._revisited += 1
        if not changed:
            self._unchanged += 1
        if self._revisited >= MIN_REVISITS and self._unchanged > UNCHANGED_SHARE * self._revisited:
            self.active = True
        return False

    def _could_pass_over(self, lease: Lease) -> bool:
        known = lease.outcome == Outcome.READ and lease.role == "page" and lease.depth > 0
        fresh = time.time() - (lease.fetched_at or 0) < self._max_age
        return known and fresh and not lease.due
