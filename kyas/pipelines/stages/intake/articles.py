"""Makes one page of an article that is split over several addresses.

Each page is put aside, and the crawl is asked for the others at once. When no more will come, they
are joined and stored under the first one's URL. Their bodies are not kept, so a later fetch of any
of them asks for all the others again.
"""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection

from kyas.documents.joining import Joined, join
from kyas.documents.page_numbers import ALL, number_of
from kyas.documents.pagination import Pager, find_pager, read_pager
from kyas.documents.sketch import Sketch
from kyas.errors import StoreError, describe
from kyas.holds import db as holds
from kyas.items import Page
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.gate import GateStep
from kyas.pipelines.stages.intake import article_pages
from kyas.pipelines.stages.intake.article_pages import State
from kyas.pipelines.stages.intake.outcome import find_refusal
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.db import frontiers
from kyas.scheduler.outcomes import record_outcome, refetch_copies
from kyas.store import urls
from kyas.store.tables.crawl import UrlState
from kyas.store.urls import Outcome

logger = logging.getLogger(__name__)

WAITING = "waits for the other pages of its article"
PART = "a page of the article in `same_as`, which has its text"

_FAILURES = {Outcome.FAILED, Outcome.ERROR}


class SplitArticles:
    """Gathers and joins pages. `store_page` is intake's way with any other page."""

    def __init__(
        self,
        context: Context,
        gate: GateStep | None,
        crawl_state: CrawlState | None,
        store_page: Callable[[Page], Sequence[Any]],
    ) -> None:
        self._context = context
        self._store = context.store
        self._job = context.job.name
        self._gate = gate
        self._crawl_state = crawl_state
        self._store_page = store_page
        self._any_waits = True  # an earlier run may have left some

    def take(self, page: Page) -> bool:
        """Put a page aside if it may be one of several, and return whether it was."""
        pager = None if page.is_confirmed else self._pager_of(page)
        if pager is None:
            return False
        page.crawled_at = page.document.fetched_at or page.crawled_at
        crawl_state, lease = self._crawl_state, page.lease
        follow = crawl_state.follow_step(page, lease, seen=True) if crawl_state and lease else None

        def commit(db: Connection) -> None:
            awaited = article_pages.add(db, self._job, page, pager)
            before = urls.find(db, self._job, [page.url]).get(page.url)
            if before and (before.content_hash or before.outcome == Outcome.PART):
                urls.finish(db, self._job, page.url)
            else:
                urls.record(
                    db, self._job, page.url, Outcome.PART, status=page.status, reason=WAITING
                )
            if crawl_state and lease and not page.document.nofollow:
                crawl_state.enqueuer.parts(db, lease, filter(crawl_state.scope.follows, awaited))
            if follow:
                follow(db)

        self._store.write(commit)
        self._any_waits = True
        if lease:
            lease.settled = True
        return True

    def join_ready(self, page: Page) -> list[Any]:
        """Store the articles that wait for nothing after this page, and return what goes on."""
        if not self._any_waits:
            return []
        with self._store.read() as db:
            waiting = article_pages.any_fetched(db, self._job)
            if self._crawl_state:
                ready = article_pages.with_none_queued(db, self._job)
            else:  # any page may still come
                ready = article_pages.completed_by(db, self._job, page.url)
        self._any_waits = waiting
        return [item for article in ready for item in self._try_to_join(article)]

    def join_all(self) -> list[Any]:
        """Store the articles that still wait, with the pages that have come."""
        with self._store.read() as db:
            waiting = article_pages.unjoined(db, self._job)
        return [item for article in waiting for item in self._try_to_join(article)]

    def _pager_of(self, page: Page) -> Pager | None:
        document = page.document
        with self._store.read() as db:
            place = article_pages.place_of(db, self._job, page.url)
        if place:
            pager = read_pager(page.url, document, *place) if document.media == "html" else None
        else:
            pager = find_pager(page.url, document, can_refetch=self._crawl_state is not None)
            if pager and self._gate and self._gate.is_far_off(page):
                return None  # not worth more requests
        return None if pager is None or find_refusal(page, None) else pager

    def _try_to_join(self, article: bytes) -> list[Any]:
        try:
            return self._join(article)
        except StoreError:
            raise
        except Exception as error:  # or it would fail again after every page
            logger.error("Could not join the pages of an article: %s", describe(error))
            logger.debug("Traceback of that failure", exc_info=True)
            self._store.write(partial(article_pages.drop_bodies, article=article))
            return []

    def _join(self, article: bytes) -> list[Any]:
        with self._store.read() as db:
            rows = article_pages.rows_of(db, article)
            known = urls.find(db, self._job, (row.url for row in rows))
            missing = _missing(rows)
            would_lose = any(r.is_source and self._may_return(db, known[r.url]) for r in missing)
        if self._store.write(lambda db: self._ask_again(db, rows, known)):
            return []
        fetched = {row.url: article_pages.load(row) for row in rows if row.state == State.FETCHED}
        if would_lose or not fetched:  # the stored version stands, as after any failure
            self._store.write(partial(article_pages.drop_bodies, article=article))
            self._count_parts(len(fetched))
            return []
        show_all = frozenset(row.url for row in rows if row.number == ALL)
        joined = join({url: page.document for url, page in fetched.items()}, show_all)
        first_url = joined.sources[0]
        copies = [*joined.copies, *_read_copies(joined, missing, known)]
        parts = [*joined.sources[1:], *copies]
        statuses = {url: fetched[url].status if url in fetched else 200 for url in parts}
        self._store.write(lambda db: self._record_parts(db, first_url, statuses))
        self._count_parts(len(fetched.keys() & parts))
        fetched[first_url].document = joined.document
        output = [
            i for u, page in fetched.items() if u not in parts for i in self._store_page(page)
        ]
        # A page that was not split after all is forgotten, and one that is missing is remembered.
        unread = [row.url for row in missing if row.url not in copies]
        sources = joined.sources if parts or unread else []
        self._store.write(lambda db: article_pages.keep_only(db, article, sources, copies + unread))
        return output

    def _may_return(self, db: Connection, row: Any) -> bool:
        """Return whether a page that did not come is still thought to exist."""
        is_pending = row.state != UrlState.DONE or holds.get(db, self._job, row.url) is not None
        return is_pending or row.outcome in {*_FAILURES, Outcome.PART, Outcome.READ}

    def _ask_again(self, db: Connection, rows: list[Any], known: dict[str, Any]) -> bool:
        """Go on waiting for the pages that answered 304 or moved, and return whether any did."""
        if self._crawl_state is None:
            return False
        wanted = []
        for row in rows:
            answer = known.get(row.url) if row.state == State.AWAITED else None
            if answer is None or answer.state != UrlState.DONE:
                continue
            if answer.status == 304 and (answer.etag or answer.last_modified):
                wanted.append(row.url)
            elif answer.outcome == Outcome.REDIRECT and answer.same_as:
                number = number_of(answer.same_as, row.series)
                if number is not None:
                    moved = {answer.same_as: number}
                    wanted += article_pages.expect(db, self._job, row.series, moved)
        wanted = [url for url in wanted if self._crawl_state.scope.follows(url)]
        frontiers.refetch(db, self._job, wanted)
        return bool(wanted)

    def _record_parts(self, db: Connection, first_url: str, statuses: dict[str, int]) -> None:
        for url, status in statuses.items():
            columns = {"status": status, "same_as": first_url, "reason": PART}
            record_outcome(db, self._job, url, Outcome.PART, **columns)
            refetch_copies(db, self._job, url, None)

    def _count_parts(self, number: int) -> None:
        for _ in range(number):
            self._context.count("pages/part")


def _missing(rows: list[Any]) -> list[Any]:
    """Return the pages that did not come, less those that the article no longer has."""
    fetched = [row for row in rows if row.state == State.FETCHED]
    named = {url for row in fetched for url in row.page["others"]}
    last = max((row.number for row in fetched if row.number != ALL), default=ALL)
    awaited = (row for row in rows if row.state == State.AWAITED)
    return [row for row in awaited if row.url in named or row.number < last]


def _read_copies(joined: Joined, missing: list[Any], known: dict[str, Any]) -> list[str]:
    """Return the "show all" pages that were read before anything named them."""
    read = [known[r.url] for r in missing if r.number == ALL and r.url in known]
    sketches = {row.url: Sketch.from_bytes(row.sketch) for row in read}
    return [url for url, each in sketches.items() if each and each.is_copy(joined.document.sketch)]
