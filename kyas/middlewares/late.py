"""Saves the response to a stalled request at once, so that a kill does not repeat it."""

from functools import partial
from typing import Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.http import Headers, Response
from scrapy.responsetypes import responsetypes
from w3lib.http import headers_dict_to_raw, headers_raw_to_dict

from kyas.crawler.meta import LEASE
from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store, write_async
from kyas.crawler.tasks import get_tasks
from kyas.items import Lease
from kyas.middlewares.waiting import our_scheduler
from kyas.scheduler.db import late_responses
from kyas.scheduler.db.late_responses import LateResponse


class LateResponsesMiddleware:
    """Keeps such a response until its page is stored, and gives it to the run after a kill.

    The slots bound the other pages that wait to be stored. Stalled requests have no slot, and
    hundreds of them may be answered together.
    """

    def __init__(self, crawler: Crawler) -> None:
        get_setup(crawler).require("scheduler")
        self._crawler = crawler
        self._tasks = get_tasks(crawler)
        self._left: set[int] = set()  # the ids of the URLs whose response an earlier run saved
        self._saved: dict[int, Lease] = {}
        crawler.signals.connect(self._spider_opened, signals.spider_opened)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> Response | None:
        lease = request.meta.get(LEASE)
        if lease is None or lease.id not in self._left:
            return None
        self._left.remove(lease.id)
        self._saved[lease.id] = lease
        late = await write_async(self._store, partial(late_responses.get, url_id=lease.id))
        if late is None:
            return None
        headers = Headers(headers_raw_to_dict(late.headers))
        kind = responsetypes.from_args(headers=headers, url=request.url, body=late.body)
        return kind(request.url, headers=headers, body=late.body)

    def process_response(self, request: Request, response: Response) -> Response:
        lease, scheduler = request.meta.get(LEASE), our_scheduler(self._crawler)
        if lease and scheduler and response.status == 200 and scheduler.has_stalled(request):
            self._forget_stored()
            self._save(lease, response)
        return response

    def _save(self, lease: Lease, response: Response) -> None:
        headers = response.headers.copy()
        headers.pop("Set-Cookie", None)
        late = LateResponse(headers_dict_to_raw(headers), response.body)
        self._saved[lease.id] = lease
        put = partial(late_responses.put, url_id=lease.id, response=late)
        self._tasks.spawn(write_async(self._store, put))

    def _forget_stored(self) -> None:
        stored = [url_id for url_id, lease in self._saved.items() if lease.settled]
        for url_id in stored:
            del self._saved[url_id]
        if stored:
            forget = partial(late_responses.forget, url_ids=stored)
            self._tasks.spawn(write_async(self._store, forget))

    async def _spider_opened(self) -> None:
        if self._tasks.failure:
            return
        self._store = get_store(self._crawler)
        self._tasks.on_close(self._forget_all)
        self._left = await self._tasks.call("late", self._store.write, late_responses.prune)

    def _forget_all(self) -> None:
        if self._saved and not self._tasks.failure:
            self._store.write(partial(late_responses.forget, url_ids=list(self._saved)))
