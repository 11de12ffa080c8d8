"""Asks for a page that was read before only if it has changed since."""

from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from kyas.crawler.meta import LEASE, UNCONDITIONAL
from kyas.crawler.setup import get_setup
from kyas.store.urls import Outcome

UNCHANGED = "unchanged"  # the flag of a 304 that confirms the stored page

# After these outcomes, what the store holds of a page is still its last good version.
_REVALIDATED = {Outcome.READ, Outcome.FAILED, Outcome.ERROR}


class RecrawlMiddleware:
    """Sends the ETag and the Last-Modified date that were stored with a URL of the frontier."""

    def __init__(self, crawler: Crawler) -> None:
        get_setup(crawler).require("recrawl")

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def process_request(self, request: Request) -> None:
        lease = request.meta.get(LEASE)
        if lease is None or lease.outcome not in _REVALIDATED or request.meta.get(UNCONDITIONAL):
            return
        if lease.etag:
            request.headers["If-None-Match"] = lease.etag
        if lease.last_modified:
            request.headers["If-Modified-Since"] = lease.last_modified

    def process_response(self, request: Request, response: Response) -> Response:
        lease = request.meta.get(LEASE)
        if response.status == 304 and lease and (lease.etag or lease.last_modified):
            response.flags.append(UNCHANGED)
        return response
