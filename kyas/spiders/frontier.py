"""The base of the spiders whose URLs live in a frontier."""

from __future__ import annotations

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

from kyas.documents.limits import left_out
from kyas.documents.listings import GZIP_MAGIC, read_listing
from kyas.documents.urls import host_of
from kyas.errors import InputError, StoreError
from kyas.frontier.bounds import Bounds
from kyas.http import REDIRECTS
from kyas.items import Page
from kyas.middlewares.failures import RefusedError, explain, transient_errors
from kyas.middlewares.meta import LEASE
from kyas.middlewares.responses import document_of, header
from kyas.reports.lines import printable
from kyas.runtime import INTAKE
from kyas.spiders.base import JobSpider
from kyas.stages.course import Course, Plan
from kyas.stages.misses import Misses, outcome_of
from kyas.store import totals
from kyas.store.holds import Hold
from kyas.store.leases import Lease
from kyas.store.urls import Outcome

NO_PAGE = "no page could be fetched"


class FrontierSpider(JobSpider):
    """Redirects and retries go through the frontier like links, so each hop is checked, counted
    and stored, and a target that is known is not fetched again."""

    parts = (
        *("progress", "scheduler", "robots", "politeness"),
        *("addresses", "sites", "rendering", "reader"),
    )
    course: Course
    plan: Plan

    def make_plan(self) -> Plan:
        raise NotImplementedError

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        spider = super().from_crawler(crawler, *args, **kwargs)
        crawler.signals.connect(spider._require_scheduler, signals.spider_opened)
        return spider

    def _require_scheduler(self) -> None:
        if self.runtime.scheduler is None:
            message = f"KYAS_SCHEDULER_ENABLED: the {self.name} spider cannot crawl without it"
            self.runtime.fail(InputError(message))

    async def start(self) -> AsyncIterator[Any]:
        nothing: tuple[Any, ...] = ()  # the seeds are in the frontier
        for output in nothing:
            yield output

    async def open_course(self) -> Course:
        self.plan = self.make_plan()
        if not self.plan.sourced:
            _check_seeds(self.plan.bounds, self.plan.seeds)
        self.course = await self.runtime.call(INTAKE, self.runtime.session.follow, self.plan)
        return self.course

    def waits_for(self, held: Sequence[Hold]) -> list[Hold]:
        """The held hosts for which the round stays open: those of the seeds."""
        seeded = {host_of(url) for url in self.plan.seeds}
        return [hold for hold in held if hold.host in seeded]

    def review(self, db: Connection, held: Sequence[Hold]) -> None:
        """A run fails when it had pages to fetch and could fetch none."""
        if self.runtime.stats().get("kyas/pages/fetched"):
            return
        tried = self.crawler.stats.get_value("scheduler/dequeued") or self.waits_for(held)
        if tried or not totals.any_read(db, self.course.frontier.holds_url):
            causes = [f"{hold.host}: {hold.reason}" for hold in held]
            cause = causes[0] if causes else totals.last_miss(db, self.course.frontier.holds_url)
            self.failure = NO_PAGE + (f" ({printable(cause)})" if cause else "")

    def request_for(self, lease: Lease) -> Request:
        headers = {}
        if lease.outcome in {Outcome.READ, Outcome.FAILED, Outcome.ERROR} and not self.plan.full:
            headers = {"If-None-Match": lease.etag, "If-Modified-Since": lease.last_modified}
        return Request(
            (lease.progress or {}).get("url", lease.url),
            self._answered,
            errback=self._failed,
            headers={name: value for name, value in headers.items() if value},
            meta={
                LEASE: lease,
                "handle_httpstatus_all": True,
                "dont_redirect": True,
                "dont_retry": True,
            },
        )

    async def _answered(self, response: Response) -> list[Page]:
        lease, status = response.meta[LEASE], response.status
        if 200 <= status < 300:
            return await self._read(response, lease)
        if status == 304 and (lease.etag or lease.last_modified):
            self.runtime.count("pages/fetched")
            await self._store(self._misses.unchanged, lease, document_of(response).fetched_at)
        elif status in REDIRECTS and response.headers.get("Location"):
            limit = self.settings.getint("REDIRECT_MAX_TIMES")
            await self._store(self._misses.redirect, lease, status, _location(response), limit)
        else:
            transient = str(status) in map(str, self.settings.getlist("RETRY_HTTP_CODES"))
            outcome = Outcome.FAILED if transient else outcome_of(status)
            patient = status in {429, 503} and bool(header(response, "Retry-After"))
            await self._miss(lease, outcome, f"HTTP {status}", status, patient=patient)
        return []

    async def _read(self, response: Response, lease: Lease) -> list[Page]:
        document = document_of(response)
        expected = lease.role == "listing"
        possible = document.media == "xml" or response.body.startswith(GZIP_MAGIC)
        if self.plan.bounds.site and (expected or possible):
            arguments = (response.url, response.body)
            if listing := await self.runtime.call("listings", read_listing, *arguments):
                if cause := left_out(listing.problems):
                    self.logger.warning("Read in part: %s (%s)", lease.url, cause)
                await self._store(self._misses.listing, lease, response.status, listing)
                return []
        # Many sites redirect what they do not have to a page, which is theirs all the same.
        redirected = "redirects" in (lease.progress or {}) and document.media == "html"
        if expected and not (redirected and self.plan.bounds.follows(lease.url)):
            await self._miss(lease, Outcome.UNSUPPORTED, "no sitemap or feed", response.status)
            return []
        self.runtime.count("pages/fetched")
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
        await self._miss(lease, outcome, explain(error), None)

    async def _miss(
        self,
        lease: Lease,
        outcome: Outcome,
        reason: str,
        status: int | None,
        *,
        patient: bool = False,
    ) -> None:
        """A host that says when to come back is believed a few times more."""
        allowed = self.settings.getint("RETRY_TIMES") * self.settings.getbool("RETRY_ENABLED")
        retries = (lease.progress or {}).get("retries", 0)
        if outcome is Outcome.FAILED and retries < allowed + 3 * patient:
            await self._store(self._misses.retry, lease)
        else:
            self.logger.info("Not fetched: %s (%s)", lease.url, reason)
            await self._store(self._misses.record, lease.url, lease, outcome, reason, status)

    @property
    def _misses(self) -> Misses:
        return self.runtime.session.intake.misses

    async def _store(self, step: Callable[..., None], *args: Any) -> None:
        with suppress(StoreError):  # the crawl is closing, and the lease stays
            await self.runtime.call(INTAKE, step, *args)


def _location(response: Response) -> str:
    try:
        location = safe_url_string(response.headers["Location"] or b"")
        return urljoin(response.url, location).partition("#")[0]
    except ValueError:
        return ""


def _check_seeds(bounds: Bounds, seeds: Sequence[str]) -> None:
    reasons = [bounds.excludes(seed) for seed in seeds]
    if all(reasons):
        others = f", and so are the other {len(seeds) - 1} seeds" if seeds[1:] else ""
        raise InputError(f"{seeds[0]}: nothing to crawl, for this seed is {reasons[0]}{others}")
