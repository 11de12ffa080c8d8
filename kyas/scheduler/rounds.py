"""How a run takes up a frontier: it resumes the round, or begins a re-crawl."""

from __future__ import annotations

from sqlalchemy import Connection, select, update

from kyas.scheduler.db import frontiers, leases
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.outcomes import settle
from kyas.scheduler.scope import CrawlScope
from kyas.store.stale import UNREAD
from kyas.store.tables.crawl import UrlState, urls
from kyas.store.urls import Outcome

MAX_FAILURES = 3  # runs in a row in which a URL failed, before only a link brings it back


def take_up(db: Connection, frontier: Frontier, scope: CrawlScope, *, recrawls: bool) -> Frontier:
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
    return frontiers.change(db, frontier, rules=scope.digest, finished=False)


def _revisit(
    db: Connection, frontier: Frontier, scope: CrawlScope, *, unconditionally: bool
) -> None:
    """Every known URL waits again, so what lies behind a page that answers 304 is reached without
    its links. When the rules have changed, pages are read whole for links that they now allow."""
    blind = {"etag": None, "last_modified": None, "due": True} if unconditionally else {}
    known = urls.c.outcome.is_not(None) & (urls.c.failures < MAX_FAILURES)
    frontiers.requeue(db, frontier, known, **blind)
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
        settle(db, frontier.job, url, Outcome.REFUSED, reason=reason, status=None, round=0)
    if excluded:
        leases.refresh_all(db, frontier.id)
