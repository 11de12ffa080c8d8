"""Keeps what a crawl fetches in WARC files, a folder a site."""

from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import Response

from kyas.crawler.meta import LEASE, PART_OF, ROBOTS
from kyas.crawler.setup import get_setup
from kyas.crawler.tasks import get_tasks
from kyas.documents.snapshots import PRIVATE_HEADER, SNAPSHOTS, SnapshotWriter, snapshot_folder
from kyas.errors import StoreError
from kyas.extraction.gate.wikipedia import Mirrors
from kyas.middlewares.responses import document_of, headers_of
from kyas.store.folders import folder_in_home
from kyas.utils.http import REDIRECTS
from kyas.utils.urls import normalise

# Any other status says nothing of the page, and must not hide its last good capture.
_TELLING = {200, *REDIRECTS, 404, 410}


class SnapshotsMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        setup = get_setup(crawler)
        self._tasks = get_tasks(crawler)
        job = setup.job
        if not (setup.config.snapshots_enabled or (job and job.crawl.snapshots)):
            raise NotConfigured
        assert crawler.spider
        folder_in_home(setup.config.home, SNAPSHOTS)
        self._folder = snapshot_folder(setup.config.home, job.name if job else crawler.spider.name)
        self._mirrors = Mirrors(job.wikipedia) if job else None
        self._sites = setup.sites
        self._writer = SnapshotWriter(self._folder)
        # A 304 is an observation too, and a replay must give it again.
        observes = job is not None and any(shape.observation for shape in job.shapes.values())
        self._telling = _TELLING | {304} if observes else _TELLING

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_response(self, request: Request, response: Response) -> Response:
        lease = request.meta.get(LEASE)
        is_support = ROBOTS in request.meta or PART_OF in request.meta
        is_page = not is_support and (lease is None or lease.role == "page")
        if is_page and request.method == "GET" and response.status in self._telling:
            await self._tasks.call("snapshots", self._write, response)
        return response

    def _write(self, response: Response) -> None:
        url = normalise(response.url) or response.url
        if self._mirrors and self._mirrors.objection(document_of(response, url)):
            return
        fetched_at = document_of(response, url).fetched_at
        headers = headers_of(response)
        site = self._sites.get(url)
        if site and site.is_private:
            headers[PRIVATE_HEADER] = "1"
        try:
            self._writer.write(url, response.status, headers, response.body, fetched_at)
        except OSError as error:
            raise StoreError(f"{self._folder}: {error.strerror}") from error
