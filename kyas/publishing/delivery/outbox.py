"""Sends queued entries, pausing after failures and stopping after too many."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator

from kyas.config import Config
from kyas.errors import InputError, SendingError, StoreError, describe
from kyas.jobs import Job
from kyas.publishing.db.outbox import Queue
from kyas.publishing.delivery.downloads import Politeness
from kyas.publishing.delivery.lease import Lease, LeaseLostError, lease_seconds
from kyas.publishing.delivery.pictures import Illustrator, sent_post
from kyas.publishing.delivery.promotion import destination_of
from kyas.publishing.delivery.sync import EntrySync, PendingWriteError
from kyas.publishing.delivery.watch import Watch
from kyas.publishing.publishers import AccessError, Post, Remote, UnavailableError
from kyas.store import Store

logger = logging.getLogger(__name__)

MAX_FAILURES = 10  # in a row, or of one entry
RETRY_SECONDS = 300.0  # after the library was given up, in a process that stays
_BATCH = 200


class Outbox:
    """Sends what is due at the library that the settings name. Any number may run at once."""

    def __init__(
        self,
        store: Store,
        job: Job,
        config: Config,
        politeness: Politeness,
        count: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.store = store
        self.target, self._publisher = destination_of(config, job)
        self.queue = Queue(job.name, self.target, config.trickle_per_day)
        self.done: Counter[str] = Counter()
        self.problem: str | None = None  # why sending has stopped
        self.refused = False  # only a person can solve that problem
        self._job = job
        self._count = count
        self._illustrator = Illustrator(store, job, politeness)
        self._watch = Watch(store, self.queue, self._publisher)
        self._failures: Counter[int] = Counter()  # by delivery
        self._streak = self._last_key = 0
        self._paused_until = self._retry_at = 0.0
        self._opened = False

    def drain(
        self,
        progress: Callable[[str], None] | None = None,
        stopping: Callable[[], bool] = lambda: False,
    ) -> None:
        while not stopping():
            seconds = self.step()
            if seconds is None:
                return
            if progress:
                waiting = ", waiting for the library" if seconds > 0 else ""
                progress(f"{self.done.total():,} done{waiting}")
            time.sleep(min(seconds, 1.0))

    def check(self) -> None:
        if self.problem:
            stopped = f"sending to {self.target} stopped"
            raise SendingError(f"{stopped}: {self.problem}. The queue is kept.")

    def step(self) -> float | None:
        """Deliver at most one entry. Return the seconds until more is due, or None if none is."""
        now = time.time()
        if self.refused or now < self._retry_at:
            return None
        if self._retry_at:
            self._retry_at = self._streak = 0
            self.problem = None
            self._failures.clear()
        if now < self._paused_until:
            return self._paused_until - now
        failing = [key for key, failures in self._failures.items() if failures >= MAX_FAILURES]
        with self.store.read() as db:
            key = self.queue.first(db, self._last_key, failing)
            turn = None if key else self.queue.next_send_time(db, failing)
        self._last_key = key or 0
        try:
            if key:
                self._deliver(key)
                return 0.0
            if turn is not None:
                return min(max(turn - time.time(), 0.0), 1.0)
            if watched := self._watch.next():
                self._open()
                self._watch.check(watched)
                return 0.0
            self._finish()
        except AccessError as error:
            self.problem = str(error)
            self.refused = True
        except (InputError, StoreError):
            raise
        except Exception as error:  # noqa: BLE001 - a plugin's fault must lose nothing
            self._back_off(error)
            return 0.0
        if failing and not self.refused:
            self.problem = "some entries fail every time; `kyas publish --list` has the reasons"
            self._retry_at = now + RETRY_SECONDS
        return None

    def close(self) -> None:
        self._publisher.close()

    def _deliver(self, key: int) -> None:
        self._open()
        seconds = lease_seconds(self._publisher)
        payload = self.store.write(lambda db: self.queue.take(db, key, seconds))
        if payload is None:
            return
        lease = Lease(self.store, payload, seconds)
        sync = EntrySync(lease, self._publisher, self._illustrator, payload)
        try:
            with lease:
                self._send(sync, lease, key)
        except (LeaseLostError, PendingWriteError):
            pass
        finally:
            for outcome in sync.done:
                self.done[outcome] += 1
                self._count(f"outbox/{outcome}")
                self._streak = 0

    def _send(self, sync: EntrySync, lease: Lease, key: int) -> None:
        try:
            sync.deliver()
        except (LeaseLostError, PendingWriteError, StoreError):
            raise
        except AccessError as error:
            lease.release(0, str(error))
            raise
        except Exception as error:
            self._failures[key] += 1
            lease.release(time.time() + self._pause(self._failures[key]), _reason(error))
            raise

    def _back_off(self, error: Exception) -> None:
        logger.info("Sending to %s failed: %s", self.target, _reason(error))
        self._streak += 1
        asked = (error.retry_after or 0) if isinstance(error, UnavailableError) else 0
        if self._streak >= MAX_FAILURES or asked > RETRY_SECONDS:
            wish = f"; it asks for a pause of {asked:,.0f} s" if asked else ""
            self.problem = _reason(error) + wish
            self._opened = False
            self._retry_at = time.time() + max(RETRY_SECONDS, asked)
        else:
            self._paused_until = time.time() + max(asked, self._pause(self._streak) / 4)

    def _pause(self, failures: int) -> float:
        """Return the seconds to wait: with the default `settle`, from 1 up to 15."""
        settle = self._publisher.options.settle if self._publisher.shared else 1.0
        return settle * min(2.0 ** (failures - 7), 0.25)

    def _open(self) -> None:
        if not self._opened:
            self._publisher.open()
            self._opened = True

    def _finish(self) -> None:
        with self.store.read() as db:
            found = self.queue.unindexed(db)
        if found:
            self._open()
            self._publisher.finish(self._published())
            self.store.write(lambda db: self.queue.mark_indexed(db, found))

    def _published(self) -> Iterator[tuple[Remote, Post]]:
        after = 0
        while True:
            with self.store.read() as db:
                batch = self.queue.published(db, after, _BATCH)
            if not batch:
                return
            after = batch[-1].delivery.id
            for payload in batch:
                sent = payload.delivery
                remote = Remote(id=sent.remote_id or "", url=sent.remote_url)
                yield remote, sent_post(self._job, payload)


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, UnavailableError) else describe(error)
