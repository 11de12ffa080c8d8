"""The add-on in someone else's Scrapy project."""

import json

import pytest

from tests.support.sites import ROOT, posts, recorded
from tests.support.web import Reply, index, redirect, text

SETTINGS = """\
BOT_NAME = "shop"
SPIDER_MODULES = ["shop_spiders"]
ADDONS = {"kyas.addon.Addon": 100}
FEEDS = {"items.jsonl": {"format": "jsonlines"}}
TELNETCONSOLE_ENABLED = REMOTE_CONTROL_ENABLED = False
LOG_LEVEL = "WARNING"
"""
SPIDERS = """\
from scrapy import Request, Spider


class Follow(Spider):
    name = "follow"
    start_urls = ["http://blog.test/"]

    def parse(self, response):
        yield {"url": response.url}
        yield from response.follow_all(css="a")


class Kinds(Spider):
    name = "kinds"
    start_urls = ["http://blog.test/"]

    def parse(self, response):
        url = response.urljoin
        yield Request(url("/low"), self.keep, priority=-5)
        yield Request(url("/low"), self.keep, priority=-5)
        yield Request(url("/twice"), self.keep, dont_filter=True)
        yield Request(url("/twice"), self.keep, dont_filter=True)
        yield Request(url("/missing"), self.keep, errback=self.lost)
        yield Request(url("/unstorable"), lambda response: {"url": response.url})
        yield Request(
            url("/high"),
            self.keep,
            method="POST",
            body=b"\\xff=1",
            headers={"X-Own": "yes"},
            priority=5,
            meta={"tags": ("a", 1)},
            cb_kwargs={"note": "kept"},
        )

    def keep(self, response, note=None):
        yield {"url": response.url, "note": note, "tags": response.meta.get("tags")}

    def lost(self, failure):
        yield {"url": failure.request.url, "note": "lost"}
"""


@pytest.fixture
def project(kyas):
    kyas.write("shop_settings.py", SETTINGS)
    kyas.write("shop_spiders.py", SPIDERS)
    kyas.environment |= {"SCRAPY_SETTINGS_MODULE": "shop_settings"}
    kyas.program = "scrapy"
    return kyas


def items(project):
    return [json.loads(line) for line in (project.folder / "items.jsonl").read_text().splitlines()]


def test_with_no_part_turned_on_nothing_changes(project, web):
    web.update(posts(2) | {f"{ROOT}/": index(*posts(2))})

    project("crawl", "follow")

    assert len(items(project)) == len(web.log) == 3
    assert web.log[0].headers["user-agent"].startswith("Scrapy/")
    assert not project.home.exists()


def test_a_request_comes_out_of_the_store_as_it_went_in(project, web, database_url):
    web.update({f"{ROOT}/*": "ok", f"{ROOT}/missing": Reply(status=404)})
    settings = {"KYAS_DATABASE_URL": database_url, "KYAS_SCHEDULER_ENABLED": True}

    result = project("crawl", "kinds", CONCURRENT_REQUESTS=1, **settings)

    stored = [visit for visit in web.log[1:] if visit.path != "/unstorable"]
    assert [visit.path for visit in stored] == ["/high", "/twice", "/twice", "/missing", "/low"]
    assert (stored[0].method, stored[0].body) == ("POST", b"\xff=1")
    assert stored[0].headers["x-own"] == "yes"
    assert {"url": f"{ROOT}/high", "note": "kept", "tags": ["a", 1]} in items(project)
    assert {"url": f"{ROOT}/missing", "note": "lost"} in items(project)
    assert {"url": f"{ROOT}/unstorable"} in items(project)
    assert "would not survive a kill" in result.err


@pytest.mark.slow
def test_resumes_after_a_kill_and_runs_afresh_once_finished(project, web):
    site = posts(30)
    web.update({url: Reply(html, delay=0.05) for url, html in site.items()})
    web[f"{ROOT}/"] = index(*site)
    settings = {"KYAS_SCHEDULER_ENABLED": True, "CONCURRENT_REQUESTS_PER_DOMAIN": 2}

    project.start("crawl", "follow", **settings).stop_when(lambda: len(web.log) > 15)
    project("crawl", "follow", **settings)
    assert {item["url"] for item in items(project)} == set(web.urls()) == {*site, f"{ROOT}/"}
    assert len(web.log) < 42

    web.log.clear()
    project("crawl", "follow", **settings)
    assert len(web.log) == 31


@pytest.mark.slow
@pytest.mark.parametrize("scheduler", [False, True])
def test_politeness_needs_neither_job_nor_scheduler(project, web, scheduler):
    replies = [Reply(status=429, headers={"Retry-After": "1"}), "ok"]
    web[f"{ROOT}/robots.txt"] = text("User-agent: *\nDisallow: /no")
    web.update({f"{ROOT}/": index("/busy", "/no", "/hop"), f"{ROOT}/hop": redirect("/no/2")})
    web[f"{ROOT}/busy"] = lambda _: replies.pop(0)

    parts = {"KYAS_ROBOTS_ENABLED": True, "KYAS_POLITENESS_ENABLED": True}
    project("crawl", "follow", KYAS_SCHEDULER_ENABLED=scheduler, **parts)

    refused, retried = web.visits("/busy")
    assert retried.time - refused.time >= 1
    assert not web.visits("/no")
    assert {"url": f"{ROOT}/busy"} in items(project)
    assert project.home.exists() == scheduler


@pytest.mark.slow
def test_a_job_runs_on_the_responses_beside_the_spiders_own_items(project, web):
    web.update(posts(2) | {f"{ROOT}/": index(*posts(2))})

    project("crawl", "follow", KYAS_JOB="site-search")

    assert sorted(len(item) > 1 for item in items(project)) == [False] * 3 + [True] * 2
    project.program = "kyas"
    del project.environment["SCRAPY_SETTINGS_MODULE"]
    assert recorded(project) == set(posts(2))


@pytest.mark.parametrize("scheduler", [False, True])
def test_robots_txt_is_no_page_of_the_limit(project, web, scheduler):
    web.update({f"{ROOT}/": index("/1"), f"{ROOT}/1": index("/2"), f"{ROOT}/2": index("/3")})
    parts = {"KYAS_ROBOTS_ENABLED": True, "KYAS_SCHEDULER_ENABLED": scheduler}

    project("crawl", "follow", CLOSESPIDER_PAGECOUNT=2, **parts)

    assert [visit.path for visit in web.log] == ["/robots.txt", "/", "/1"]
