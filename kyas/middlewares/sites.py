"""Applies each site config to the requests for its hosts, and to no others."""

from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import Response

from kyas.crawler.meta import IN_SCOPE, LEASE, PART_OF, ROBOTS
from kyas.crawler.setup import get_setup
from kyas.middlewares.failures import RefusedError
from kyas.utils.urls import host_of


class SitesMiddleware:
    """Refuses excluded URLs, and adds a site's headers and credentials.

    The headers are removed when the download ends, before a redirect or a retry can copy them to
    another host or into the store.
    """

    def __init__(self, crawler: Crawler) -> None:
        setup = get_setup(crawler)
        setup.require("sites")
        self._sites = setup.sites
        if not self._sites.by_host:
            raise NotConfigured
        self._headers = self._sites.request_headers()

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def process_request(self, request: Request) -> None:
        site = self._sites.get(request.url)
        if site is None:
            return
        # Our own spiders never make such a request, but for a seed that leads into the scope.
        exempt = request.meta.keys() & {IN_SCOPE, LEASE, PART_OF, ROBOTS}
        if not (exempt or site.allows(request.url)):
            raise RefusedError("excluded by the site config's patterns", request.url)
        if self._sites.get(request.meta.get(PART_OF, request.url)) is not site:
            return  # a stranger's page must not act in the site's name
        if request.url.startswith("https:") or site.url.startswith("http:"):
            request.headers.update(self._headers[host_of(request.url)])

    def process_response(self, request: Request, response: Response) -> Response:
        self._strip(request)
        return response

    def process_exception(self, request: Request, exception: Exception) -> None:
        self._strip(request)

    def _strip(self, request: Request) -> None:
        for name in self._headers.get(host_of(request.url), ()):
            request.headers.pop(name, None)
