"""Assertions a second, written as the publish stage writes them, and what looking up then costs.

    python -m benchmarks.entities [--pages 100000] [--group 64] [--database URL]

Each invented page has two authors and a publisher. `--group` pages share a commit.
"""

import argparse
import random
import tempfile
import time
from functools import partial
from pathlib import Path

from kyas.extraction.db import candidates
from kyas.matching.entities import catalogue, ledger, merging
from kyas.publishing.curation.retraction import RetractionScope, retract
from kyas.store import Store, jobs, runs
from kyas.store.writer import GROUP_SIZE
from tests.support.press import article, job

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def invent(count):
    chance = random.Random(1)

    def word(length):
        return "".join(chance.choices(SYLLABLES, k=length)).title()

    people = [(word(2), word(3)) for _ in range(count // 3 + 2)]

    def name():
        first, last = chance.choice(people)
        return f"{first[0]}. {last}" if chance.random() < 0.02 else f"{first} {last}"

    return [
        article(f"site{n // 100}.test/{n}", f"{name()} and {name()}", word(1)) for n in range(count)
    ]


def timed(action):
    wall, cpu = time.monotonic(), time.process_time()
    action()
    return time.monotonic() - wall, time.process_time() - cpu


def write(store, pages, group):
    shape = job().shapes["thing"]

    def commit(some, db):
        for page in some:
            ledger.record(db, "test", page, shape)

    for start in range(0, len(pages), group):
        store.write(partial(commit, pages[start : start + group]))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pages", type=int, default=100_000)
    parser.add_argument("--group", type=int, default=GROUP_SIZE)
    parser.add_argument("--database", help="an empty one; by default a temporary SQLite file")
    options = parser.parse_args()
    pages = invent(options.pages)
    with tempfile.TemporaryDirectory() as home, Store(Path(home), options.database) as store:
        store.write(lambda db: jobs.remember(db, "test", "test", []))
        for some in (pages[:100], pages[100:]):
            run = runs.Run(store, "test", "benchmark")
            store.write(partial(candidates.put, job="test", run_id=run.id, found=some))
            run.end("finished")
        wall, cpu = timed(lambda: write(store, pages, options.group))
        with store.read() as db:
            count = db.exec_driver_sql("SELECT count(*) FROM assertions").scalar_one()
        print(
            f"{count:,} assertions: {count / wall:,.0f} a second, {count / cpu:,.0f} a CPU second"
        )
        for title, action in {
            "list": lambda: catalogue.search(store),
            "search": lambda: catalogue.search(store, "baba"),
            "show": lambda: catalogue.show(store, "site0.test"),
            "propose": lambda: merging.proposals(store),
            "merge --proposed": lambda: merging.merge_proposed(store),
            "retract 100 pages": lambda: retract(store, RetractionScope("run", "1")),
        }.items():
            print("{}: {:.2f} s, {:.2f} s of CPU".format(title, *timed(action)))


if __name__ == "__main__":
    main()
