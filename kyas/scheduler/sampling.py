"""Spares a site that hardly changes most of a re-crawl."""

from __future__ import annotations

import time
from zlib import crc32

from kyas.items import Lease
from kyas.store.urls import Outcome

MIN_REVISITS = 50
UNCHANGED_SHARE = 0.9
ONE_IN = 10


class Sampling:
    """Begins when over 90% of at least 50 revisited pages are unchanged, and ends for the rest of
    the round when a sample has changed."""

    def __init__(self, max_age: float, round_number: int) -> None:
        self._max_age = max_age
        self._round = round_number
        self._revisited = 0
        self._unchanged = 0
        self._ended = False
        self.active = False

    def passes_over(self, lease: Lease) -> bool:
        if not self.active or not self._could_pass_over(lease):
            return False
        # The sample turns with the rounds, so every page comes up.
        return (crc32(lease.url.encode()) + self._round) % ONE_IN != 0

    def observe(self, lease: Lease, *, changed: bool) -> bool:
        """Take in a revisit. True if it ends the sampling."""
        if self._ended or not self._could_pass_over(lease):
            return False
        if self.active and changed:
            self.active, self._ended = False, True
            return True
        self._revisited += 1
        self._unchanged += not changed
        if self._revisited >= MIN_REVISITS and self._unchanged > UNCHANGED_SHARE * self._revisited:
            self.active = True
        return False

    def _could_pass_over(self, lease: Lease) -> bool:
        known = lease.outcome == Outcome.READ and lease.role == "page" and lease.depth > 0
        fresh = time.time() - (lease.fetched_at or 0) < self._max_age
        return known and fresh and not lease.due
