"""Records runs, and finds out whether the holder of a lease is still alive."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from threading import Event, Thread
from typing import Any
from uuid import uuid4

from filelock import FileLock
from sqlalchemy import Connection, insert, select, update

from kyas.store.store import Store
from kyas.store.tables.crawl import runs

LEASE_SECONDS = 60.0
RECONNECT_SECONDS = 10.0  # after an outage, in which no run could be renewed
_LOCKS = "locks"


class Run:
    """One crawl or command.

    Its file lock shows its death at once in the same home. Elsewhere its lease must expire."""

    def __init__(
        self, store: Store, job: str, command: str, lease_seconds: float = LEASE_SECONDS
    ) -> None:
        self._store = store
        self._lease_seconds = lease_seconds
        self._ended = Event()
        self._keeper: Thread | None = None
        token = uuid4().hex
        self._lock = FileLock(store.folder(_LOCKS) / token, thread_local=False)
        self._lock.acquire()
        now = time.time()
        start = insert(runs).values(
            job=job, command=command, token=token, started_at=now, expires_at=now + lease_seconds
        )
        self.id: int = store.write(lambda db: db.execute(start.returning(runs.c.id)).scalar_one())
        self._remove_closed_locks()

    def renew(self, stats: Mapping[str, Any]) -> Future[int]:
        change = update(runs).where(runs.c.id == self.id)
        change = change.values(stats=dict(stats), ended_at=None, end_reason=None)

        def step(db: Connection) -> int:  # which may have waited out an outage
            return db.execute(change.values(expires_at=time.time() + self._lease_seconds)).rowcount

        return self._store.submit(step)

    def keep_alive(self, stats: Callable[[], Mapping[str, Any]]) -> None:
        """Renew the run from a thread until it ends."""

        def beat() -> None:
            while not self._ended.wait(min(5.0, self._lease_seconds / 4)):
                self.renew(stats())

        self._keeper = Thread(target=beat, name="kyas-run", daemon=True)
        self._keeper.start()

    def end(self, reason: str, stats: Mapping[str, Any] | None = None) -> None:
        self._ended.set()
        if self._keeper:
            self._keeper.join()
        try:
            change = update(runs).where(runs.c.id == self.id)
            change = change.values(ended_at=time.time(), end_reason=reason, stats=dict(stats or {}))
            self._store.write(lambda db: db.execute(change).rowcount)
        finally:
            self._lock.release()
        # If the end could not be stored, the free lock shows it.
        Path(self._lock.lock_file).unlink(missing_ok=True)

    def _remove_closed_locks(self) -> None:
        """Delete the lock files of closed runs. Until that is committed, a file shows the death."""
        folder = Path(self._lock.lock_file).parent
        has_file = runs.c.token.in_([file.name for file in folder.iterdir()])
        with self._store.read() as db:
            tokens = db.scalars(select(runs.c.token).where(has_file, runs.c.expires_at.is_(None)))
            for token in tokens:
                (folder / token).unlink(missing_ok=True)


def latest_crawl(db: Connection, job: str) -> int | None:
    crawls = (runs.c.job == job) & runs.c.command.startswith("crawl ")
    query = select(runs.c.id).where(crawls).order_by(runs.c.id.desc()).limit(1)
    latest: int | None = db.scalar(query)
    return latest


def is_crawling(db: Connection, store: Store) -> bool:
    query = select(runs).where(runs.c.ended_at.is_(None), runs.c.command.startswith("crawl"))
    return any(is_alive(store, run) for run in db.execute(query).all())


def is_alive(store: Store, run: Any) -> bool:
    if run.ended_at is not None or run.expires_at is None:
        return False
    file = _lock_file(store, run.token)
    renewed = run.expires_at > time.time() or store.outages.within(RECONNECT_SECONDS)
    if not file.exists():
        return renewed
    try:
        with FileLock(file, timeout=0):
            return False
    except OSError:  # it is held, or the home is read-only
        return renewed


def end_reason(store: Store, run: Any) -> str | None:
    """Return why a run ended, or None while it is alive."""
    return None if is_alive(store, run) else run.end_reason or "killed"


def close_dead(db: Connection, store: Store) -> list[int]:
    """Close the runs that ended or died since the last call, and return their ids."""
    open_runs = db.execute(select(runs).where(runs.c.expires_at.is_not(None))).all()
    dead = [run for run in open_runs if not is_alive(store, run)]
    for run in dead:
        ending = {} if run.ended_at else {"ended_at": time.time(), "end_reason": "killed"}
        db.execute(update(runs).where(runs.c.id == run.id).values(expires_at=None, **ending))
    return [run.id for run in dead]


def _lock_file(store: Store, token: str) -> Path:
    return store.home / _LOCKS / token
