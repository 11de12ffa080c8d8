"""Decides which pages are rendered, by a host's setting and by what rendering has given there."""

import time
from functools import partial

from scrapy.crawler import Crawler
from scrapy.utils.datatypes import LocalCache
from sqlalchemy import Connection, select

from kyas.crawler.setup import get_setup
from kyas.crawler.storage import write_async
from kyas.crawler.tasks import get_tasks
from kyas.documents import Document
from kyas.documents.shells import FULL_TEXT, has_scripts, is_shell, may_hide_text
from kyas.jobs.sites import Render
from kyas.store import Store
from kyas.store.engines import upsert
from kyas.store.tables.crawl import rendered_hosts
from kyas.utils.urls import host_of

MAX_IN_VAIN = 10  # shells of one host that gave nothing, before this run renders no more of them


class RenderingPolicy:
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
            self._since = stored_hosts(db)

    def mode(self, url: str) -> Render:
        if site := self._sites.get(url):
            return site.render or ("always" if site.stealth else self._default_mode)
        return self._default_mode

    def is_stealthy(self, url: str) -> bool:
        site = self._sites.get(url)
        return site is not None and site.stealth

    def wants(self, document: Document) -> bool:
        """Return whether to render a page. On a host that has needed it, any short page is."""
        host = host_of(document.url)
        if self.mode(document.url) == "always":
            return document.media == "html"
        if host in self._since:
            is_short = len(document.text) < FULL_TEXT and has_scripts(document)
            return is_short or may_hide_text(document)
        if self._in_vain.get(host, 0) >= MAX_IN_VAIN:
            return False
        return is_shell(document) or may_hide_text(document)

    def outdates(self, url: str, fetched_at: float | None) -> bool:
        """Return whether a page that was fetched unrendered at that time might be rendered now."""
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
            step = partial(_remember, host=host, since=since)
            self._tasks.spawn(write_async(self._store, step))


def stored_hosts(db: Connection) -> dict[str, float]:
    """Return the hosts that need a browser, each with the time since which that is known."""
    return {row.host: row.since for row in db.execute(select(rendered_hosts))}


def _remember(db: Connection, host: str, since: float) -> None:
    insert = upsert(db, rendered_hosts).on_conflict_do_nothing()
    db.execute(insert, {"host": host, "since": since})
