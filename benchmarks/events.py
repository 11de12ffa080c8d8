"""The time to fetch the latest value of a company among many events.

From the checkout: python -m benchmarks.events [--events 1000000] [--database-url URL]
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, insert

from kyas.extraction.entities.names import entity_id
from kyas.publishing.db import series
from kyas.publishing.db.events import NANOSECONDS
from kyas.publishing.db.series import Identity, Tag
from kyas.publishing.events import queries
from kyas.publishing.events.queries import Selection
from kyas.store import Store
from kyas.store.tables.events import events

TARGET_MS = 5
PRODUCTS = 5  # of each company
START, HOUR = 1_700_000_000_000, 3_600_000


def declare(db: Connection, companies: list[str]) -> list[int]:
    tags = (Tag("company", name, "company", entity_id("company", name)) for name in companies)
    return [
        series.add(db, Identity("markets", "price", [tag], "company", f"{tag.text}/{n}"))
        for tag in tags
        for n in range(PRODUCTS)
    ]


def observe(db: Connection, ids: list[int], hour: int) -> None:
    """One crawl's points, written as rows, since only reading is timed."""
    time = START + hour * HOUR
    same = {"fetched": time, "run_id": hour, "revision": 1, "withdrawn": False}
    rows = [
        {
            "sequence": hour * len(ids) + n,
            "time_ns": time * NANOSECONDS + n,
            "series_id": which,
            "record_id": f"{which:032x}",
            "url": f"https://shop.example/products/{which}",
            "data": {"fields": {"name": f"Product {which}", "price": hour}, "references": {}},
        }
        | same
        for n, which in enumerate(ids, 1)
    ]
    db.execute(insert(events), rows)


def timed(store: Store, label: str, ask: Callable[..., object], names: list[str]) -> float:
    times, began = [], time.process_time()
    for name in names:
        start = time.perf_counter()
        with store.read() as db:
            ask(db, Selection(of=name))
        times.append((time.perf_counter() - start) * 1000)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    cpu = (time.process_time() - began) * 1000 / len(names)
    print(f"{label}: median {median:.2f} ms, 95th percentile {p95:.2f} ms, CPU {cpu:.2f} ms")
    return median


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--companies", type=int, default=1000)
    parser.add_argument("--database-url", help="of an empty database; default: SQLite")
    options = parser.parse_args()
    companies = [f"Company {n}" for n in range(options.companies)]
    with tempfile.TemporaryDirectory() as home, Store(Path(home), options.database_url) as store:
        ids = store.write(partial(declare, companies=companies))
        hours = max(options.events // len(ids), 1)
        for hour in range(hours):
            store.write(partial(observe, ids=ids, hour=hour))
        print(f"{hours * len(ids):,} events in {len(ids):,} series, {PRODUCTS} a company")
        asked = random.Random(0).choices(companies, k=1000)
        with store.read() as db:
            found = queries.latest(db, Selection(of=asked[0])).items
        assert [point.fields["price"] for point in found] == [hours - 1] * PRODUCTS
        median = timed(store, "latest of a company", queries.latest, asked)
        timed(store, "its history", queries.in_range, asked[:50])
    return int(median > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
