import random
import time

from sqlalchemy import select

from kyas.scheduler.db import robots
from kyas.scheduler.db.robots import RobotsFile
from kyas.store.tables.downloads import robots_files
from kyas.utils.robots import CACHE_SECONDS


def test_a_file_is_kept_for_a_day_and_for_its_scheme(store):
    fresh = RobotsFile("https", "a.test", time.time() - CACHE_SECONDS + 600, b"\xff\0Disallow: /")
    old = RobotsFile("http", "a.test", time.time() - CACHE_SECONDS - 1, b"")
    store.write(lambda db: [robots.put(db, file) for file in (fresh, old)])

    with store.read() as db:
        assert robots.get(db, "https", "a.test") == fresh
        assert robots.get(db, "http", "a.test") is None


def test_pruning_drops_the_expired_and_then_the_oldest(store):
    ages = {"new": 1, "older": 2, "oldest": 3, "expired": CACHE_SECONDS + 1}
    body = random.Random(0).randbytes(10_000)
    files = [RobotsFile("http", host, time.time() - age, body) for host, age in ages.items()]
    store.write(lambda db: [robots.put(db, file) for file in files])

    def left_by(*limit):
        store.write(lambda db: robots.prune(db, *limit))
        with store.read() as db:
            return set(db.scalars(select(robots_files.c.host)))

    assert left_by() == {"new", "older", "oldest"}
    assert left_by(25_000) == {"new", "older"}
