"""The base of the spiders whose URLs live in a frontier."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from typing import Any, Self
from urllib.parse import urljoin

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.http import Response
from sqlalchemy import Connection
from twisted.python.failure import Failure
from w3lib.url import safe_url_string

from kyas.crawler.meta import LEASE, UNCONDITIONAL
from kyas.crawler.signals import summary_lines
from kyas.crawler.tasks import INTAKE
from kyas.documents.limits import truncation_reason
from kyas.documents.listings import GZIP_MAGIC, read_listing
from kyas.errors import InputError, StoreError
from kyas.items import Lease, Page
from kyas.middlewares.failures import RefusedError, explain, transient_errors
from kyas.middlewares.recrawl import UNCHANGED
from kyas.middlewares.responses import document_of, header
from kyas.middlewares.waiting import our_scheduler
from kyas.pipelines import totals
from kyas.pipelines.stages.intake.responses import ResponseRecorder, outcome_of
from kyas.scheduler.crawl_state import CrawlPlan, CrawlState
from kyas.scheduler.db.pauses import Pause
from kyas.scheduler.scope import CrawlScope
from kyas.spiders.base import JobSpider
from kyas.store.urls import Outcome
from kyas.utils.formatting import printable
from kyas.utils.http import REDIRECTS
from kyas.utils.urls import host_of, is_route, without_anchor

NO_PAGE = "no page could be fetched"
NO_RECRAWL = "This job does not ask again for pages that it has read; -a full=1 does"
EXTRA_RETRIES = 3  # for a host that says when to come back


class FrontierSpider(JobSpider):
    """Turns the frontier's leases into requests, and their responses into pages.

    Redirects and retries go through the frontier like links. So each hop is checked, counted and
    stored, and a target that is known is not fetched again.
    """

    parts = (
        "progress",
        "scheduler",
        "robots",
        "recrawl",
        "politeness",
        "addresses",
        "sites",
        "rendering",
        "reader",
    )
    crawl_state: CrawlState
    plan: CrawlPlan

    def make_plan(self) -> CrawlPlan:
        raise NotImplementedError

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        spider = super().from_crawler(crawler, *args, **kwargs)
        crawler.signals.connect(spider._require_scheduler, signals.spider_opened)
        return spider

    def _require_scheduler(self) -> None:
        if our_scheduler(self.crawler) is None:
            message = f"KYAS_SCHEDULER_ENABLED: the {self.name} spider cannot crawl without it"
            self.tasks.fail(InputError(message))

    async def start(self) -> AsyncIterator[Any]:
        """Yield nothing. The scheduler leases URLs, and calls `request_for` on each."""
        nothing: tuple[Any, ...] = ()
        for output in nothing:
            yield output

    async def open_crawl_state(self) -> CrawlState:
        self.plan = self.make_plan()
        if not self.plan.sourced:
            _check_seeds(self.plan.scope, self.plan.seeds)
        self.crawl_state = await self.tasks.call(INTAKE, self.session.open_frontier, self.plan)
        if self.crawl_state.is_over:
            self.crawler.signals.send_catch_log(summary_lines, lines=[NO_RECRAWL])
        return self.crawl_state

    def blocking_pauses(self, paused: Sequence[Pause]) -> list[Pause]:
        """Return the paused hosts for which the round stays open, which are those of the seeds."""
        seeded = {host_of(url) for url in self.plan.seeds}
        return [pause for pause in paused if pause.host in seeded]

    def check_for_failure(self, db: Connection, paused: Sequence[Pause]) -> None:
        """Fail the run if it had pages to fetch and could fetch none."""
        if self.counts.flush().get("kyas/pages/fetched"):
            return
        tried = self.crawler.stats.get_value("scheduler/dequeued") or self.blocking_pauses(paused)
        if tried or not totals.any_read(db, self.crawl_state.frontier.holds_url):
            causes = [f"{pause.host}: {pause.reason}" for pause in paused]
            cause = (
                causes[0]
                if causes
                else totals.last_failure(db, self.crawl_state.frontier.holds_url)
            )
            self.failure = NO_PAGE + (f" ({printable(cause)})" if cause else "")

    def request_for(self, lease: Lease) -> Request:
        return Request(
            (lease.progress or {}).get("url", lease.url),
            self._answered,
            errback=self._failed,
            meta={
                LEASE: lease,
                # In a first round, a page that another crawl has read must still give its links.
                UNCONDITIONAL: self.plan.full or self.crawl_state.frontier.round == 1,
                "handle_httpstatus_all": True,
                "dont_redirect": True,
                "dont_retry": True,
            },
        )

    async def _answered(self, response: Response) -> list[Page]:
        lease, status = response.meta[LEASE], response.status
        if 200 <= status < 300:
            return await self._read(response, lease)
        if UNCHANGED in response.flags:
            self.counts.count("pages/fetched")
            await self._store(self._responses.unchanged, lease, document_of(response).fetched_at)
        elif status in REDIRECTS and response.headers.get("Location"):
            limit = self.settings.getint("REDIRECT_MAX_TIMES")
            await self._store(self._responses.redirect, lease, status, _location(response), limit)
        else:
            transient = str(status) in map(str, self.settings.getlist("RETRY_HTTP_CODES"))
            outcome = Outcome.FAILED if transient else outcome_of(status)
            has_retry_after = status in {429, 503} and bool(header(response, "Retry-After"))
            await self._record_failure(
                lease, outcome, f"HTTP {status}", status, has_retry_after=has_retry_after
            )
        return []

    async def _read(self, response: Response, lease: Lease) -> list[Page]:
        document = document_of(response)
        expected = lease.role == "listing"
        possible = document.media == "xml" or response.body.startswith(GZIP_MAGIC)
        if self.plan.scope.site and (expected or possible):
            listing = await self.tasks.call("listings", read_listing, response.url, response.body)
            if listing:
                if cause := truncation_reason(listing.problems):
                    self.logger.warning("Read in part: %s (%s)", lease.url, cause)
                await self._store(self._responses.listing, lease, response.status, listing)
                return []
        # Many sites redirect what they do not have to a page, which is theirs all the same.
        redirected = "redirects" in (lease.progress or {}) and document.media == "html"
        if expected and not (redirected and self.plan.scope.follows(lease.url)):
            await self._record_failure(
                lease, Outcome.UNSUPPORTED, "no sitemap or feed", response.status
            )
            return []
        self.counts.count("pages/fetched")
        return [Page(url=lease.url, document=document, status=response.status, lease=lease)]

    async def _failed(self, failure: Failure) -> None:
        error, lease = failure.value, failure.request.meta[LEASE]  # type: ignore[attr-defined]
        assert error
        if isinstance(error, StoreError):
            return
        if isinstance(error, RefusedError):
            outcome = Outcome.REFUSED
        else:
            transient = isinstance(error, transient_errors(self.crawler))
            outcome = Outcome.FAILED if transient else Outcome.ERROR
        await self._record_failure(lease, outcome, explain(error), None)

    async def _record_failure(
        self,
        lease: Lease,
        outcome: Outcome,
        reason: str,
        status: int | None,
        *,
        has_retry_after: bool = False,
    ) -> None:
        """Queue a failed URL again, or store why it gave no page."""
        max_retries = 0
        if self.settings.getbool("RETRY_ENABLED"):
            max_retries = self.settings.getint("RETRY_TIMES")
        if has_retry_after:
            max_retries += EXTRA_RETRIES
        retries = (lease.progress or {}).get("retries", 0)
        if outcome is Outcome.FAILED and retries < max_retries:
            await self._store(self._responses.retry, lease)
        else:
            self.logger.info("Not fetched: %s (%s)", lease.url, reason)
            await self._store(self._responses.record, lease.url, lease, outcome, reason, status)

    @property
    def _responses(self) -> ResponseRecorder:
        return self.session.intake.responses

    async def _store(self, record: Callable[..., None], *args: Any) -> None:
        with suppress(StoreError):  # the crawl is closing, and the lease stays
            await self.tasks.call(INTAKE, record, *args)


def _location(response: Response) -> str:
    try:
        location = safe_url_string(response.headers["Location"] or b"")
        target = urljoin(response.url, location)
        if "#" not in location and is_route(response.url):  # a browser keeps it too
            target += f"#{response.url.partition('#')[2]}"
        return without_anchor(target)
    except ValueError:
        return ""


def _check_seeds(scope: CrawlScope, seeds: Sequence[str]) -> None:
    reasons = [scope.excludes(seed) for seed in seeds]
    if all(reasons):
        others = f", and so are the other {len(seeds) - 1} seeds" if seeds[1:] else ""
        raise InputError(f"{seeds[0]}: nothing to crawl, for this seed is {reasons[0]}{others}")
