"""Which pages are rendered: by a host's setting, and by what rendering has given there."""

from __future__ import annotations

import time
from functools import partial

from scrapy.utils.datatypes import LocalCache

from kyas.documents import Document
from kyas.documents.shells import FULL, has_scripts, is_shell
from kyas.documents.urls import host_of
from kyas.jobs.sites import Render
from kyas.runtime import Runtime
from kyas.store import rendering

MAX_IN_VAIN = 10  # shells of one host that gave nothing, before this run renders no more of them


class Hosts:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._since: dict[str, float] = {}
        self._in_vain: LocalCache[str, int] = LocalCache(10_000)

    def load(self) -> None:
        if self._has_store:
            with self._runtime.store.read() as db:
                self._since = rendering.hosts(db)

    def mode(self, url: str) -> Render:
        if site := self._runtime.sites.get(url):
            return site.render or ("always" if site.stealth else self._runtime.config.render)
        return self._runtime.config.render

    def is_stealthy(self, url: str) -> bool:
        site = self._runtime.sites.get(url)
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
        if self._has_store:
            step = partial(rendering.remember, host=host, since=since)
            self._runtime.spawn(self._runtime.write(step))

    @property
    def _has_store(self) -> bool:
        runtime = self._runtime
        return bool(runtime.scheduler is not None or runtime.job) and runtime.failure is None
