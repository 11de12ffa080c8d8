"""Pages and browsers that fail. Only processes of the test's own crawl are ended."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.servers import wait_until
from tests.support.shells import (
    APP,
    browser_folder,
    browser_processes,
    content,
    processes_in,
    script,
    shell,
    showing,
)
from tests.support.sites import ROOT, crawl_site, pages, recorded
from tests.support.web import Reply, index

pytestmark = [
    pytest.mark.usefixtures("chromium"),
    pytest.mark.skipif(sys.platform != "linux", reason="needs /proc"),
]


class Browsers:
    """Notes the browsers of a crawl while they run, to see later that nothing is left of them."""

    def __init__(self, kyas):
        self._folder = kyas.folder
        self._pids = set()
        self._homes = set()

    def note(self):
        running = browser_processes(self._folder)
        self._pids.update(running)
        self._homes.add(browser_folder(running))
        return running

    def all_end(self):
        deadline = time.monotonic() + 30
        while self._left() and time.monotonic() < deadline:
            time.sleep(0.05)
        return self._pids and not self._left()

    def _left(self):
        homes = [home for home in self._homes if home.exists()]
        return [*processes_in(self._folder), *filter(is_running, self._pids), *homes]


def is_running(pid):
    with suppress(OSError):
        return "State:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    return False


@pytest.fixture
def browsers(kyas):
    return Browsers(kyas)


def test_a_page_that_never_ends_meets_its_deadline(kyas, web, browsers):
    web[f"{ROOT}/"] = index("/loop")
    web[f"{ROOT}/loop"] = shell(src="/loop.js")
    web[f"{ROOT}/loop.js"] = lambda _: browsers.note() and script("for (;;);")

    crawl_site(kyas, DOWNLOAD_TIMEOUT=4, RETRY_TIMES=0)

    assert pages(kyas)["/loop"]["reason"] == "timed out in the browser"
    assert browsers.all_end()


def test_a_browser_that_dies_is_replaced(kyas, web, browsers):
    def api(visit):
        _, pid, *_ = browsers.note()  # after the shell that has started it
        if len(web.visits("/api")) == 1:
            os.kill(pid, signal.SIGKILL)
        return ""

    web[f"{ROOT}/"] = shell(f"fetch('/api').then(() => {{ {showing('Back')} }})")
    web[f"{ROOT}/api"] = api

    crawl_site(kyas)

    assert len(web.visits("/api")) == 2
    assert recorded(kyas) == {f"{ROOT}/"}
    assert browsers.all_end()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_browser_outlives_a_crawl_that_is_stopped(kyas, web, browsers, how):
    web[f"{ROOT}/"] = shell("fetch('/slow')")
    web[f"{ROOT}/slow"] = Reply(delay=2)

    crawl = kyas.start("crawl", "site", "-a", f"url={ROOT}/")
    crawl.stop_when(lambda: web.visits("/slow") and browsers.note(), how)

    assert browsers.all_end()


def test_no_browser_outlives_a_crawl_that_is_killed_with_its_driver(kyas, web, browsers):
    web[f"{ROOT}/"] = shell("fetch('/slow')")
    web[f"{ROOT}/slow"] = Reply(delay=5)
    kyas.start("crawl", "site", "-a", f"url={ROOT}/")
    wait_until(lambda: web.visits("/slow"))
    browsers.note()

    for pid in sorted(processes_in(kyas.folder), reverse=True):
        os.kill(pid, signal.SIGKILL)

    assert browsers.all_end()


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
