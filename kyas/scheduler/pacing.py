"""Keeps track of when each host may next be asked."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from kyas.scheduler.db.pauses import Pause
from kyas.utils.urls import without_port

# Seconds of pause after the first, second, ... failure in a row.
SHORT_PAUSES = (1.0, 3.0, 9.0)
BACK_OFF = (*SHORT_PAUSES, 600.0, 1800.0, 3600.0)
LONGEST_PAUSE = 7 * 86400.0


@dataclass(slots=True)
class Host:
    delay: float
    concurrency: int
    crawl_delay: float = 0.0
    started_at: float = 0.0  # of its latest request for a page
    robots_at: float = 0.0  # of its latest request for robots.txt, which Crawl-delay does not count
    taken_until: float = 0.0  # by another process
    answered_at: float = 0.0
    silent_at: float = 0.0
    failures: int = 0
    failed_at: float = 0.0
    failing_since: float = 0.0
    pause: Pause | None = None

    @property
    def gap(self) -> float:
        return max(self.delay, self.crawl_delay)

    @property
    def ready_at(self) -> float:
        paused = self.pause.until if self.pause else 0.0
        return max(
            self.started_at + self.gap, self.robots_at + self.delay, self.taken_until, paused
        )

    @property
    def awaits_first_page(self) -> bool:
        """Whether it has given its robots.txt, and has not yet been asked for a page."""
        return bool(self.robots_at) and not (self.started_at or self.failures)

    @property
    def max_in_flight(self) -> int:
        """Allow a new or failing host one request, so that it cannot fill the downloader."""
        return self.concurrency if self.answered_at and not self.failures else 1


class Pacing:
    """The delays and pauses of all hosts. `slots` is Scrapy's DOWNLOAD_SLOTS."""

    def __init__(
        self,
        delay: float,
        concurrency: int,
        slots: Mapping[str, Mapping[str, Any]] | None = None,
        clock: Callable[[], float] = time.time,
        book_turn: Callable[[str, float, float], float] = lambda _host, _gap, wait: wait,
    ) -> None:
        self._delay = delay
        self._concurrency = concurrency
        self._slots = slots or {}
        self._clock = clock
        self._hosts: dict[str, Host] = {}
        self.answered_at = 0.0  # when any host last did
        self.on_pause: Callable[[Pause], None] = lambda _: None
        self._book_turn = (
            book_turn  # turns the wait for a host here into the wait among all processes
        )

    def __getitem__(self, name: str) -> Host:
        host = self._hosts.get(name)
        if host is None:
            slot = self._slots.get(without_port(name), {})
            delay = float(slot.get("delay", self._delay))
            host = Host(delay, int(slot.get("concurrency", self._concurrency)))
            host = self._hosts.setdefault(name, host)
        return host

    def wait(self, name: str) -> float:
        return max(0.0, self[name].ready_at - self._clock())

    def start(self, name: str, *, robots: bool = False) -> None:
        if robots:
            self[name].robots_at = self._clock()
        else:
            self[name].started_at = self._clock()

    def reserve(self, name: str) -> float:
        """Take a turn for a request that Scrapy does not make, and return the seconds until it."""
        wait = self.wait(name)
        self[name].started_at = self._clock() + wait
        if gap := self[name].gap:
            wait = self._book_turn(name, gap, wait)
            self[name].started_at = max(self[name].started_at, self._clock() + wait)
        return wait

    def set_crawl_delay(self, name: str, seconds: float) -> None:
        self[name].crawl_delay = seconds

    def postpone(self, name: str, seconds: float) -> None:
        self[name].started_at = self._clock() + seconds

    def record_answer(self, name: str) -> None:
        """Record that the host has begun a reply, of whatever kind."""
        self[name].answered_at = self.answered_at = self._clock()

    def recover(self, name: str) -> None:
        self[name].failures = 0

    def record_failure(
        self,
        name: str,
        reason: str,
        sent_at: float,
        asked: float | None = None,
        *,
        retry: bool = False,
    ) -> None:
        """Pause a host for as long as it `asked`, or else for longer after each failure."""
        host = self[name]
        now = self._clock()
        if not host.failures:
            host.failing_since = now
        if not host.failures or sent_at > host.failed_at:  # requests sent together fail as one
            # A retry may fail by its URL's own fault, so it never brings on a long pause.
            if not retry or host.failures < len(SHORT_PAUSES):
                host.failures += 1
            host.failed_at = now
        elif asked is None:
            return
        if asked is not None:
            self.pause(name, asked, reason, asked=True)
        # A host that only ever says "in a moment" would keep the crawl from ending.
        if asked is None or host.failures > len(BACK_OFF):
            self.pause(name, BACK_OFF[min(host.failures, len(BACK_OFF)) - 1], reason)

    def pause(self, name: str, seconds: float, reason: str, *, asked: bool = False) -> None:
        host = self[name]
        pause = Pause(name, self._clock() + min(seconds, LONGEST_PAUSE), reason, asked)
        if host.pause is None or host.pause.until < pause.until:
            host.pause = pause
            self.on_pause(pause)
