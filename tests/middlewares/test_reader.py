import pytest

from tests.support.company import ROOT, folder, site

EAGER = """
import asyncio

from kyas.middlewares import reader

reader._cores = lambda: 2
reader.ReaderMiddleware._is_busy = lambda self: True


class Patient:
    \"\"\"Holds pages back until the process is there, however slow the machine.\"\"\"

    def __init__(self, crawler):
        self.crawler = crawler

    @classmethod
    def from_crawler(cls, crawler):
        return cls(crawler)

    async def process_response(self, request, response):
        started = self.crawler.get_downloader_middleware(reader.ReaderMiddleware)._reader
        while started and not started.is_ready:
            await asyncio.sleep(0.02)
        return response


DOWNLOADER_MIDDLEWARES = {Patient: 589}
"""


@pytest.mark.slow
def test_a_crawl_gives_the_same_records_with_the_second_process(kyas, web):
    web.routes |= site(folder("blog", 6) | folder("docs", 6))
    web[f"{ROOT}/robots.txt"] = "User-agent: *\nDisallow: /wp-admin/"

    def crawl(home, **settings):
        kyas.environment["KYAS_HOME"] = home
        log = kyas("crawl", "site", "-a", f"url={ROOT}/", LOG_LEVEL="INFO", **settings).err
        records = {record["url"]: record for record in kyas.export("records")}
        return log, {url: record | {"crawled_at": 0} for url, record in records.items()}

    _, alone = crawl("alone")
    kyas.environment["SCRAPY_SETTINGS_MODULE"] = kyas.write("eager.py", EAGER)[:-3]
    log, helped = crawl("helped", KYAS_READER_ENABLED=1)

    assert "'kyas/reader/pages': 1" in log
    assert (len(helped), helped) == (12, alone)
