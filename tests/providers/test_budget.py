import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import pytest

from kyas.extraction.db import candidates
from kyas.items import Candidate
from kyas.providers import BadReplyError, ExhaustedError
from kyas.providers import usage as stored
from kyas.store import Store
from tests.support.models import ask, completion

GOOD = {"name": "Soto"}
HOUR = 3600


def priced(server):
    """A call reserves a dollar, and costs a cent for each token of its reply."""
    return {"url": server.url, "max_tokens": 100, "prices": {"input": 0, "output": 10_000}}


def test_the_default_cap_binds_without_prices(serve, make_pool):
    pool = make_pool(serve(completion(GOOD, tokens=(499_000, 10))))
    assert [ask(pool, text).tokens for text in "ab"] == [499_010] * 2
    with pytest.raises(ExhaustedError, match=r"1,000,000 tokens .*KYAS_BUDGET_TOKENS\) is spent"):
        ask(pool, "c")


def test_spending_stops_counting_after_24_hours(serve, make_pool, store, skip_ahead):
    pool = make_pool(priced(serve(completion(GOOD, tokens=(5, 100)))), store=store)
    start = time.time()
    ask(pool, "a")
    skip_ahead(10 * HOUR)
    ask(pool, "b")
    with pytest.raises(ExhaustedError, match=r"\$2 in 24 hours") as caught:
        ask(pool, "c")
    assert caught.value.until == pytest.approx(start + 24 * HOUR, abs=60)
    skip_ahead(14.1 * HOUR)
    ask(pool, "c")
    with pytest.raises(ExhaustedError):
        ask(pool, "d")


def test_workers_together_keep_to_the_cap(serve, make_pool, opened, store, database_url):
    server = serve(replace(completion(GOOD, tokens=(5, 100)), delay=0.05))
    stores = [store, opened(Store(store.home, database_url))]
    pools = [make_pool(priced(server), store=each, budget=5) for each in stores]

    def work(number):
        with suppress(ExhaustedError):
            return ask(pools[number % 2], f"page {number}").cost

    with ThreadPoolExecutor(12) as threads:
        assert sum(filter(None, threads.map(work, range(12)))) == 5
    assert len(server.requests) == 5


def test_a_call_waits_for_reserving_calls_to_end(serve, make_pool):
    pool = make_pool(priced(serve(replace(completion(GOOD, tokens=(5, 1)), delay=0.1))))
    with ThreadPoolExecutor(4) as threads:
        assert [a.cost for a in threads.map(lambda text: ask(pool, text), "abcd")] == [0.01] * 4


def test_a_dead_workers_reservation_stays_spent(serve, make_pool, sqlite):
    sqlite.write(lambda db: stored.reserve(db, time.time() - HOUR, "p1", "c0", 100, 1.5))
    with pytest.raises(ExhaustedError, match="is spent"):
        ask(make_pool(priced(serve(GOOD))))


def test_a_free_provider_serves_when_the_budget_is_too_small(serve, make_pool):
    dear = priced(serve(GOOD))
    with pytest.raises(ExhaustedError, match="too small for this call"):
        ask(make_pool(dear, budget=0.5))
    free = {"url": serve(GOOD).url, "prices": {"input": 0, "output": 0}}
    assert ask(make_pool(dear, free, budget=0, budget_tokens=0)).provider == "p2"


@pytest.mark.parametrize("tokens", [None, (0, 0), (10, -500), ("many", None), (10**20, 1)])
def test_usage_that_is_missing_or_absurd_is_estimated(serve, make_pool, tokens):
    answer = ask(make_pool(serve(completion(GOOD, tokens=tokens))), "word " * 600)
    assert 1000 < answer.tokens < 1300


def test_spend_is_reported_by_key_and_by_job(serve, make_pool, store, run_id):
    found = Candidate(candidate_id="c1", shape="s", source_url="http://a.test/", content_hash="h")
    store.write(lambda db: candidates.put(db, "dishes", run_id, [found]))
    pool = make_pool(priced(serve("garbage", GOOD)), store=store)
    with pytest.raises(BadReplyError) as caught:
        ask(pool)
    assert caught.value.usage.cost == 0.2
    ask(pool)
    ask(make_pool(serve(GOOD), store=store), charge_to="elsewhere")
    with store.read() as db:
        assert stored.spend_by_job(db) == {
            "dishes": stored.Spend(2, 240, 0.4, 0),
            None: stored.Spend(1, 120, 0, 120),
        }
