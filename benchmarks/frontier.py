"""What it costs to take a URL from the frontier and record its outcome, on SQLite.

python -m benchmarks.frontier
"""

from __future__ import annotations

import random
import resource
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from kyas.scheduler.db import frontiers, leases
from kyas.scheduler.db.frontiers import Frontier
from kyas.store import Store, urls
from kyas.store.runs import Run
from kyas.store.urls import Outcome

JOB = "benchmark"
SIZES = {10_000: 100, 1_000_000: 10_000}  # URLs, and their hosts
BATCH = 16  # Scrapy's CONCURRENT_REQUESTS
TAKEN = 8_000


def fill(store: Store, frontier: Frontier, size: int, hosts: int) -> None:
    chance = random.Random(0)
    for start in range(0, size, 5_000):
        found = [f"https://site-{n % hosts}.test/articles/{n}" for n in range(start, start + 5_000)]
        rows = [{"key": urls.key_of(JOB, u), "url": u, "priority": chance.random()} for u in found]
        store.write(lambda db, rows=rows: frontiers.enqueue(db, frontier, rows))


def measure(size: int, hosts: int) -> tuple[float, float]:
    """Seconds a URL, on the clock and of CPU. As in a crawl, each outcome is a step of its own,
    and the writer commits those that have queued up together."""
    with TemporaryDirectory() as home, Store(Path(home)) as store:
        run = Run(store, JOB, "benchmark")
        frontier = store.write(lambda db: frontiers.join(db, store, JOB, "focused", run.id))
        fill(store, frontier, size, hosts)

        def take(db: Connection) -> list[leases.Lease]:
            return leases.take(db, frontier.id, run.id, BATCH, share=lambda _: 2)

        def record(url: str) -> None:
            outcome = {"status": 200, "content_hash": urls.key_of("content", url).hex()}
            store.submit(lambda db: urls.record(db, JOB, url, Outcome.READ, **outcome))

        started, cpu, taken = time.perf_counter(), time.process_time(), 0
        while taken < TAKEN:
            for lease in store.write(take):
                record(lease.url)
                taken += 1
        run.end("finished")
        return (time.perf_counter() - started) / taken, (time.process_time() - cpu) / taken


def main() -> None:
    for size, hosts in SIZES.items():
        clock, cpu = measure(size, hosts)
        print(
            f"{size:,} URLs, {hosts:,} hosts: {clock * 1e6:.0f} µs a URL ({cpu * 1e6:.0f} of CPU)"
        )
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
