"""Pages and browsers that fail. Only processes of the test's own crawl are ended."""

import os
import signal
import sys
import time

import pytest

from tests.support.shells import APP, content, processes_in, shell, showing
from tests.support.sites import ROOT, crawl_site, pages, recorded
from tests.support.web import Reply, index

pytestmark = [
    pytest.mark.usefixtures("chromium"),
    pytest.mark.skipif(sys.platform != "linux", reason="needs /proc"),
]


def all_end(folder):
    deadline = time.monotonic() + 30
    while processes_in(folder) and time.monotonic() < deadline:
        time.sleep(0.05)
    return not processes_in(folder)


def test_a_page_that_never_ends_meets_its_deadline(kyas, web):
    web[f"{ROOT}/"] = index("/loop")
    web[f"{ROOT}/loop"] = shell("for (;;);")

    crawl_site(kyas, DOWNLOAD_TIMEOUT=2, RETRY_TIMES=0)

    assert pages(kyas)["/loop"]["reason"] == "timed out in the browser"
    assert all_end(kyas.folder)


def test_a_browser_that_dies_is_replaced(kyas, web):
    def api(visit):
        if len(web.visits("/api")) == 1:
            running = processes_in(kyas.folder).items()
            [pid] = [pid for pid, line in running if "-pipe" in line and "--type=" not in line]
            os.kill(pid, signal.SIGKILL)
        return ""

    web[f"{ROOT}/"] = shell(f"fetch('/api').then(() => {{ {showing('Back')} }})")
    web[f"{ROOT}/api"] = api

    crawl_site(kyas)

    assert len(web.visits("/api")) == 2
    assert recorded(kyas) == {f"{ROOT}/"}
    assert all_end(kyas.folder)


def test_no_browser_outlives_a_crawl_that_is_killed(kyas, web):
    web[f"{ROOT}/"] = shell("fetch('/slow')")
    web[f"{ROOT}/slow"] = Reply(delay=5)

    crawl = kyas.start("crawl", "site", "-a", f"url={ROOT}/")
    crawl.stop_when(lambda: web.visits("/slow") and len(processes_in(kyas.folder)) > 2)

    assert all_end(kyas.folder)


def test_a_browser_that_has_aged_makes_way_for_the_next(kyas, web):
    def api(visit):
        running = processes_in(kyas.folder).items()
        drivers.update(pid for pid, line in running if "run-driver" in line)
        return content(visit.path)

    drivers = set()
    web[f"{ROOT}/"] = index("/a", "/b")
    web[f"{ROOT}/a"] = web[f"{ROOT}/b"] = shell(src="/app.js")
    web[f"{ROOT}/app.js"] = APP
    web[f"{ROOT}/api/*"] = api
    kyas.write(
        "brief.py", "from kyas.middlewares.rendering import browser\nbrowser.PAGES_A_PROCESS = 1"
    )
    kyas.environment["SCRAPY_SETTINGS_MODULE"] = "brief"

    crawl_site(kyas)

    assert [page["reason"] for page in pages(kyas).values() if page["outcome"] != "read"] == []
    assert len(drivers) == 2
