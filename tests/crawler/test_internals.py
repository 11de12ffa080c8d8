"""`kyas.crawler.internals` leans on private parts of Scrapy, which a new version may change."""

import re
import sys
from pathlib import Path

from scrapy import Request, Spider
from scrapy.commands import crawl
from scrapy.crawler import AsyncCrawlerRunner
from scrapy.downloadermiddlewares import cookies
from scrapy.robotstxt import ProtegoRobotParser
from scrapy.settings import Settings
from scrapy.spidermiddlewares.start import StartSpiderMiddleware

from kyas.crawler import internals
from kyas.utils.urls import suffix_list
from tests.support.web import Reply, text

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


PROBE = """\
import json

from scrapy import Request, Spider, signals
from scrapy.http.request import NO_CALLBACK

from kyas.crawler import internals


class Probe(Spider):
    name = "probe"
    seen = {}

    async def start(self):
        self.crawler.signals.connect(self.downloading, signals.request_reached_downloader)
        yield Request("http://probe.test/")
        yield Request("http://probe.test/moved", self.moved)
        yield Request("http://probe.test/loop", errback=self.looped)

    def downloading(self, request):
        self.seen["downloading"] = internals.is_downloading(self.crawler, request)

    async def parse(self, response):
        request, seen = response.request, self.seen
        seen["downloaded"] = not internals.is_downloading(self.crawler, request)
        seen["in progress"] = internals.is_in_progress(self.crawler, request)
        seen["open"] = not internals.is_closing(self.crawler)
        seen["given proxy"] = request.meta["proxy"] and not internals.has_own_proxy(request)
        extra = Request("http://probe.test/extra", NO_CALLBACK)
        seen["extra"] = (await internals.download_without_slot(self.crawler, extra)).text == "more"
        await internals.submit(self.crawler, {"submitted": True})
        seen["submitted"] = self.crawler.stats.get_value("item_scraped_count") == 1

    def moved(self, response):
        self.seen["a redirect is no start"] = not internals.is_start(response.request)

    def looped(self, failure):
        self.seen["loop"] = internals.is_redirect_loop(failure.value)

    def closed(self, reason):
        print(json.dumps(self.seen))
"""


def test_the_engines_private_parts_behave_as_expected(kyas, web):
    web["http://probe.test/"] = text("home")
    web["http://probe.test/extra"] = text("more")
    web["http://probe.test/moved"] = Reply(status=302, headers={"Location": "/new"})
    web["http://probe.test/new"] = text("new")
    web["http://probe.test/loop"] = Reply(status=302, headers={"Location": "/loop"})
    spider = kyas.write("probe.py", PROBE)
    unfiltered = "scrapy.dupefilters.BaseDupeFilter"

    [seen] = kyas("runspider", spider, DOWNLOAD_DELAY=0, DUPEFILTER_CLASS=unfiltered).rows

    assert len(seen) == 9
    assert [name for name, holds in seen.items() if not holds] == []


def test_scrapy_marks_a_start_request():
    middleware = StartSpiderMiddleware(None)
    request = middleware.get_processed_request(Request("http://a.test/"), None)
    assert internals.is_start(request)


def test_the_remote_control_is_unlisted_when_it_is_off():
    settings = Settings({"REMOTE_CONTROL_ENABLED": False})
    assert internals.REMOTE_CONTROL in settings["EXTENSIONS_BASE"]
    internals.skip_remote_control(settings)
    assert internals.REMOTE_CONTROL not in settings["EXTENSIONS_BASE"]


def test_sitemaps_are_read_from_scrapys_robots_parser():
    parser = ProtegoRobotParser(b"Sitemap: http://a.test/map.xml", None)
    assert internals.sitemaps_in(parser) == ["http://a.test/map.xml"]


def test_cookies_use_the_bundled_suffix_list(monkeypatch):
    asked = []

    def split(domain):
        asked.append(domain)
        return suffix_list()(domain)

    monkeypatch.setattr(cookies, "_split_domain", None)  # which fails if Scrapy has no such name
    monkeypatch.setattr(internals, "suffix_list", lambda: split)
    internals.use_bundled_suffix_list()
    assert cookies._is_public_domain("co.id")
    assert asked == ["co.id"]


def test_scrapys_tls_module_is_imported_early():
    internals.import_tls_early()
    assert "scrapy.core.downloader.contextfactory" in sys.modules


def test_a_command_makes_its_crawler():
    command = crawl.Command()
    command.crawler_process = AsyncCrawlerRunner()
    assert internals.create_crawler(command, Spider).spidercls is Spider


def test_no_other_module_uses_the_engines_private_parts():
    private = re.compile(
        r"engine\.(_|scraper|downloader)|_scheme_proxy|_BASE\"|\.rp\b|\._create_cr"
    )
    sources = Path(internals.__file__).parents[1].rglob("*.py")
    assert [p.name for p in sources if private.search(p.read_text())] == ["internals.py"]


def test_a_spider_that_declines_the_proxy_has_made_a_choice():
    assert internals.has_own_proxy(Request("http://a.test/", meta={"proxy": None}))
    assert not internals.has_own_proxy(Request("http://a.test/"))
