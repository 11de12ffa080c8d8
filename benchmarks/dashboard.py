"""Times each page of the dashboard in a large SQLite store, while a crawl writes to it.

    python -m benchmarks.dashboard [--decisions 1000000] [--rounds 20]

A small real crawl is multiplied: a URL, a candidate and a decision for each, and a subject with
its entry for every second. It takes about 6 GB in the temporary folder.
"""

import argparse
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

import httpx2

from tests.support.cli import Cli
from tests.support.faults import dances
from tests.support.servers import wait_until
from tests.support.web import Web

FIRST = 10_000  # the id of the first copy of each table
OUTCOME = "CASE WHEN n % 20 = 0 THEN 'defer' WHEN n % 2 THEN 'net-new' ELSE 'enrich' END"
CANDIDATE = {"candidate_id": "'c' || n"}
COPIES = {
    "urls": {"key": "randomblob(16)", "url": "'http://old.test/' || n", "content_hash": "'h' || n"}
    | {"fetched_at": "fetched_at - n", "relevant": "n % 3 > 0", "state": "2"},
    "candidates": CANDIDATE | {"url": "'http://old.test/' || n"},
    "decisions": CANDIDATE
    | {"decision_id": "'d' || n", "outcome": OUTCOME}
    | {"deferral": "CASE WHEN n % 20 = 0 THEN 'waits for a person: the model is unsure' END"},
    "subjects": {"key": "'s' || n"},
    "entries": {"entry_id": "'e' || n", "subject_id": f"{FIRST} + n"}
    | {"audit_rank": "CASE WHEN n % 20 THEN 2 ELSE 0.999 END"},
}


def multiply(file: Path, decisions: int) -> None:
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA cache_size = -1000000")
        for table, own in COPIES.items():
            count = decisions // (2 if table in ("subjects", "entries") else 1)
            own = own | {"id": f"{FIRST} + n"}
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(own.get(name, f'"{name}"') for name in names)
            db.execute(
                f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers "
                f"WHERE n < {count}) INSERT INTO {table} SELECT {values} FROM numbers, "
                f"(SELECT * FROM {table} ORDER BY id LIMIT 1)"
            )
            db.commit()
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Web() as web,
        closing(Cli(Path(folder), web.origin, timeout=3600)) as kyas,
    ):
        web.update(site := dances(20_000, seed=0))
        crawl = ("crawl", "focused", "-a", "job=pdbi", "-a", f"seeds={next(iter(site))}")
        kyas(*crawl, CLOSESPIDER_PAGECOUNT=100)
        entry = kyas.export("entries")[0]
        multiply(kyas.home / "kyas.db", options.decisions)
        server, fetched = kyas.start("serve", "--port", "0"), len(web.log)
        crawler = kyas.start(*crawl)
        address = wait_until(lambda: server.err.partition(" is at ")[2]).split()[0]
        wait_until(lambda: len(web.log) > fetched + 50, "the crawl", 600)
        paths = [
            *("", "decisions", "decisions?outcome=reject", "decisions?decided_by=a+person"),
            f"decisions?outcome=defer&cursor={options.decisions // 2}",
            f"decisions/{entry['decision_id']}",
            *("entries", f"entries/{entry['entry_id']}", "review", "review?queue=deferred"),
            *("review/merges", "entities", "search?q=tari", "factory"),
        ]
        times: dict[str, list[float]] = {path: [] for path in paths}
        started_at, fetched = time.monotonic(), len(web.log)
        with httpx2.Client(base_url=address, trust_env=False, timeout=600) as client:
            for _ in range(options.rounds + 1):
                for path in paths:
                    asked_at = time.perf_counter()
                    client.get(path).raise_for_status()
                    times[path].append(1000 * (time.perf_counter() - asked_at))
                time.sleep(1)
            rate = (len(web.log) - fetched) / (time.monotonic() - started_at)
            age = time.time() - client.get("api/jobs/pdbi").json()["counted_at"]
        assert crawler.alive, crawler.err

    print(f"{options.decisions:,} decisions; the crawl took {rate:.0f} pages a second meanwhile")
    print(f"{'page':<46} first  median  slowest (ms)")
    for path, (first, *later) in times.items():
        print(f"/{path[:44]:<45} {first:5.0f} {statistics.median(later):7.0f} {max(later):8.0f}")
    print(f"At the end, the overview's totals were {age:.0f} s old")


if __name__ == "__main__":
    main()
