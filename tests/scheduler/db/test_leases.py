import time

import pytest

from kyas.scheduler.db import frontiers, leases, pauses
from kyas.scheduler.db.leases import PageBudget
from kyas.scheduler.db.pauses import Pause
from kyas.store import runs, urls


class Crawl:
    def __init__(self, store, run_id):
        self.store, self.run_id = store, run_id
        self.frontier = store.write(lambda db: frontiers.join(db, store, "job", "test", run_id))

    def add(self, **priorities):
        """The first letter of a name is its host."""
        rows = [
            {"key": urls.key_of("job", name), "url": f"http://{name[0]}/{name}", "priority": value}
            for name, value in priorities.items()
        ]
        self.store.write(lambda db: frontiers.enqueue(db, self.frontier, rows))

    def take(self, limit=10, share=10, run_id=None, **options):
        arguments = self.frontier.id, run_id or self.run_id, limit
        taken = self.store.write(
            lambda db: leases.take(db, *arguments, share=lambda _: share, **options)
        )
        return {lease.url.rpartition("/")[2] for lease in taken}


@pytest.fixture
def crawl(store, run_id):
    return Crawl(store, run_id)


def test_the_best_urls_of_all_hosts_go_first_and_only_once(crawl):
    crawl.add(a1=1, a9=9, a8=8, b7=7, b2=2, c3=3)
    crawl.add(a1=100)

    assert crawl.take(3) == {"a9", "a8", "b7"}
    assert crawl.take(1) == {"c3"}
    assert crawl.take() == {"a1", "b2"}
    assert crawl.take() == set()


def test_a_host_gives_its_share_and_none_while_busy_or_held(crawl, store):
    crawl.add(a9=9, a8=8, b7=7, c6=6, d1=1, e5=5)
    store.write(lambda db: pauses.put(db, Pause("c", time.time() + 60, "asked to wait")))
    store.write(lambda db: pauses.put(db, Pause("e", time.time() - 1, "is no longer paused")))

    assert crawl.take(3, share=1, busy={"b"}) == {"a9", "e5", "d1"}


def test_hosts_take_turns_among_equals(crawl):
    crawl.add(a1=0, a2=0, a3=0, b1=0, b2=0, b3=0)

    assert crawl.take(2) == {"a1", "b1"}


def test_budgets_bind_and_a_returned_lease_costs_nothing(crawl, store, run_id):
    crawl.add(a9=9, a8=8, a7=7, b2=2, b1=1)
    budget = PageBudget(total=3, per_host=2)

    assert crawl.take(budget=budget) == {"a9", "a8", "b2"}
    assert crawl.take(budget=budget) == set()
    store.write(lambda db: leases.give_back(db, run_id))
    assert crawl.take(budget=budget) == {"a9", "a8", "b2"}


def test_only_an_expired_runs_leases_come_back(crawl, store):
    living, expired = runs.Run(store, "job", "test"), runs.Run(store, "job", "test", -1)
    crawl.add(a2=2, a1=1)
    assert (crawl.take(1, run_id=living.id), crawl.take(1, run_id=expired.id)) == ({"a2"}, {"a1"})

    store.write(lambda db: frontiers.reclaim(db, store))

    assert crawl.take() == {"a1"}
