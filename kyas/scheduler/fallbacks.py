"""Fetches the archived copy of a reference that is dead."""

import time
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import Connection, exists, or_, select

from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.pacing import SHORT_PAUSES
from kyas.store import urls
from kyas.store.tables import crawl
from kyas.store.tables.crawl import IS_WAITING, UrlState, pauses, queues
from kyas.store.urls import Outcome

DEAD = {Outcome.GONE, Outcome.ERROR, Outcome.FAILED}

# A site that refuses the crawler, in this way or by robots.txt, is not read through an archive.
_REFUSALS = {401, 402, 403, 429, 451}


def enqueue_archived_copies(db: Connection, crawl_state: CrawlState, *, idle: bool) -> int:
    """Queue the archived copies of dead URLs, and return how many were queued."""
    # A host is dead once the short pauses have not helped, or an idle crawl will wait no longer.
    beyond = time.time() + (0 if idle else max(SHORT_PAUSES))
    job = crawl_state.frontier.job
    added = 0
    for row in _with_copies(db, crawl_state.frontier, beyond):
        urls.amend(db, job, [{"url": row.url, "archived": None}])
        last = _after_redirects(db, job, row)
        moved = last.url != row.url
        if moved and _is_home(last.url) and not _is_home(row.url):
            dead = True
        elif moved and last.state != UrlState.DONE:
            dead = False
            urls.amend(db, job, [{"url": last.url, "archived": row.archived}])
        else:
            dead = last.outcome in {None, *DEAD} and last.status not in _REFUSALS
        if dead and crawl_state.scope.follows(row.archived):
            added += crawl_state.enqueuer.archived_copy(db, row, row.archived)
    return added


def _with_copies(db: Connection, frontier: Frontier, beyond: float) -> Sequence[Any]:
    """Return the archived URLs that are done, or whose host is taken for dead until `beyond`."""
    dead = exists().where(pauses.c.host == queues.c.host, ~pauses.c.asked, pauses.c.until > beyond)
    query = select(crawl.urls).join(queues).where(queues.c.frontier_id == frontier.id)
    answered = or_(crawl.urls.c.state == UrlState.DONE, IS_WAITING & dead)
    return db.execute(query.where(crawl.urls.c.archived.is_not(None), answered)).all()


def _after_redirects(db: Connection, job: str, row: Any) -> Any:
    passed = set()
    while row.outcome == Outcome.REDIRECT and row.url not in passed:
        passed.add(row.url)
        row = urls.find(db, job, [row.same_as]).get(row.same_as, row)
    return row


def _is_home(url: str) -> bool:
    return urlsplit(url)[2:4] == ("/", "")
