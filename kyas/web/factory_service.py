"""The factory as the server runs it: its steps and crawls are children, and no URL is trusted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from subprocess import Popen

from sqlalchemy import Connection

from kyas.config import Config
from kyas.errors import BusyError, InputError, suggestion
from kyas.factory import Factory
from kyas.factory.db import surveys
from kyas.factory.db.crawlers import Crawler
from kyas.factory.models import FactorySession, Step
from kyas.jobs.crawl import given_url
from kyas.store import Store, jobs
from kyas.utils.addresses import NamedHosts, proxy_for, vetted
from kyas.utils.plugins import plugins
from kyas.web.children import Children

_STARTS = {"discover": "Looking for pages", "sample": "Sampling", "test": "Testing on live pages"}


class FactoryService:
    def __init__(self, store: Store, config: Config, settings: Mapping[str, str]) -> None:
        """`settings` are those of the server's command line, which its children need too."""
        self.factory = Factory(store, config)
        self.sessions, self.crawlers = self.factory.sessions, self.factory.crawlers
        self.children = Children()
        self.failures: dict[str, str | None] = {}  # of each crawler's last crawl from here
        self._store, self._settings = store, settings
        self._allowed = NamedHosts(config.allowed_hosts)

    def admit(self, text: str) -> str:
        """The URL's normal form. The child applies the address rule again to each request."""
        url = given_url(text)
        vetted(url, self._allowed, proxy_for(url))
        return url

    def job_reference(self, name: str) -> str:
        """Of a stored or a bundled job: a request never names a file."""
        with self._store.read() as db:
            stored = {job.name: job.reference for job in jobs.known(db).values()}
        if name not in (known := {each: each for each in plugins("jobs")} | stored):
            raise InputError(f"no job {name[:100]!r} is stored or bundled{suggestion(name, known)}")
        return known[name]

    def is_busy(self, session_id: int) -> bool:
        return session_id in self.children or self.sessions.is_busy(session_id)

    def start(
        self,
        session: FactorySession,
        step: Step,
        group: str | None = None,
        urls: Sequence[str] = (),
    ) -> int:
        """Returns the id that the step's events follow. They end with `done`, whatever befalls."""
        after = self.sessions.last_event_id(session.id)

        def spawn(errors: int) -> Popen[bytes]:
            return self.factory.start(
                session.id, step, group=group, urls=urls, settings=self._settings, stderr=errors
            )

        def finish(cause: str | None, db: Connection, stored: FactorySession) -> None:
            if all(done.id <= after for done in surveys.last_events(db, session.id, 1, "done")):
                if cause:
                    surveys.log(db, session.id, cause, "error")
                if cause and not stored.discovery.finished:
                    stored.status, stored.error = "error", cause
                reason = "error" if cause else "shutdown"
                surveys.emit(db, session.id, "done", step=step, reason=reason, error=cause)

        def ended(cause: str | None) -> None:
            self.sessions.change(session.id, partial(finish, cause))

        if self.is_busy(session.id) or not self.children.start(session.id, spawn, ended):
            raise BusyError(f"session {session.id} is busy: another step is fetching for it")
        self._log(session.id, _STARTS[step])
        return after

    def is_crawling(self, crawler: Crawler) -> bool:
        return crawler.id in self.children or self.crawlers.state(crawler) == "running"

    def crawl(self, crawler: Crawler) -> None:
        """Unless it is crawling already."""

        def ended(cause: str | None) -> None:
            self.failures[crawler.id] = cause
            if cause:
                self._log(crawler.session_id, cause, "error")

        if not self.is_crawling(crawler):
            self.failures.pop(crawler.id, None)
            spawn = partial(self.crawlers.start, crawler.id, self._settings)
            self.children.start(crawler.id, spawn, ended)

    def _log(self, session_id: int, message: str, level: str = "info") -> None:
        self._store.write(lambda db: surveys.log(db, session_id, message, level))
