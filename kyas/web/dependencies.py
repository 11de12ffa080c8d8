"""What all routes share."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from functools import cached_property
from threading import Event
from typing import Annotated, TypeVar, cast

from fastapi import Depends, Request

from kyas.config import Config
from kyas.errors import InputError, NotFoundError, SendingError, StoreError, suggestion
from kyas.items import Stage
from kyas.jobs import Job
from kyas.pipelines.stages.session import Session
from kyas.publishing.db import outbox
from kyas.search.searcher import Searcher
from kyas.store import Store, backlog, jobs
from kyas.store.jobs import KnownJob
from kyas.web.factory_service import FactoryService
from kyas.web.snapshots import Snapshots

logger = logging.getLogger(__name__)

T = TypeVar("T")

STAGES = (Stage.ENCODE, Stage.DECIDE, Stage.PUBLISH)  # those that a curator's change reaches
JOB_SECONDS = 60.0  # after which a job's files are read again
FOLLOW_SECONDS = 10.0  # that a request waits for an entry to follow a change


class Dependencies:
    def __init__(
        self,
        store: Store,
        config: Config,
        working: Callable[[KnownJob], AbstractContextManager[Session]],
        settings: Mapping[str, str] | None = None,
    ) -> None:
        """`working` opens a run of a job's STAGES. `settings` are those given with `-s`."""
        self.store = store
        self.config = config
        self.snapshots = Snapshots()
        self.closing = Event()
        self.factory_service = FactoryService(store, config, settings or {})
        self._working = working
        self._jobs: dict[str, tuple[float, KnownJob, Job]] = {}
        self._helpers: dict[tuple[object, str], tuple[Job, object]] = {}
        self._follower = ThreadPoolExecutor(1, "kyas-follow")

    @cached_property
    def searcher(self) -> Searcher:
        return Searcher(self.store, self.config)

    def known_jobs(self) -> dict[str, KnownJob]:
        with self.store.read() as db:
            return jobs.known(db)

    def known(self, name: str) -> KnownJob:
        if (found := (known := self.known_jobs()).get(name)) is None:
            raise NotFoundError(f"no job {name!r} is stored{suggestion(name, known)}")
        return found

    def job(self, name: str) -> Job:
        """Only a stored one: a request never names a file."""
        known, kept = self.known(name), self._jobs.get(name)
        if kept is None or kept[1] != known or time.monotonic() > kept[0] + JOB_SECONDS:
            kept = self._jobs[name] = time.monotonic(), known, known.load(self.config.domains)
        return kept[2]

    def kept(self, make: Callable[[Store, Job], T], name: str) -> T:
        """A helper that is slow to make, for as long as its job is kept."""
        job = self.job(name)
        if (kept := self._helpers.get((make, name))) is None or kept[0] is not job:
            kept = self._helpers[make, name] = job, make(self.store, job)
        return cast(T, kept[1])

    def follow(self, name: str) -> bool:
        """Have a job's entries, records and indices follow a change. False if that goes on in the
        background."""
        done, _ = wait([work := self._follower.submit(self._work, name)], FOLLOW_SECONDS)
        work.add_done_callback(_report)
        return bool(done) and work.exception() is None and work.result()

    def close(self) -> None:
        self.closing.set()
        self._follower.shutdown(cancel_futures=True)
        self.factory_service.children.close()
        self.snapshots.close()
        if "searcher" in vars(self):
            self.searcher.close()

    def _work(self, name: str) -> bool:
        with self.store.read() as db:
            waits = any(backlog.holds(db, name, stage, 1) for stage in STAGES)
            if not (waits or (self.config.publisher and outbox.has_work(db, name))):
                return True
        if self.config.queues_enabled:  # workers do it
            return False
        with self._working(self.known(name)) as session:
            session.runner.work(self.closing.is_set)
        return True


def _report(work: Future[bool]) -> None:
    if not work.cancelled() and (error := work.exception()):
        expected = isinstance(error, InputError | SendingError | StoreError)
        message = "A change is stored, but `kyas work` must finish it: %s"
        logger.error(message, error, exc_info=None if expected else error)


async def _deps(request: Request) -> Dependencies:
    deps: Dependencies = request.app.state.deps
    return deps


Injected = Annotated[Dependencies, Depends(_deps)]
