"""Working off the outbox: whose turn it is, how long to rest after a fault, and when to stop."""

from __future__ import annotations

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator

from kyas.config import Config
from kyas.errors import InputError, SendingError, StoreError, describe
from kyas.jobs import Job
from kyas.publishing.db.deliveries import Payload
from kyas.publishing.db.outbox import Queue
from kyas.publishing.delivery.downloads import Politeness
from kyas.publishing.delivery.illustration import Illustrator, sent_post
from kyas.publishing.delivery.promotion import destination_of
from kyas.publishing.delivery.sync import EntrySync, OvertakenError, UnsettledError, lease
from kyas.publishing.publishers import AccessError, Post, Remote, UnavailableError
from kyas.store import Store

logger = logging.getLogger(__name__)

MAX_FAULTS = 10  # in a row, or of one entry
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
        target = destination_of(config, job)
        self.store, self.target = store, target.name
        self.queue = Queue(job.name, target.name, config.trickle_per_day)
        self.done: Counter[str] = Counter()
        self.problem: str | None = None  # why sending has stopped
        self.refused = False  # that problem will not pass by itself
        self._job, self._publisher, self._count = job, target.publisher, count
        self._illustrator = Illustrator(store, job, politeness)
        self._faults: Counter[int] = Counter()  # by delivery
        self._streak = self._after = 0
        self._rest_until = self._retry_at = 0.0
        self._opened = False

    def drain(
        self,
        progress: Callable[[str], None] | None = None,
        stopping: Callable[[], bool] = lambda: False,
    ) -> None:
        while not stopping() and (seconds := self.step()) is not None:
            if progress:
                progress(
                    f"{self.done.total():,} done" + ", waiting for the library" * (seconds > 0)
                )
            time.sleep(min(seconds, 1.0))

    def check(self) -> None:
        """At the end of a run."""
        if self.problem:
            raise SendingError(
                f"sending to {self.target} stopped: {self.problem}. The queue is kept."
            )

    def step(self) -> float | None:
        """Deliver one entry at most. Returns the seconds until there is more to do, or None if
        nothing more can be done for now."""
        now = time.time()
        if self.refused or now < self._retry_at:
            return None
        if self._retry_at:
            self._retry_at, self._streak, self.problem = 0.0, 0, None
            self._faults.clear()
        if now < self._rest_until:
            return self._rest_until - now
        hopeless = [key for key, faults in self._faults.items() if faults >= MAX_FAULTS]
        with self.store.read() as db:
            key = self.queue.first(db, self._after, hopeless)
            turn = None if key else self.queue.next_turn(db, hopeless)
        self._after = key or 0
        try:
            if key:
                self._deliver(key)
                return 0.0
            if turn is not None:
                return min(max(turn - time.time(), 0.0), 1.0)
            self._finish()
        except AccessError as error:
            self.problem, self.refused = str(error), True
        except (InputError, StoreError):
            raise
        except Exception as error:  # noqa: BLE001 - a plugin's fault must lose nothing
            self._rest(error)
            return 0.0
        if hopeless and not self.refused:
            self.problem = "some entries fail every time; `kyas publish --list` has the reasons"
            self._retry_at = now + RETRY_SECONDS
        return None

    def close(self) -> None:
        self._publisher.close()

    def _deliver(self, key: int) -> None:
        self._open()
        seconds = lease(self._publisher)
        if (payload := self.store.write(lambda db: self.queue.take(db, key, seconds))) is None:
            return
        sync = EntrySync(self.store, self._publisher, self._illustrator, payload)
        try:
            self._send(sync, key)
        except (OvertakenError, UnsettledError):
            pass
        finally:
            for outcome in sync.done:
                self.done[outcome] += 1
                self._count(f"outbox/{outcome}")
                self._streak = 0

    def _send(self, sync: EntrySync, key: int) -> None:
        try:
            sync.deliver()
        except (OvertakenError, UnsettledError, StoreError):
            raise
        except AccessError as error:
            sync.put_back(0, str(error))
            raise
        except Exception as error:
            self._faults[key] += 1
            sync.put_back(time.time() + self._pause(self._faults[key]), _reason(error))
            raise

    def _rest(self, error: Exception) -> None:
        logger.info("Sending to %s failed: %s", self.target, _reason(error))
        self._streak += 1
        asked = error.retry_after or 0 if isinstance(error, UnavailableError) else 0
        if self._streak >= MAX_FAULTS or asked > RETRY_SECONDS:
            wish = f"; it asks for a pause of {asked:,.0f} s" if asked else ""
            self.problem, self._opened = _reason(error) + wish, False
            self._retry_at = time.time() + max(RETRY_SECONDS, asked)
        else:
            self._rest_until = time.time() + max(asked, self._pause(self._streak) / 4)

    def _pause(self, faults: int) -> float:
        """With the default `settle`, 1 s after the first fault and at most 15 s."""
        return lease(self._publisher) * min(2.0 ** (faults - 7), 0.25)

    def _open(self) -> None:
        if not self._opened:
            self._publisher.open()
            self._opened = True

    def _finish(self) -> None:
        with self.store.read() as db:
            found = self.queue.unindexed(db)
        if found:
            self._open()
            self._publisher.finish(self._standing())
            self.store.write(lambda db: self.queue.mark_indexed(db, found))

    def _standing(self) -> Iterator[tuple[Remote, Post]]:
        after = 0
        while batch := self._standing_after(after):
            for payload in batch:
                sent, after = payload.delivery, payload.delivery.id
                remote = Remote(id=sent.remote_id or "", url=sent.remote_url)
                yield remote, sent_post(self._job, payload)

    def _standing_after(self, after: int) -> list[Payload]:
        with self.store.read() as db:
            return self.queue.standing(db, after, _BATCH)


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, UnavailableError) else describe(error)
