import pytest

from tests.support.company import ROOT, folder, site

TWO_CORES = """
from kyas.middlewares import reader

reader.has_spare_core = lambda: True
"""


@pytest.mark.slow
def test_a_crawl_gives_the_same_records_with_the_second_process(kyas, web):
    web.routes |= site(folder("blog", 6) | folder("docs", 6))
    web[f"{ROOT}/robots.txt"] = "User-agent: *\nDisallow: /wp-admin/"

    def crawl(home):
        kyas.environment["KYAS_HOME"] = home
        log = kyas("crawl", "site", "-a", f"url={ROOT}/", LOG_LEVEL="INFO").err
        records = {record["url"]: record for record in kyas.export("records")}
        return log, {url: record | {"crawled_at": 0} for url, record in records.items()}

    _, alone = crawl("alone")
    kyas.environment["SCRAPY_SETTINGS_MODULE"] = kyas.write("two_cores.py", TWO_CORES)[:-3]
    del kyas.environment["KYAS_READER_ENABLED"]
    log, helped = crawl("helped")

    assert "'kyas/reader/pages': 13" in log
    assert (len(helped), helped) == (12, alone)
