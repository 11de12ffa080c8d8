"""Waits for a database, bucket or broker that is down."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from threading import Lock
from typing import TypeVar
from weakref import WeakSet

logger = logging.getLogger(__name__)

T = TypeVar("T")
Patience = Callable[[], bool]  # whether the process still wants to go on

FIRST_PAUSE, LONGEST_PAUSE = 0.05, 1.0

_watched: WeakSet[Outages] = WeakSet()
_watched_lock = Lock()


def watched() -> list[Outages]:
    """Return the services that this process waits for, for its health checks."""
    with _watched_lock:
        return list(_watched)


class Outages:
    """Tracks the outages of one service. Each is logged once, however many threads meet it."""

    def __init__(
        self, service: str, cause: Callable[[Exception], str | None], patience: Patience | None
    ) -> None:
        """`cause` returns an error's message if it means that the service is down."""
        self.service = service
        self._cause = cause
        self._patience = patience
        self._lock = Lock()
        self._began_at: float | None = None
        self._ended_at = float("-inf")
        if patience:
            with _watched_lock:
                _watched.add(self)

    @property
    def waits(self) -> bool:
        return self._patience is not None

    @property
    def away(self) -> bool:
        return self._began_at is not None

    def within(self, seconds: float) -> bool:
        return self.away or time.monotonic() - self._ended_at < seconds

    def retry_until_up(self, call: Callable[[], T]) -> T:
        """Repeat `call` until the service answers. Without patience, its error is raised."""
        pause = FIRST_PAUSE
        while True:
            started_at = time.monotonic()
            try:
                result = call()
            except Exception as error:
                cause = self._cause(error) if self._patience else None
                if not (cause and self._patience and self._patience()):
                    raise
                # The first failure may only be a connection that an earlier outage left dead.
                if pause > FIRST_PAUSE:
                    self._begin(cause, started_at)
                time.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)
            else:
                if self._began_at is not None:
                    self._end(started_at)
                return result

    def _begin(self, cause: str, asked_at: float) -> None:
        with self._lock:
            if self._began_at is None and asked_at > self._ended_at:
                self._began_at = time.monotonic()
                logger.warning("%s is out of reach, and work waits for it: %s", self.service, cause)

    def _end(self, asked_at: float) -> None:
        with self._lock:
            if self._began_at is not None and asked_at > self._began_at:
                self._ended_at = time.monotonic()
                seconds = self._ended_at - self._began_at
                self._began_at = None
                logger.warning("%s is back after %.0f s", self.service, seconds)
