import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from email.utils import formatdate
from threading import Barrier, Event

import pytest

from kyas.errors import PausedError
from kyas.providers import BadReplyError, ExhaustedError
from kyas.providers import usage as stored
from tests.support.models import ModelServer, Response, ask, completion, failure

GOOD = {"name": "Soto"}


def health(store):
    with store.read() as db:
        return stored.health(db)["p1"]


def exhausted(pool, text="a page"):
    with pytest.raises(ExhaustedError) as caught:
        ask(pool, text)
    return caught.value


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "reason", "rest"),
    [
        (failure(429, retry_after=70), "rate-limited", 70),
        (failure(429, retry_after="soon"), "rate-limited", 0.5),
        (failure(429, retry_after="9" * 400), "rate-limited", 24 * 3600),
        (failure(503, retry_after=45), "failing", 45),
        (failure(409), "failing", 0.5),
        (Response("<html>Bad gateway</html>", 502), "failing", 0.5),
        (Response({"error": {"code": 502, "message": "upstream"}}), "failing", 0.5),
        (Response("<html>Welcome</html>"), "not a chat completion", 0.5),
        (Response({"choices": []}), "not a chat completion", 0.5),
        (failure(402), "out of credit", 900),
        (failure(429, code="insufficient_quota"), "out of credit", 900),
        (failure(401), "wrong or missing key", 900),
        (failure(400, "API key not valid."), "wrong or missing key", 900),
        (failure(404, "no such model"), "wrong address or name", 900),
        (Response("", 307, {"Location": "/v1/chat/completions"}), "wrong address or name", 900),
    ],
)
def test_a_fault_fails_over_and_pauses_the_provider(serve, make_pool, sqlite, fault, reason, rest):
    first = serve(fault)
    pool = make_pool(first, serve(GOOD))
    start = time.time()
    assert ask(pool).provider == "p2"
    assert len(first.requests) == 1
    assert health(sqlite).reason.startswith(reason)
    assert start <= health(sqlite).retry_at - rest <= time.time()


def test_retry_after_may_be_a_date(serve, make_pool):
    then = int(time.time()) + 600
    error = exhausted(make_pool(serve(failure(429, retry_after=formatdate(then, usegmt=True)))))
    assert error.until == pytest.approx(then, abs=5)
    assert isinstance(error, PausedError)
    assert "UTC: p1: rate-limited (HTTP 429: it went wrong)" in str(error)


@pytest.mark.parametrize("slowness", [{"delay": 30}, {"drip": 600}])
def test_a_time_out_fails_over_and_stays_charged(serve, make_pool, sqlite, slowness):
    slow = serve(replace(completion(GOOD), **slowness))
    assert ask(make_pool({"url": slow.url, "timeout": 0.2}, serve(GOOD))).provider == "p2"
    assert health(sqlite).reason == "no reply in 0.2 s"
    with sqlite.read() as db:
        assert stored.spend_since(db, 0).calls == 2


def test_a_server_that_is_down_pauses_and_costs_nothing(make_pool, sqlite, impatient):
    with ModelServer() as gone:
        pool = make_pool(gone)
    assert "out of reach" in str(exhausted(pool))
    with sqlite.read() as db:
        assert stored.spend_since(db, 0) == stored.Spend()


def test_a_call_waits_out_a_short_pause(serve, make_pool, sqlite):
    assert ask(make_pool(serve(failure(500), GOOD))).data == GOOD
    assert health(sqlite).failures == 0


def test_pauses_grow_while_probes_fail(serve, make_pool, impatient, skip_ahead):
    server = serve(failure(500))
    pool = make_pool(server)
    for rest in (0.5, 2, 60, 120, 300, 900, 900):
        start = time.time()
        assert start <= exhausted(pool).until - rest <= time.time()
        skip_ahead(rest)
    assert len(server.requests) == 7


def test_workers_share_a_breaker_and_one_of_them_probes(serve, make_pool, store, skip_ahead):
    probing, go_on = Event(), Event()

    def probe(_):
        probing.set()
        go_on.wait(10)
        return GOOD

    servers = serve(failure(402), probe), serve(GOOD)
    one, other = make_pool(*servers, store=store), make_pool(*servers, store=store)
    assert [ask(one, "a").provider, ask(other, "b").provider] == ["p2", "p2"]
    assert len(servers[0].requests) == 1
    skip_ahead(901)
    with ThreadPoolExecutor() as threads:
        first = threads.submit(ask, one, "c")
        assert probing.wait(10)
        assert ask(other, "d").provider == "p2"
        go_on.set()
    assert [first.result().provider, ask(other, "e").provider] == ["p1", "p1"]


def test_calls_that_fail_together_count_once(serve, make_pool, sqlite, impatient):
    together = Barrier(4, timeout=10)
    pool = make_pool(serve(lambda _: (together.wait(), failure(500))[1]))
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda text: exhausted(pool, text), "abcd"))
    assert health(sqlite).failures == 1


def test_a_restart_tries_a_corrected_key_at_once(serve, make_pool):
    server = serve(failure(401), GOOD)
    exhausted(make_pool(server))
    assert ask(make_pool(server)).data == GOOD


def test_a_restart_still_obeys_retry_after(serve, make_pool):
    server = serve(failure(429, retry_after=600), GOOD)
    exhausted(make_pool(server))
    exhausted(make_pool(server))
    assert len(server.requests) == 1


@pytest.mark.parametrize("rejection", [failure(400, "too long"), failure(403, "was flagged")])
def test_a_rejected_request_pauses_no_provider(serve, make_pool, rejection):
    pool = make_pool(serve(rejection, rejection, GOOD), serve(GOOD, rejection))
    assert ask(pool, "a").provider == "p2"
    with pytest.raises(BadReplyError, match=r"p1 rejected .*; p2 rejected "):
        ask(pool, "b")
    assert ask(pool, "c").provider == "p1"


def test_a_capability_is_served_only_by_its_providers(serve, make_pool):
    cheap = {"url": serve(GOOD).url, "capabilities": "cheap"}
    pool = make_pool(cheap, {"url": serve(failure(402)).url, "capabilities": ["strong"]})
    assert ask(pool).provider == "p1"
    with pytest.raises(ExhaustedError, match="no strong provider until"):
        ask(pool, capability="strong")
    assert not make_pool(cheap).offers("strong")
    with pytest.raises(ExhaustedError, match="has this capability"):
        ask(make_pool(cheap), capability="strong")


def test_replies_are_cached_for_a_month(serve, make_pool, store, skip_ahead):
    server = serve(GOOD)
    model = {"url": server.url, "prices": {"input": 1, "output": 5}}
    first, again = ask(make_pool(model, store=store)), ask(make_pool(model, store=store, budget=0))
    assert (first.cached, first.cost) == (False, pytest.approx(0.0002))
    assert (again.cached, again.cost, again.data) == (True, 0, GOOD)
    assert not ask(make_pool(model | {"model": "another"}, store=store)).cached
    skip_ahead(31 * 24 * 3600)
    assert not ask(make_pool(model, store=store)).cached


def test_an_answer_that_fails_the_callers_check_is_not_reused(serve, make_pool):
    def check(answer):
        if answer.data != GOOD:
            raise BadReplyError("not in the page")

    pool = make_pool(serve({"name": "a"}, {"name": "b"}, GOOD))
    with pytest.raises(BadReplyError, match="not in the page"):
        ask(pool, check=check)
    assert ask(pool).data == {"name": "b"}
    assert ask(pool, check=check).data == GOOD


def test_closing_ends_a_wait(serve, make_pool, sqlite):
    server = serve(failure(429, retry_after=20), GOOD)
    pool = make_pool(server)
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(ask, pool)
        while not (health(sqlite).failures or waiting.done()):
            time.sleep(0.01)
        pool.close()
    assert isinstance(waiting.exception(), ExhaustedError)
    assert len(server.requests) == 1
