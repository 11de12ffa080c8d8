"""Stores any spider's requests as rows of a frontier."""

import logging
import pickle
from collections import Counter
from typing import Any
from uuid import uuid4

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.dupefilters import BaseDupeFilter, RFPDupeFilter
from scrapy.utils.misc import build_from_crawler, load_object
from scrapy.utils.request import request_from_dict

from kyas.crawler.internals import is_start
from kyas.items import Lease
from kyas.store.urls import key_of

logger = logging.getLogger(__name__)

ROLE = "request"


class StoredRequests:
    """Pickles requests, as Scrapy's own disk queues do."""

    def __init__(self, crawler: Crawler, owner: str) -> None:
        self._crawler = crawler
        self._owner = owner
        self._starts: Counter[str] = Counter()
        self._warned = False
        self.dupefilter: BaseDupeFilter = build_from_crawler(
            load_object(crawler.settings["DUPEFILTER_CLASS"]), crawler
        )

    def is_duplicate(self, request: Request) -> bool:
        """Return whether this run has seen a request. The row's key filters across runs."""
        if request.dont_filter or not self.dupefilter.request_seen(request):
            return False
        assert self._crawler.spider
        self.dupefilter.log(request, self._crawler.spider)
        return True

    def to_row(self, request: Request) -> dict[str, Any] | None:
        """Return a request as a row, or None if it cannot be pickled."""
        try:
            data = pickle.dumps(request.to_dict(spider=self._crawler.spider), protocol=4)
        except (ValueError, TypeError, AttributeError, pickle.PicklingError) as error:
            self._crawler.stats.inc_value("scheduler/unserializable")
            if not self._warned:
                self._warned = True
                logger.warning(
                    "%s is kept in memory and would not survive a kill: %s. "
                    "Further such requests are counted in scheduler/unserializable.",
                    request,
                    error,
                )
            return None
        return {
            "key": key_of(self._owner, self._identity(request)),
            "url": request.url,
            "role": ROLE,
            "priority": float(request.priority),
            "depth": request.meta.get("depth", 0),
            "request": data,
        }

    def from_lease(self, lease: Lease) -> Request:
        return request_from_dict(pickle.loads(lease.request or b""), spider=self._crawler.spider)

    def _identity(self, request: Request) -> str:
        fingerprint = self._crawler.request_fingerprinter.fingerprint(request).hex()
        if not request.dont_filter and isinstance(self.dupefilter, RFPDupeFilter):
            return fingerprint
        if is_start(request):
            # A resumed crawl yields its start requests again, and must not repeat them.
            self._starts[fingerprint] += 1
            return f"start {fingerprint} {self._starts[fingerprint]}"
        return uuid4().hex
