"""Sends events to NATS beside a crawl."""

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.extensions.companion import Companion
from kyas.pipelines.stages.session import get_session

POLL_SECONDS = 0.5
RETRY_SECONDS = 3.0
_THREAD = "events"


class Relaying(Companion):
    """Relays events. The crawl neither stops nor waits for a broker that is down."""

    part = "publish"

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        relay = get_session(crawler).relay if self._setup.config.nats_url else None
        if relay is None:
            raise NotConfigured
        self._relay = relay

    async def _work(self) -> None:
        tasks, relay = self._tasks, self._relay
        while self._crawler.crawling and tasks.failure is None:
            last = tasks.has_ended
            if await tasks.call(_THREAD, relay.step):
                continue
            if last:
                return
            await tasks.ends_within(RETRY_SECONDS if relay.problem else POLL_SECONDS)
