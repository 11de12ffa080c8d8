from itertools import pairwise

import pytest

from kyas.scheduler.db import pauses, turns
from kyas.scheduler.db.pauses import Pause
from tests.support.sites import BEES, ROOT, posts

HOST = "a.test"


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(turns, "_now", lambda _: now[0])
    return now


def ask(store, run, gap=1.0):
    wait = store.write(lambda db: turns.claim(db, HOST, run, gap))
    if not wait:
        store.write(lambda db: turns.mark_used(db, HOST, run, gap))
    return wait


def test_a_run_that_waited_goes_before_the_one_that_asked_last(store, clock):
    assert [ask(store, 1), ask(store, 2)] == [0, 1]
    clock[0] += 1
    assert [bool(ask(store, 1)), ask(store, 2)] == [True, 0]


def test_a_run_that_left_holds_up_no_other(store, clock):
    assert [ask(store, 1), ask(store, 2)] == [0, 1]
    clock[0] += 1 + turns.GRACE
    assert ask(store, 1) == 0


def test_a_turn_counts_from_its_latest_moment_until_it_is_used(store, clock):
    assert store.write(lambda db: turns.claim(db, HOST, 1, 1.0)) == 0
    clock[0] += turns.GRACE + 0.5
    assert ask(store, 2) == 0.5


def test_a_booked_turn_binds_crawls_and_other_bookings(store, clock):
    assert [turns.book(store, HOST, 0.5, 0) for _ in range(2)] == [0, 0.5]
    assert ask(store, 1) == 1


def test_a_pause_that_a_host_asked_for_applies_to_other_runs(store):
    store.write(lambda db: pauses.put(db, Pause(HOST, 1e12, "HTTP 429", asked=True)))
    assert ask(store, 1) > 3600


@pytest.mark.slow
def test_a_delay_holds_across_processes_and_jobs(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    web.update(site := posts(10))
    seeds = kyas.write("seeds.txt", "\n".join(site))
    names = ["one", "two"] if database_url.startswith("sqlite") else ["one", "one", "two"]
    jobs = [kyas.write(f"{name}.yaml", BEES.replace("bees", name, 1)) for name in names]

    crawls = [
        kyas.start("crawl", "focused", f"-ajob={job}", f"-aseeds={seeds}", DOWNLOAD_DELAY=0.25)
        for job in jobs
    ]

    assert [crawl.wait().status for crawl in crawls] == [0] * len(names)
    assert sorted(web.urls()) == sorted([*site, *site])
    times = [visit.time for visit in web.log if visit.url.startswith(ROOT)]
    gaps = sorted(later - earlier for earlier, later in pairwise(times))
    # The server sees a request late when the machine is busy, and the next one so seems early.
    assert gaps[len(gaps) // 4] > 0.22
    assert sum(gaps) > 0.24 * len(gaps)
