"""The objects that all routes share."""

import logging
import time
from collections.abc import Callable, Collection, Mapping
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
from kyas.search.indexing.catalogue import EMBEDDED
from kyas.search.searcher import Searcher, owners_target
from kyas.store import Store, backlog, jobs
from kyas.store.jobs import KnownJob
from kyas.web.cache import BackgroundCache
from kyas.web.factory_service import FactoryService

logger = logging.getLogger(__name__)

T = TypeVar("T")

STAGES = (Stage.ENCODE, Stage.DECIDE, Stage.PUBLISH)  # the stages that a curator affects
JOB_SECONDS = 60.0  # how long a loaded job is cached
APPLY_SECONDS = 10.0  # how long a request waits for the stages


class Dependencies:
    def __init__(
        self,
        store: Store,
        config: Config,
        working: Callable[[KnownJob, Collection[Stage]], AbstractContextManager[Session]],
        settings: Mapping[str, str] | None = None,
    ) -> None:
        """`working` opens a run of some of a job's stages. `settings` are those given with `-s`."""
        self.store = store
        self.config = config
        self.cache = BackgroundCache()
        self.closing = Event()
        self.factory = FactoryService(store, config, settings or {})
        self._working = working
        self._jobs: dict[str, tuple[float, KnownJob, Job]] = {}
        self._helpers: dict[tuple[object, str], tuple[Job, object]] = {}
        self._worker = ThreadPoolExecutor(1, "kyas-work")

    @cached_property
    def searcher(self) -> Searcher:
        return Searcher(self.store, self.config)

    @cached_property
    def _embedded(self) -> Searcher:
        return Searcher(self.store, self.config, EMBEDDED)

    def searcher_for(self, *, private: bool) -> Searcher:
        """Return the public's searcher or, with `private`, one that has private records too."""
        is_same = not private or owners_target(self.store, self.config) == self.config.search_target
        return self.searcher if is_same else self._embedded

    def known_jobs(self) -> dict[str, KnownJob]:
        with self.store.read() as db:
            return jobs.known(db)

    def stored_job(self, name: str) -> KnownJob:
        known = self.known_jobs()
        if name not in known:
            raise NotFoundError(f"no job {name!r} is stored{suggestion(name, known)}")
        return known[name]

    def job(self, name: str) -> Job:
        """Load a stored job. A request may never name a file."""
        known = self.stored_job(name)
        loaded_at, source, job = self._jobs.get(name, (0.0, None, None))
        if job is None or source != known or time.monotonic() > loaded_at + JOB_SECONDS:
            job = known.load(self.config.domains)
            self._jobs[name] = time.monotonic(), known, job
        return job

    def helper(self, make: Callable[[Store, Job], T], name: str) -> T:
        """Return `make(store, job)`, cached for as long as the job is."""
        job = self.job(name)
        made_for, helper = self._helpers.get((make, name), (None, None))
        if made_for is not job:
            helper = make(self.store, job)
            self._helpers[make, name] = job, helper
        return cast(T, helper)

    def apply_changes(self, name: str) -> bool:
        """Run the job's stages on a stored change, and return whether they finished in time."""
        return self._in_time(self._worker.submit(self._work, name))

    def apply_release(self, name: str) -> bool:
        """Like `apply_changes` for a released hold, whose pages need every stage."""
        return self._in_time(self._worker.submit(self._store_released, name))

    def _in_time(self, work: Future[bool]) -> bool:
        done, _ = wait([work], APPLY_SECONDS)
        work.add_done_callback(_log_failure)
        return bool(done) and work.exception() is None and work.result()

    def close(self) -> None:
        self.closing.set()
        self._worker.shutdown(cancel_futures=True)
        self.factory.children.close()
        self.cache.close()
        if "searcher" in vars(self):
            self.searcher.close()

    def _work(self, name: str) -> bool:
        with self.store.read() as db:
            waits = any(backlog.has_at_least(db, name, stage, 1) for stage in STAGES)
            if not (waits or (self.config.publisher and outbox.has_work(db, name))):
                return True
        if self.config.queues_enabled:  # workers do it
            return False
        with self._working(self.stored_job(name), STAGES) as session:
            session.runner.work(self.closing.is_set)
        return True

    def _store_released(self, name: str) -> bool:
        if self.config.queues_enabled:
            return False
        with self._working(self.stored_job(name), list(Stage)) as session:
            session.work(self.closing.is_set)
        return True


def _log_failure(work: Future[bool]) -> None:
    error = None if work.cancelled() else work.exception()
    if error:
        expected = isinstance(error, InputError | SendingError | StoreError)
        message = "A change is stored, but `kyas work` must finish it: %s"
        logger.error(message, error, exc_info=None if expected else error)


async def _deps(request: Request) -> Dependencies:
    return cast(Dependencies, request.app.state.deps)


Deps = Annotated[Dependencies, Depends(_deps)]
