"""Counts slow totals in background threads, and caches them so that requests need not wait."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from threading import Lock
from typing import Any, Generic, TypeVar

T = TypeVar("T")

WAIT_SECONDS = 0.15  # a count that is faster than this is always fresh
PAUSE_FACTOR = 5  # a slow count pauses this many times as long, so it takes a sixth of the time
MAX_KEYS = 200  # bounded, because requests choose some keys


@dataclass(frozen=True)
class Cached(Generic[T]):
    value: T
    taken_at: float
    seconds: float

    @property
    def expires_at(self) -> float:
        return self.taken_at + (1 + PAUSE_FACTOR) * self.seconds


def is_stale(cached: Cached[Any] | None) -> bool:
    """Return whether a newer value is being counted, so that the page should refresh."""
    return not cached or time.time() > max(cached.expires_at, cached.taken_at + 1)


class BackgroundCache:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "kyas-count")
        self._lock = Lock()
        self._counting: dict[Hashable, Future[Cached[Any]]] = {}
        self._latest: dict[Hashable, Cached[Any]] = {}

    def get(
        self, key: Hashable, count: Callable[[], T], *, block: bool = False
    ) -> Cached[T] | None:
        """Return the latest value, or None while the first is counted, unless `block` is set."""
        with self._lock:
            latest = self._latest.get(key)
            slow = latest is not None and latest.seconds > WAIT_SECONDS
            if latest and slow and time.time() < latest.expires_at:
                return latest
            if key not in self._counting:
                self._counting[key] = self._threads.submit(self._count, key, count)
            counting = self._counting[key]
        if not slow and wait([counting], None if block else WAIT_SECONDS).done:
            return counting.result()
        return latest

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _count(self, key: Hashable, count: Callable[[], T]) -> Cached[T]:
        taken_at = time.time()
        try:
            made = self._latest[key] = Cached(count(), taken_at, time.time() - taken_at)
        finally:
            with self._lock:
                del self._counting[key]
                if len(self._latest) > MAX_KEYS:
                    kept = dict(self._latest)
                    del self._latest[min(kept, key=lambda each: kept[each].taken_at)]
        return made
