"""Runs the factory's steps and crawls in child processes, which end with the server."""

import os
import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from subprocess import Popen
from tempfile import TemporaryFile
from threading import Lock, Thread
from typing import IO

from sqlalchemy import Connection

from kyas.config import Config
from kyas.errors import BusyError, InputError, suggestion
from kyas.factory import Factory
from kyas.factory.db import crawlers, surveys
from kyas.factory.db.crawlers import Crawler
from kyas.factory.models import FactorySession, Step
from kyas.factory.sessions import record_end
from kyas.jobs.crawl import url_argument
from kyas.store import Store, jobs
from kyas.utils.addresses import NamedHosts, checked_addresses, proxy_for
from kyas.utils.plugins import plugins

MAX_CHILDREN = 4
GRACE_SECONDS = 10.0  # between asking them to stop and killing them


class Children:
    def __init__(self) -> None:
        self._lock = Lock()
        self._running: dict[Hashable, tuple[Popen[bytes], Thread]] = {}
        self._closed = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._running

    def check_room(self) -> None:
        if self._closed:
            raise BusyError("the server is stopping")
        if len(self._running) >= MAX_CHILDREN:
            raise BusyError(f"{MAX_CHILDREN} sites are being fetched; wait for one, or pause it")

    def start(
        self,
        key: Hashable,
        spawn: Callable[[int], Popen[bytes]],
        on_exit: Callable[[str | None], None],
    ) -> bool:
        """Start a child, or return False if one is running under this key.

        `spawn` receives the child's standard error; `on_exit` receives why it failed, or None.
        """
        with self._lock:
            if key in self._running:
                return False
            self.check_room()
            errors = TemporaryFile()  # noqa: SIM115 - `_reap` closes it
            try:
                child = spawn(errors.fileno())
            except BaseException:
                errors.close()
                raise
            reaper = Thread(target=self._reap, args=(key, child, errors, on_exit), daemon=True)
            self._running[key] = child, reaper
            reaper.start()
        return True

    def close(self) -> None:
        """Stop all children. Their progress is stored, so even a killed one can resume."""
        with self._lock:
            self._closed = True
            running = list(self._running.values())
        for child, _ in running:
            child.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        for child, reaper in running:
            reaper.join(max(deadline - time.monotonic(), 0))
            child.kill()
            reaper.join()

    def _reap(
        self,
        key: Hashable,
        child: Popen[bytes],
        errors: IO[bytes],
        on_exit: Callable[[str | None], None],
    ) -> None:
        try:
            with errors:
                status = child.wait()
                on_exit(_cause(status, errors) if status and not self._closed else None)
        finally:
            with self._lock:
                del self._running[key]


def _cause(status: int, errors: IO[bytes]) -> str:
    if status < 0:
        return f"the fetching process was killed (signal {-status})"
    errors.seek(max(errors.seek(0, os.SEEK_END) - 4000, 0))
    lines = errors.read().decode(errors="replace").replace("\0", "").strip().splitlines()
    causes = [line.removeprefix("error: ") for line in lines if line.startswith("error: ")] or lines
    return causes[-1][:500] if causes else f"the fetching process ended with status {status}"


_STARTS = {"discover": "Looking for pages", "sample": "Sampling", "test": "Testing on live pages"}


class FactoryService(Factory):
    def __init__(self, store: Store, config: Config, settings: Mapping[str, str]) -> None:
        """`settings` come from the server's command line, and are passed to its children."""
        super().__init__(store, config)
        self.children = Children()
        self.failures: dict[str, str | None] = {}  # why each crawler's last crawl failed
        self._settings = settings
        self._allowed = NamedHosts(config.allowed_hosts)

    def check_url(self, text: str) -> str:
        """Normalise a URL, and refuse a private address. The child checks each request again."""
        url = url_argument(text)
        checked_addresses(url, self._allowed, proxy_for(url))
        return url

    def job_reference(self, name: str) -> str:
        """Look up a stored or bundled job. A request may never name a file."""
        with self._store.read() as db:
            stored = {job.name: job.reference for job in jobs.known(db).values()}
        known = {each: each for each in plugins("jobs")} | stored
        if name not in known:
            raise InputError(f"no job {name[:100]!r} is stored or bundled{suggestion(name, known)}")
        return known[name]

    def is_busy(self, session_id: int) -> bool:
        return session_id in self.children or self.sessions.is_busy(session_id)

    def start_step(
        self,
        session: FactorySession,
        step: Step,
        group: str | None = None,
        urls: Sequence[str] = (),
    ) -> int:
        """Start a step, and return the id that its events follow. They always end with `done`."""
        after = self.sessions.last_event_id(session.id)

        def spawn(errors: int) -> Popen[bytes]:
            return self.start(
                session.id, step, group=group, urls=urls, settings=self._settings, stderr=errors
            )

        def finish(cause: str | None, db: Connection, stored: FactorySession) -> None:
            if all(done.id <= after for done in surveys.last_events(db, session.id, 1, "done")):
                record_end(db, stored, step, "error" if cause else "shutdown", cause)

        def on_exit(cause: str | None) -> None:
            self.sessions.change(session.id, partial(finish, cause))

        if self.is_busy(session.id) or not self.children.start(session.id, spawn, on_exit):
            raise BusyError(f"session {session.id} is busy: another step is fetching for it")
        self._log(session.id, _STARTS[step])
        return after

    def is_crawling(self, crawler: Crawler) -> bool:
        if crawler.id in self.children:
            return True
        with self._store.read() as db:
            return crawlers.state(db, self._store, crawler) == "running"

    def crawl(self, crawler: Crawler) -> None:
        """Start a crawl, unless one is running."""

        def on_exit(cause: str | None) -> None:
            self.failures[crawler.id] = cause
            if cause:
                self._log(crawler.session_id, cause, "error")

        if not self.is_crawling(crawler):
            self.failures.pop(crawler.id, None)
            spawn = partial(self.crawlers.start, crawler.id, self._settings)
            self.children.start(crawler.id, spawn, on_exit)

    def _log(self, session_id: int, message: str, level: str = "info") -> None:
        self._store.write(lambda db: surveys.log(db, session_id, message, level))
