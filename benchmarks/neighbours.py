"""Neighbour search in a large index with PDBI's skew, on SQLite and on PostgreSQL.

    python -m benchmarks.neighbours [--entries 1000000] [--queries 2000]

PostgreSQL is found as for the tests, on PATH or in POSTGRES_BIN, and is left out if it is missing.
Half of the queries are indexed subjects in disguise, and half are new.
"""

import argparse
import random
import tempfile
import time
from contextlib import ExitStack
from dataclasses import asdict, replace
from itertools import accumulate
from pathlib import Path

import numpy as np

from kyas.jobs import load_job
from kyas.matching.db import index
from kyas.matching.encoder import Encoder
from kyas.matching.profiles import Profile
from kyas.store import Store
from tests.support import postgres

# Entries by province id, as budaya-indonesia.org counts them.
PROVINCES = {
    None: 117, 1: 3680, 2: 810, 3: 923, 4: 615, 5: 1851, 6: 2286, 7: 396, 9: 748, 10: 8402,
    11: 7629, 12: 4522, 13: 1073, 14: 1699, 15: 786, 16: 1019, 17: 431, 18: 720, 19: 1062, 20: 351,
    21: 1891, 22: 1074, 23: 947, 24: 1007, 25: 233, 26: 868, 27: 376, 28: 2239, 29: 481, 30: 561,
    31: 1863, 32: 3357, 33: 1625, 34: 2840, 35: 188,
}  # fmt: skip
FOOD = 3
# PDBI's counts by category are not known, so a Zipf curve stands in, with 30% for food.
CATEGORIES = [FOOD, 2, 14, 11, 1, 4, 10, 5, 12, 9, 8, 13, 7, 6, 15]
SYLLABLES = [c + v + end for c in "bcdgjklmnprstw" for v in "aeiu" for end in ("", "", "ng", "r")]
BATCH = 5000


class Invention:
    """Subjects whose words follow Zipf's law, so that some are in thousands of names."""

    def __init__(self, job, vocabulary=100_000):
        self.random = random.Random(1)
        self.kinds = {category.id: category.kinds for category in job.categories}
        sizes = self.random.choices([2, 3], k=vocabulary)
        self.vocabulary = ["".join(self.random.choices(SYLLABLES, k=size)) for size in sizes]
        self.zipf = list(accumulate(1 / (rank + 10) for rank in range(len(self.vocabulary))))

    def words(self, count, among=None):
        words, weights = self.vocabulary, self.zipf
        if among:
            words, weights = words[:among], weights[:among]
        return self.random.choices(words, cum_weights=weights, k=count)

    def profile(self):
        [category] = self.random.choices(CATEGORIES, [1 / n for n in range(1, 16)])
        [province] = self.random.choices(list(PROVINCES), PROVINCES.values())
        name = [self.random.choice(self.kinds[category]), *self.words(self.random.randint(1, 2))]
        return Profile(
            shape="heritage",
            names=[" ".join(name)],
            category_id=category,
            province_id=province,
            lists={"ingredients": self.words(12, among=400)} if category == FOOD else {},
            words=self.words(20),
        )

    def disguise(self, profile):
        """The same subject in the old spelling, half in other words, often with no province."""
        return replace(
            profile,
            names=[profile.names[0].replace("u", "oe").replace("c", "tj")],
            province_id=self.random.choice([profile.province_id, profile.province_id, None]),
            words=profile.words[:10] + self.words(10),
        )


def fill(stores, encoder, invention, entries, wanted):
    """Index `entries` subjects. Returns the profiles of those whose ids are wanted."""
    kept = {}
    for start in range(0, entries, BATCH):
        profiles = [invention.profile() for _ in range(min(BATCH, entries - start))]
        new = [(str(start + n), encoder.encode(p), asdict(p)) for n, p in enumerate(profiles)]
        for store in stores.values():
            ids = store.write(lambda db, new=new: index.add(db, "pdbi", new))
        kept |= {i: profile for i, profile in zip(ids, profiles, strict=True) if i in wanted}
    return kept


def clocks():
    return np.array([time.perf_counter(), time.process_time()])


def measure(store, encoder, profiles):
    """From a profile to its neighbours' profiles: encoding, search and loading. Besides the time
    that passed, the CPU time of this process, which other work on the machine disturbs less."""
    found, times = [], []
    with store.read() as db:
        for profile in profiles:
            start = clocks()
            hits = index.search(db, encoder.query(profile, encoder.encode(profile)))
            found.append([s.id for s in index.load(db, [hit.subject_id for hit in hits])])
            times.append(1000 * (clocks() - start))
    return found, np.percentile(times, [50, 95, 99], axis=0).T


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entries", type=int, default=1_000_000)
    parser.add_argument("--queries", type=int, default=2000)
    options = parser.parse_args()
    job = load_job("pdbi")
    encoder, invention = Encoder(job), Invention(job)
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stores = {"SQLite": stack.enter_context(Store(home))}
        if programs := postgres.find_programs():
            url = stack.enter_context(postgres.serve(programs)).new_database()
            stores["PostgreSQL"] = stack.enter_context(Store(home, url))
        wanted = set(invention.random.sample(range(1, options.entries + 1), options.queries // 2))
        start = time.perf_counter()
        known = fill(stores, encoder, invention, options.entries, wanted)
        print(
            f"{options.entries:,} entries made and indexed in {time.perf_counter() - start:.0f} s"
        )
        profiles = [*map(invention.disguise, known.values()), *(invention.profile() for _ in known)]
        answers = []
        for name, store in stores.items():
            found, ((median, p95, p99), cpu) = measure(store, encoder, profiles)
            recall = np.mean([i in ids for i, ids in zip(known, found, strict=False)])
            times = f"median {median:.1f} ms, p95 {p95:.1f} ms, p99 {p99:.1f} ms"
            times += f" (own CPU: median {cpu[0]:.1f} ms, p95 {cpu[1]:.1f} ms)"
            print(f"{name}: {times}; {recall:.1%} of the disguised subjects found")
            answers.append(found)
        if len(answers) == 2:
            same = sum(a == b for a, b in zip(*answers, strict=True))
            print(f"The same neighbours in the same order for {same} of {len(profiles)} queries")


if __name__ == "__main__":
    main()
