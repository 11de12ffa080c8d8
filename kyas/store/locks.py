"""Locks a name among all processes of a database. The lock ends with its process."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import blake2b

from filelock import FileLock, Timeout
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from kyas.store.store import Store


@contextmanager
def exclusive(store: Store, name: str, timeout: float) -> Iterator[bool]:
    """Hold the lock and yield True, or yield False if it is not free in time."""
    key = blake2b(name.encode(), digest_size=8).digest()
    holding = _file_lock if store.engine.dialect.name == "sqlite" else _advisory_lock
    with holding(store, key, timeout) as held:
        yield held


@contextmanager
def _file_lock(store: Store, key: bytes, timeout: float) -> Iterator[bool]:
    lock = FileLock(store.folder("locks") / f"named-{key.hex()}")
    with suppress(Timeout):
        lock.acquire(timeout=timeout)
    try:
        yield lock.is_locked
    finally:
        lock.release()


@contextmanager
def _advisory_lock(store: Store, key: bytes, timeout: float) -> Iterator[bool]:
    number = int.from_bytes(key, signed=True)
    deadline = time.monotonic() + timeout
    with store.read() as db:
        take = partial(_take_advisory_lock, db, number, deadline)
        held = store.outages.retry_until_up(take)
        try:
            yield held
        finally:
            if held:
                with suppress(DBAPIError):  # a lost connection has let go already
                    db.scalar(select(func.pg_advisory_unlock(number)))


def _take_advisory_lock(db: Connection, number: int, deadline: float) -> bool:
    """Take the lock. If the connection is lost before the commit, so is the lock."""
    attempt = select(func.pg_try_advisory_lock(number))
    held = bool(db.scalar(attempt))
    while not held and time.monotonic() < deadline:
        time.sleep(0.1)
        held = bool(db.scalar(attempt))
    db.commit()  # the lock is the session's
    return held
