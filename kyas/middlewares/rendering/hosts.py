"""Which pages are rendered: by a host's setting, and by what rendering has given there."""

from __future__ import annotations

import time
from functools import partial

from scrapy.crawler import Crawler
from scrapy.utils.datatypes import LocalCache

from kyas.crawler.setup import get_setup
from kyas.crawler.storage import write_async
from kyas.crawler.tasks import get_tasks
from kyas.documents import Document
from kyas.documents.shells import FULL, has_scripts, is_shell
from kyas.jobs.sites import Render
from kyas.middlewares.rendering import rendered_hosts
from kyas.store import Store
from kyas.utils.urls import host_of

MAX_IN_VAIN = 10  # shells of one host that gave nothing, before this run renders no more of them


class Hosts:
    def __init__(self, crawler: Crawler) -> None:
        setup = get_setup(crawler)
        self._sites = setup.sites
        self._default_mode = setup.config.render
        self._tasks = get_tasks(crawler)
        self._store: Store | None = None
        self._since: dict[str, float] = {}
        self._in_vain: LocalCache[str, int] = LocalCache(10_000)

    def load(self, store: Store) -> None:
        """Read the hosts on which rendering has paid, and store those found from now on."""
        self._store = store
        with store.read() as db:
            self._since = rendered_hosts.hosts(db)

    def mode(self, url: str) -> Render:
        if site := self._sites.get(url):
            return site.render or ("always" if site.stealth else self._default_mode)
        return self._default_mode

    def is_stealthy(self, url: str) -> bool:
        site = self._sites.get(url)
        return site is not None and site.stealth

    def wants(self, document: Document) -> bool:
        """On a remembered host a page needs no sign of a shell, but one with its text is left."""
        host = host_of(document.url)
        if self.mode(document.url) == "always":
            return document.media == "html"
        if host in self._since:
            return len(document.text) < FULL and has_scripts(document)
        return self._in_vain.get(host, 0) < MAX_IN_VAIN and is_shell(document)

    def outdates(self, url: str, fetched_at: float | None) -> bool:
        """Whether a page that was read then as it came might be rendered now."""
        since = self._since.get(host_of(url), 0.0) if self.mode(url) == "auto" else float("inf")
        return fetched_at is not None and fetched_at < since

    def learn(self, url: str, *, paid: bool) -> None:
        host = host_of(url)
        if self.mode(url) != "auto" or host in self._since:
            return
        if not paid:
            self._in_vain[host] = self._in_vain.get(host, 0) + 1
            return
        self._since[host] = since = time.time()
        if self._store and self._tasks.failure is None:
            step = partial(rendered_hosts.remember, host=host, since=since)
            self._tasks.spawn(write_async(self._store, step))
