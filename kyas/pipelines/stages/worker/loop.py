"""Runs the main loop of `kyas work`, with or without queues."""

import logging
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass
from threading import Event, Thread

from sqlalchemy import Connection

from kyas.config import Config
from kyas.errors import InputError, SendingError
from kyas.pipelines.stages.runner import StageRunner
from kyas.pipelines.stages.session import Session
from kyas.pipelines.stages.worker import Worker
from kyas.pipelines.stages.worker.queues import Queues
from kyas.providers.broker import Broker, BrokerError
from kyas.search.indexing.updater import IndexUpdater
from kyas.store import Store, backlog, jobs, runs
from kyas.store.jobs import KnownJob
from kyas.store.outages import Outages

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
SEND_SECONDS = 2.0
RETRY_PAUSED_SECONDS = 30.0


@dataclass
class _OpenJob:
    session: Session
    ending: ExitStack
    version: object  # of the job, when its files were read
    problem: str | None = None  # of its outbox, as last logged


class WorkerLoop:
    def __init__(
        self,
        store: Store,
        config: Config,
        open_session: Callable[[KnownJob], AbstractContextManager[Session]],
        jobs_with_work: Callable[[], Iterable[KnownJob]],
        stopping: Event,
    ) -> None:
        self._store = store
        self._config = config
        self._open_session = open_session
        self._jobs_with_work = jobs_with_work
        self._stopping = stopping
        self._open: dict[str, _OpenJob] = {}
        self._retried_at = time.monotonic()
        self._follows = False
        self._updater: IndexUpdater | None = None  # while no job is open, each of which has its own
        self.ended: dict[str, Session] = {}  # each job's last

    def run(self, *, follow: bool) -> None:
        """Work until nothing waits, or with `follow` until stopped after the current record."""
        self._follows = follow
        if self._config.queues_enabled:
            assert self._config.nats_url
            with Broker(self._config.nats_url) as broker:
                self._serve_queues(broker, follow=follow)
            return
        while not self._stopping.is_set():
            for known in self._jobs_with_work():
                self._session(known).work(self._stopping.is_set)
            if not follow:
                return
            self._store.outages.retry_until_up(self._maintain)
            self._stopping.wait(POLL_SECONDS)

    def close(self) -> None:
        with ExitStack() as stack:
            if self._updater:
                stack.callback(self._updater.close)
            for name in list(self._open):
                stack.callback(self._end, name)

    def _serve_queues(self, broker: Broker, *, follow: bool) -> None:
        config, stopping = self._config, self._stopping
        done = Event()
        queues = Queues(broker, self._store, config.lease_seconds)
        attempts = config.stage_attempts
        worker = Worker(queues, self._store, config.stages, self._runner_of, attempts, stopping)
        patience = (lambda: not stopping.is_set()) if follow else None
        outages = Outages("The broker", _broker_outage, patience)

        def keep_messages() -> None:
            while not done.wait(config.lease_seconds / 4):
                worker.keep_message()

        keeper = Thread(target=keep_messages, name="kyas-acks", daemon=True)
        keeper.start()
        maintain_at = 0.0
        try:
            while not stopping.is_set():
                taken = outages.retry_until_up(worker.work)
                if time.monotonic() > maintain_at:
                    self._open_for_sending()
                    self._store.outages.retry_until_up(self._maintain)
                    maintain_at = time.monotonic() + SEND_SECONDS
                if not (taken or follow or self._any_waits()):
                    break
        except BrokerError:
            if not stopping.is_set():
                raise
        finally:
            done.set()
            keeper.join()
        queues.flush()

    def _any_waits(self) -> bool:
        with self._store.read() as db:
            rows = [row for name in jobs.known(db) for row in backlog.waiting(db, name)]
        return any(row.reason is None and row.stage in self._config.stages for row in rows)

    def _open_for_sending(self) -> None:
        for known in self._jobs_with_work() if self._config.publish_enabled else ():
            if known.name not in self._open:
                with suppress(InputError):  # its records say so, once one is taken
                    self._session(known)

    def _maintain(self) -> None:
        """Send what is due, update the indices, and retry paused records."""
        for name, each in list(self._open.items()):
            if not self._is_current(name):  # it would tune the job's indices as they were
                self._end(name)
                continue
            each.session.settle()
            each.session.send()
            outbox = each.session.outbox
            problem = outbox.problem if outbox else None
            if self._follows and outbox and problem and problem != each.problem:
                logger.warning("Sending to %s has stopped: %s", outbox.target, problem)
            each.problem = problem
        if self._follows and self._config.publish_enabled and not self._open:
            self._updater = updater = self._updater or IndexUpdater(self._store, self._config)
            updater.step(final=updater.is_idle())
        if time.monotonic() - self._retried_at > RETRY_PAUSED_SECONDS:
            self._retried_at = time.monotonic()
            self._store.write(self._retry_paused)

    def _retry_paused(self, db: Connection) -> None:
        for job in jobs.known(db):
            backlog.retry(db, job, self._config.stages, backlog.PAUSED)

    def _runner_of(self, name: str) -> StageRunner:
        if not self._is_current(name):
            with self._store.read() as db:
                known = jobs.known(db)[name]
            self._session(known)
        return self._open[name].session.runner

    def _session(self, known: KnownJob) -> Session:
        """Return a job's session. A new crawl may bring changed files, so it gets a new one."""
        name = known.name
        if not self._is_current(name):
            first = name not in self._open and name not in self.ended
            self._end(name)
            version = self._version(name, known)
            ending = ExitStack()
            session = ending.enter_context(self._open_session(known))
            self._open[name] = _OpenJob(session, ending, version)
            # A pool's member restarts by itself, and must not bring back the record that killed it.
            if first:
                session.runner.retry(backlog.PAUSED if self._config.queues_enabled else "")
        return self._open[name].session

    def _is_current(self, name: str) -> bool:
        return name in self._open and self._open[name].version == self._version(name)

    def _version(self, name: str, known: KnownJob | None = None) -> object:
        """Return a value that changes with each crawl of a job, and with its files."""
        with self._store.read() as db:
            # A crawl names its files a moment after it begins, when a pool may be at work already.
            files = (known or jobs.known(db).get(name)) if self._config.queues_enabled else None
            return runs.latest_crawl(db, name), files

    def _end(self, name: str) -> None:
        if each := self._open.pop(name, None):
            self.ended[name] = each.session
            try:
                each.ending.close()
            except SendingError:  # which was logged, and loses nothing
                if not self._follows:
                    raise


def _broker_outage(error: Exception) -> str | None:
    return str(error) if isinstance(error, BrokerError) else None
