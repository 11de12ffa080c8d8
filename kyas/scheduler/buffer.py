"""Holds the leased requests, and chooses which of them goes next."""

import heapq
from collections import Counter
from collections.abc import Callable
from itertools import count
from typing import Generic, TypeVar

from kyas.scheduler.pacing import Pacing

T = TypeVar("T")


class Buffer(Generic[T]):
    def __init__(self, pacing: Pacing, max_per_host: int) -> None:
        self._pacing = pacing
        self._max_per_host = max_per_host
        self._heaps: dict[str, list[tuple[float, int, T]]] = {}
        self._order = count()
        self._downloading: Counter[str] = Counter()
        self._sent_at: dict[str, float] = {}  # of the hosts whose delay may not be over

    def __bool__(self) -> bool:
        return bool(self._heaps)

    def add(self, host: str, priority: float, entry: T) -> None:
        heapq.heappush(self._heaps.setdefault(host, []), (-priority, next(self._order), entry))

    def pop(self, now: float, admits: Callable[[str], bool]) -> T | None:
        """Remove and return the best entry among the hosts that are ready and admitted."""
        ready = [host for host in self._heaps if admits(host) and self._is_ready(host, now)]
        if not ready:
            return None
        host = min(ready, key=lambda name: self._heaps[name][0][:2])
        entry = heapq.heappop(self._heaps[host])[2]
        if not self._heaps[host]:
            del self._heaps[host]
        return entry

    def remove(self, host: str) -> list[T]:
        return [entry for _, _, entry in sorted(self._heaps.pop(host, []))]

    def sent(self, host: str, now: float) -> None:
        self._downloading[host] += 1
        self._sent_at[host] = now

    def downloaded(self, host: str, *, timed: bool = False) -> None:
        """End a download. If the pacing has `timed` the real requests, a refused one is free."""
        self._downloading[host] -= 1
        if not self._downloading[host]:
            del self._downloading[host]
            if timed:
                self._sent_at[host] = self._pacing[host].started_at

    def busy_hosts(self, now: float) -> frozenset[str]:
        """Return the hosts for which a further lease would only wait, and go stale."""
        for host in [h for h in self._sent_at if self._is_ready(h, now)]:
            if host not in self._downloading:
                del self._sent_at[host]
        delayed = (host for host in self._sent_at if not self._is_ready(host, now))
        return frozenset([*self._heaps, *delayed])

    def next_ready_at(self, now: float) -> float | None:
        times = (self._ready_at(host) for host in (*self._heaps, *self._sent_at))
        return min((moment for moment in times if moment > now), default=None)

    def _ready_at(self, name: str) -> float:
        host = self._pacing[name]
        return max(host.ready_at, self._sent_at.get(name, 0.0) + host.gap)

    def _is_ready(self, host: str, now: float) -> bool:
        most = min(self._pacing[host].max_in_flight, self._max_per_host)
        return self._downloading[host] < most and self._ready_at(host) <= now
