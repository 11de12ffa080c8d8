"""How long does a search take, with facets and snippets, among many records?

From the checkout: python -m benchmarks.search [--records 100000] [--words 200] [--home FOLDER]
The records are made up: their words follow Zipf's law. A query is one to three words drawn by the
same law, less the 20 commonest, so that words are asked for as often as they are written.
"""

import argparse
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np

from kyas.config import Config
from kyas.jobs import load_job
from kyas.search import Query
from kyas.search.indexing.indexer import Indexer
from kyas.search.searcher import Searcher
from kyas.store import Store, changes, runs
from kyas.store.tables.flow import candidates, records

TARGET_MS = 50
VOCABULARY = 50_000
STOP_WORDS = 20  # the commonest ranks, which a query leaves out
SHAPES = ["technical"] * 5 + ["marketing"] * 3 + ["support", "customer-stories"]

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aou"]
_WORDS = np.array(
    ["".join(_SYLLABLES[n // 39**place % 39] for place in range(3)) for n in range(VOCABULARY)]
)
_SHARES = np.cumsum(1 / np.arange(1, VOCABULARY + 1))


def words(chance: np.random.Generator, count: int, skipped: int = 0) -> str:
    least = _SHARES[skipped - 1] if skipped else 0
    return " ".join(_WORDS[np.searchsorted(_SHARES, chance.uniform(least, _SHARES[-1], count))])


def fill(store: Store, total: int, length: int) -> None:
    run, chance = runs.Run(store, "site-search", "benchmark"), np.random.default_rng(0)

    same = {"job": "site-search", "run_id": run.id, "fingerprint": "", "content_hash": ""}
    same |= {"final": True, "retired": False, "data": {}}

    def put(db, batch):  # in bulk, which is several times quicker than the publish stage
        rows = [
            {"candidate_id": str(n), "url": record["url"], "shape": SHAPES[n % len(SHAPES)]} | same
            for n, record in batch.items()
        ]
        db.execute(candidates.insert(), rows)
        db.execute(
            records.insert(), [row | {"data": batch[int(row["candidate_id"])]} for row in rows]
        )
        for row in rows:
            changes.note(db, "site-search", row["candidate_id"], row["url"])

    for start in range(0, total, 1000):
        batch = {n: made_up(chance, n, length) for n in range(start, min(total, start + 1000))}
        store.write(partial(put, batch=batch))
    run.end("finished")


def made_up(chance: np.random.Generator, number: int, length: int) -> dict:
    url, title = f"http://site.test/{number}", words(chance, chance.integers(2, 9), STOP_WORDS)
    return {
        "objectID": str(number),
        "url": url,
        "language_code": "en",
        "name": title,
        "headline": title,
        "articleBody": words(chance, chance.integers(length // 4, length * 7 // 4)),
        "datePublished": f"{2010 + number % 15}-01-{1 + number % 28:02}",
        "year": 2010 + number % 15,
        "author": [f"Writer {chance.integers(2000)}"],
        "version": f"1.{chance.integers(30)}",
        "programmingLanguage": words(chance, 2).split(),
        "view_count": int(chance.pareto(1) * 100),
    }


def measure(store: Store, config: Config, count: int) -> float:
    chance, timings, totals = np.random.default_rng(1), [], []
    with Searcher(store, config) as searcher:
        for _ in range(count + 1):
            query = Query(words(chance, chance.integers(1, 4), STOP_WORDS))
            wall, cpu = time.perf_counter(), time.process_time()
            totals.append(searcher.search(query).total)
            timings.append((time.perf_counter() - wall, time.process_time() - cpu))
    first, *rest = np.array(timings) * 1000
    print(f"the first query of a process: {first[0]:.0f} ms ({first[1]:.0f} ms of CPU)")
    for share in (50, 95, 99):
        wall, cpu = np.percentile(rest, share, axis=0)
        matches = np.percentile(totals, share)
        print(f"p{share}: {wall:.1f} ms ({cpu:.1f} ms of CPU); {matches:,.0f} matches")
    return float(np.percentile(rest, 95, axis=0)[0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--words", type=int, default=200, help="of a record, on average")
    parser.add_argument("--queries", type=int, default=500)
    parser.add_argument("--home", type=Path, help="keep the store here, and use it again")
    parser.add_argument("--database-url")
    parser.add_argument("--opensearch", metavar="URL", help="a throwaway node")
    options = parser.parse_args()
    remote = {"search_target": "opensearch", "search_url": options.opensearch}
    config = Config(**remote) if options.opensearch else Config()
    with (
        tempfile.TemporaryDirectory() as folder,
        Store(options.home or Path(folder), options.database_url) as store,
    ):
        with store.read() as db:
            if not changes.latest(db):
                fill(store, options.records, options.words)
        start = time.process_time()
        with Indexer(store, config, jobs=[load_job("site-search")]) as indexer:
            sent = sum(outcome.done["sent"] for outcome in indexer.update())
            held = sum(each.records for each in indexer.status())
        print(f"{held:,} records; indexed {sent:,} in {time.process_time() - start:.0f} s of CPU")
        return int(measure(store, config, options.queries) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
