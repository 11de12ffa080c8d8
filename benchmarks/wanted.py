"""What scoring links by wanted subjects costs, with many subjects and a large frontier.

    python -m benchmarks.wanted [--subjects 20000] [--urls 1000000]

One decided candidate is copied under made-up names. One link in a hundred names a subject.
"""

import argparse
import random
import tempfile
import time
from itertools import product
from pathlib import Path
from unittest.mock import patch

from sqlalchemy import select

from kyas.scheduler.db import frontiers
from kyas.scheduler.link_model import wanted_links
from kyas.store import Store, runs
from kyas.store.tables.crawl import UrlState, urls
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import decisions, members, subjects
from kyas.utils.batches import batched
from tests.support.heritage import pdbi
from tests.support.library import DRUMS, HARVEST, MASKS, Library, page

WORDS = ["".join(parts) for parts in product(map("".join, product("bgklmnprst", "aiu")), repeat=3)]
PAGES = 500


def copy_subject(db, count):
    tables = (subjects, candidates, members, decisions)
    first = {table: db.execute(select(table)).one()._asdict() for table in tables}
    for number, word in enumerate(WORDS[:count], 2):
        own = {"id": number, "subject_id": number, "key": word}
        own |= {"candidate_id": word, "decision_id": word, "url": f"http://h{number % 999}.test/"}
        own["profile"] = first[subjects]["profile"] | {"names": [f"Tari {word}"]}
        for table, row in first.items():
            db.execute(table.insert(), {name: own.get(name, value) for name, value in row.items()})


def fill_frontier(db, frontier, count):
    chance = random.Random(0)
    queue = frontiers.queues_of(db, frontier, ["a.test"])["a.test"]
    common = {"job": "pdbi", "queue_id": queue.id, "state": UrlState.WAITING.value, "parents": 1}

    def row(number):
        words = ["tari"] * (number % 100 == 0) + chance.choices(WORDS, k=6)
        url = f"http://a.test/{number}/{'-'.join(words)}"
        return common | {"key": str(number).encode(), "url": url, "anchor": " ".join(words)}

    for batch in batched(map(row, range(count)), 10_000):
        db.execute(urls.insert(), batch)


def milliseconds(work, times=1):
    start = time.thread_time()
    for _ in range(times):
        work()
    return 1000 * (time.thread_time() - start) / times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--subjects", type=int, default=20_000)
    parser.add_argument("--urls", type=int, default=1_000_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, Store(Path(home)) as store:
        run = runs.Run(store, "pdbi", "crawl")
        Library(store, run.id).add(page("a", MASKS, DRUMS, HARVEST))
        store.write(lambda db: copy_subject(db, options.subjects - 1))
        frontier = store.write(lambda db: frontiers.join(db, store, "pdbi", "focused", run.id))
        store.write(lambda db: fill_frontier(db, frontier, options.urls))
        links = wanted_links.WantedLinks(pdbi())
        with store.read() as db:
            print(f"{milliseconds(lambda: links.refresh(db)):8.1f} ms  reading the subjects")
            pace = wanted_links.URLS_A_SECOND
            with patch.multiple(wanted_links, LARGEST_STEP=pace, URLS_A_SECOND=10**12):
                sweep = milliseconds(lambda: links.sweep(db, frontier), 100)
            print(f"{sweep:8.1f} ms  a second, sweeping {pace:,} URLs")
            new = db.execute(select(urls.c.url, urls.c.anchor).limit(100 * PAGES)).all()
        matching = milliseconds(lambda: [links.raised(0.5, *link) for link in new]) / PAGES
        print(f"{matching:8.1f} ms  a page, matching 100 links")
        run.end("finished")


if __name__ == "__main__":
    main()
