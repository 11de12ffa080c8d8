"""Reads and writes the frontier for the scheduler, without blocking the reactor."""

import asyncio
import time
from collections.abc import Callable, Collection
from typing import Any

from scrapy.crawler import Crawler
from sqlalchemy import Connection

from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_run, get_store, write_async
from kyas.crawler.tasks import get_tasks
from kyas.items import Lease
from kyas.scheduler.db import frontiers, leases, pauses
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.db.leases import PageBudget
from kyas.scheduler.db.pauses import Pause
from kyas.scheduler.hosts import get_pacing

RECLAIM_SECONDS = 2.0


class FrontierClient:
    def __init__(
        self,
        crawler: Crawler,
        frontier: Frontier,
        budget: PageBudget,
        on_change: Callable[[list[Lease]], None],
    ) -> None:
        self._store = get_store(crawler)
        self._run_id = get_run(crawler).id
        self._tasks = get_tasks(crawler)
        self._pacing = get_pacing(crawler)
        self._max_wait = get_setup(crawler).config.max_wait
        self._frontier = frontier
        self._budget = budget
        self._on_change = on_change
        self._new: list[dict[str, Any]] = []
        self._seeded: set[str] = set()
        self._done: list[int] = []
        self._writing = 0
        self._taking = False
        self._reclaimed_at = time.time()
        self._more = True
        self.stale = True  # the frontier may have changed since the last take

    @property
    def pending(self) -> bool:
        return bool(self.stale or self._more or self._taking or self._writing or self._new)

    @property
    def wants_take(self) -> bool:
        return self.stale and not self._taking

    def add(self, row: dict[str, Any], seeded_host: str | None) -> None:
        self._flush_soon()
        self._new.append(row)
        if seeded_host:
            self._seeded.add(seeded_host)

    def finish(self, lease: Lease) -> None:
        self._flush_soon()
        self._done.append(lease.id)

    def give_back(self, returned: Collection[Lease]) -> None:
        ids = [lease.id for lease in returned]
        if ids:
            self.write(lambda db: leases.give_back(db, self._run_id, ids))

    def park(self, lease: Lease, reason: str) -> None:
        self.write(lambda db: leases.park(db, self._run_id, [lease.id], reason))

    def pause(self, pause: Pause) -> None:
        self.write(lambda db: pauses.put(db, pause))

    def take(self, limit: int, busy: Collection[str], only: Collection[str] | None) -> None:
        self.flush()
        self._taking = True
        self.stale = False
        now = time.time()
        frontier_id = self._frontier.id
        reclaim = now - self._reclaimed_at > RECLAIM_SECONDS
        if reclaim:
            self._reclaimed_at = now

        def share(name: str) -> int:
            host = self._pacing[name]
            return 1 if host.gap else host.max_in_flight

        def step(db: Connection) -> tuple[list[Lease], bool]:
            if reclaim:
                frontiers.reclaim(db, self._store)
            budget = self._budget
            horizon = now + self._max_wait
            taken = leases.take(
                db,
                frontier_id,
                self._run_id,
                limit,
                share=share,
                busy=busy,
                only=only,
                budget=budget,
            )
            more = bool(taken) or leases.any_left(db, frontier_id, self._run_id, budget, horizon)
            return taken, more

        async def deliver(result: Any) -> None:
            try:
                taken, self._more = await result
            finally:
                self._taking = False
            if taken:
                self.stale = True
            self._on_change(taken)

        self._tasks.spawn(deliver(write_async(self._store, step)))

    def write(self, step: Callable[[Connection], Any]) -> None:
        async def changed(result: Any) -> None:
            try:
                await result
            finally:
                self._writing -= 1
            self.stale = True
            self._on_change([])

        self._writing += 1
        self._tasks.spawn(changed(write_async(self._store, step)))

    def flush(self) -> None:
        """Store new and finished requests together, so that none is done before what it led to."""
        new, seeded, done = self._new, self._seeded, self._done
        if not (new or done):
            return
        self._new, self._seeded, self._done = [], set(), []

        def step(db: Connection) -> None:
            frontiers.enqueue(db, self._frontier, new)
            if seeded:
                frontiers.mark_seeded(db, self._frontier, seeded)
            if done:
                leases.finish(db, done)

        self.write(step)

    def close(self, db: Connection, *, ran_out: bool) -> tuple[str, list[Pause]]:
        """Give back this run's leases, and return the reason for ending with the paused hosts."""
        leases.give_back(db, self._run_id)
        paused = pauses.with_waiting_urls(db, self._frontier.job, self._frontier.name)
        if not (ran_out and frontiers.has_waiting(db, self._frontier)):
            return "finished", paused
        return "hosts_held" if paused else "budget_spent", paused

    def _flush_soon(self) -> None:
        if not (self._new or self._done):
            asyncio.get_running_loop().call_soon(self.flush)
