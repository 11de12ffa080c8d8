"""`kyas.crawler.internals` leans on private parts of Scrapy, which a new version may change."""

SPIDER = """\
import asyncio

from scrapy import Spider, signals
from scrapy.core.engine import ExecutionEngine
from scrapy.exceptions import DontCloseSpider

from kyas.crawler import internals

ExecutionEngine._SLOT_HEARTBEAT_INTERVAL *= 1000


class Sleepy(Spider):
    name = "sleepy"
    woken = False

    async def start(self):
        self.crawler.signals.connect(self.idle, signals.spider_idle)
        asyncio.get_running_loop().call_later(0.3, self.wake)
        yield {}

    def wake(self):
        self.woken = True
        internals.wake(self.crawler)

    def idle(self):
        if not self.woken:
            raise DontCloseSpider

    def closed(self, reason):
        print(reason, self.woken, internals.is_closing(self.crawler))
"""


def test_an_idle_engine_is_woken_without_its_heartbeat(kyas):
    assert kyas("runspider", kyas.write("sleepy.py", SPIDER)).out == "finished True True\n"
