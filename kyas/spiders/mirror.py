"""Fetches the pages that a mirror has due."""

import sys
import time
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any, TypeVar

from scrapy import Request, Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.exceptions import CloseSpider
from scrapy.http import Response
from scrapy.settings import Settings
from twisted.python.failure import Failure

from kyas.crawler.tasks import Tasks, get_tasks
from kyas.middlewares.failures import explain
from kyas.middlewares.responses import document_of, header
from kyas.publishing.db.mirrored import Due
from kyas.publishing.mirror import Mirroring, progress_line
from kyas.spiders.base import enable_politeness
from kyas.utils.urls import host_of

T = TypeVar("T")

FAILING = "the site keeps failing"
RETRIES = 4
_GONE = {404, 410}


class _MirrorSpider(Spider):
    """Fetches a library's own pages. It has no name, so that `crawl` does not list it."""

    job_reference = None  # no stage runs on these pages

    def __init__(self, mirroring: Mirroring, first: Due, **others: Any) -> None:
        super().__init__(**others)
        self._mirroring = mirroring
        self._first = first
        self._asked: set[str] = set()
        self._reported_at = time.monotonic()

    async def start(self) -> AsyncIterator[Any]:
        for request in self._requests([self._first]):
            yield request

    def _requests(self, pages: Iterable[Due]) -> list[Request]:
        fresh = {due.path: due for due in pages if due.path not in self._asked}
        self._asked.update(fresh)
        return [self._request(due, due.path) for due in fresh.values()]

    def _request(self, due: Due, path: str, hops: int = 0) -> Request:
        """Make a request. Entries go before listings, and what failed before goes last."""
        return Request(
            self._mirroring.site.root + path,
            self._answered,
            errback=self._failed,
            priority=-1 if due.problem else int(due.page is None),
            dont_filter=True,
            cb_kwargs={"due": due, "hops": hops},
            meta={"handle_httpstatus_all": True, "dont_redirect": True},
        )

    async def _answered(self, response: Response, due: Due, hops: int) -> list[Request]:
        mirroring, problem = self._mirroring, f"HTTP {response.status}"
        if response.status == 200:
            self._report()
            found = await self._call(mirroring.read, due, document_of(response))
            return self._requests(await self._call(mirroring.due) if due.page == 1 else found)
        location = header(response, "Location")
        if 300 <= response.status < 400 and location:
            path = mirroring.site.path_of(location, response.url)
            if path is not None and hops < self.settings.getint("REDIRECT_MAX_TIMES"):
                return [self._request(due, path, hops + 1)]
            problem = f"it redirects to {location[:200]}"
        step = mirroring.missing if response.status in _GONE else mirroring.fail
        await self._call(step, due, problem)
        return []

    async def _failed(self, failure: Failure) -> None:
        assert failure.value
        due = failure.request.cb_kwargs["due"]  # type: ignore[attr-defined]
        await self._call(self._mirroring.fail, due, explain(failure.value))

    def _report(self) -> None:
        now = time.monotonic()
        if 0 < self.settings.getfloat("LOGSTATS_INTERVAL") < now - self._reported_at:
            self._reported_at = now
            print(progress_line(self._mirroring), file=sys.stderr, flush=True)

    async def _call(self, step: Callable[..., T], *args: Any) -> T:
        result = await get_tasks(self.crawler).call("mirror", step, *args)
        if self._mirroring.failing:
            raise CloseSpider(FAILING)
        return result


def crawl(mirroring: Mirroring, first: Due, settings: Settings) -> Tasks:
    """Crawl from the first page that is due. This runs the reactor, so call it once."""
    settings = settings.copy()
    enable_politeness(settings, "SCHEDULER")
    settings.setdict(
        {"RETRY_TIMES": RETRIES, "RETRY_PRIORITY_ADJUST": 0, "RETRY_GIVE_UP_LOG_LEVEL": "DEBUG"},
        "addon",
    )
    # The mirror knows what is due, also when its address or its depth is not the last run's.
    settings.set("KYAS_RESUME", False, "cmdline")
    process = AsyncCrawlerProcess(settings)
    crawler = process.create_crawler(_MirrorSpider)
    name = f"mirror {host_of(mirroring.site.root)}"
    task = process.crawl(crawler, mirroring=mirroring, first=first, name=name)
    process.start()
    if task.done() and not task.cancelled():
        task.result()
    return get_tasks(crawler)
