"""Totals that take seconds in a large store are counted beside the requests that show them."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from threading import Lock
from typing import Any, Generic, TypeVar

T = TypeVar("T")

PATIENCE = 0.15  # seconds; what is counted within this is always fresh
REST = 5  # times as long as a slow count took, before it is made again
KEPT = 200  # some keys hold what a request asked for


@dataclass(frozen=True)
class Snapshot(Generic[T]):
    value: T
    taken_at: float
    seconds: float


def is_coming(snapshot: Snapshot[Any] | None) -> bool:
    """Whether a newer one is being made, so that a page should look again."""
    return not snapshot or time.time() > snapshot.taken_at + max((1 + REST) * snapshot.seconds, 1)


class Snapshots:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "kyas-count")
        self._lock = Lock()
        self._counting: dict[Hashable, Future[Snapshot[Any]]] = {}
        self._latest: dict[Hashable, Snapshot[Any]] = {}

    def get(
        self, key: Hashable, count: Callable[[], T], *, patient: bool = False
    ) -> Snapshot[T] | None:
        """The latest; None while the first is being made, unless the caller is `patient`."""
        with self._lock:
            latest = self._latest.get(key)
            slow = latest is not None and latest.seconds > PATIENCE
            if latest and slow and time.time() < latest.taken_at + (1 + REST) * latest.seconds:
                return latest
            if (counting := self._counting.get(key)) is None:
                counting = self._counting[key] = self._threads.submit(self._count, key, count)
        if not slow and wait([counting], None if patient else PATIENCE).done:
            return counting.result()
        return latest

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _count(self, key: Hashable, count: Callable[[], T]) -> Snapshot[T]:
        taken_at = time.time()
        try:
            made = self._latest[key] = Snapshot(count(), taken_at, time.time() - taken_at)
        finally:
            with self._lock:
                del self._counting[key]
                if len(self._latest) > KEPT:
                    kept = dict(self._latest)
                    del self._latest[min(kept, key=lambda each: kept[each].taken_at)]
        return made
