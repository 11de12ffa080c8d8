"""Makes CLOSESPIDER_PAGECOUNT count the pages of our own spiders, and nothing else."""

import math

from scrapy import Request, Spider, signals
from scrapy.crawler import Crawler
from scrapy.extensions.closespider import CloseSpider
from scrapy.http import Response

from kyas.crawler.meta import LEASE


class PageLimit:
    """Passes only pages on to Scrapy's extension, which would count every response.

    Our spiders take sitemaps, redirects and failures as responses too.
    """

    def __init__(self, crawler: Crawler) -> None:
        self._closer = crawler.get_extension(CloseSpider)
        self.left = math.inf
        if self._closer:
            self.left = crawler.settings.getint("CLOSESPIDER_PAGECOUNT") or math.inf
            crawler.signals.disconnect(self._closer.page_count, signals.response_received)
            crawler.signals.connect(self._response_received, signals.response_received)

    def _response_received(self, response: Response, request: Request, spider: Spider) -> None:
        lease = request.meta.get(LEASE)
        is_listing = lease is not None and lease.role == "listing"
        if self._closer and not is_listing and (response.status < 300 or response.status == 304):
            self.left -= 1
            self._closer.page_count(response, request, spider)
