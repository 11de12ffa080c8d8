import threading
import time
from email.utils import formatdate

import pytest

from tests.support.sites import ROOT, crawl_site, focused, pages, posts, recorded
from tests.support.web import HANG_UP, Reply, article, index


def failing(times, failure, then):
    left = [times]

    def answer(_):
        left[0] -= 1
        return then if left[0] < 0 else failure() if callable(failure) else failure

    return answer


@pytest.mark.slow
@pytest.mark.parametrize(
    "refusal",
    [
        lambda: Reply(status=429, headers={"Retry-After": "1"}),
        lambda: Reply(
            status=503, headers={"Retry-After": formatdate(time.time() + 2, usegmt=True)}
        ),
        lambda: Reply(status=429, headers={"Retry-After": "soon"}),
        lambda: Reply(status=503),
    ],
    ids=["seconds", "date", "nonsense", "none"],
)
def test_a_busy_host_is_left_alone_and_then_asked_again(kyas, web, refusal):
    site = posts(3)
    web.update(site | {f"{ROOT}/": index(*site)})
    web[f"{ROOT}/blog/post-0"] = failing(1, refusal, site[f"{ROOT}/blog/post-0"])

    crawl_site(kyas, CONCURRENT_REQUESTS_PER_DOMAIN=1)

    refused, following, *_ = web.visits("/post-")
    assert following.time - refused.time >= 0.95
    assert recorded(kyas) == set(site)


def test_a_long_pause_ends_the_crawl_and_binds_the_next_run(kyas, web):
    web[f"{ROOT}/"] = Reply(status=429, headers={"Retry-After": "3600"})
    web["http://up.test/"] = article("Up")
    command = focused(kyas, f"{ROOT}/", "http://up.test/")

    assert "blog.test (HTTP 429 with Retry-After)" in kyas(*command).err
    kyas.attempt(*command)

    assert len(web.visits(ROOT)) == 1
    assert "1 still to fetch" in kyas("status").out


def test_a_host_that_hangs_does_not_hold_up_the_rest(kyas, web):
    stuck, quick = posts(20, "http://stuck.test"), posts(20, "http://quick.test")
    all_quick_ones_came = threading.Event()
    waits = []

    def answer_quickly(visit):
        if len(web.visits("quick.test")) == len(quick):
            all_quick_ones_came.set()
        return quick[visit.url]

    def hang(visit):
        waits.append(all_quick_ones_came.wait(30))
        return stuck[visit.url]

    web.update(dict.fromkeys(stuck, hang) | dict.fromkeys(quick, answer_quickly))

    kyas(*focused(kyas, *stuck, *quick), CONCURRENT_REQUESTS=4)

    assert waits == [True] * 20


def test_losing_the_network_spends_no_retries(kyas, web):
    site = posts(4)
    web.update(dict.fromkeys(site, HANG_UP))

    def last_page_before_the_outage(_):
        web[f"{ROOT}/robots.txt"] = HANG_UP
        return index(*site)

    web[f"{ROOT}/"] = last_page_before_the_outage
    crawl_site(kyas, RETRY_TIMES=0, KYAS_MAX_WAIT=2)
    assert set(pages(kyas)) == {"/"}

    web.update(site | {f"{ROOT}/robots.txt": ""})
    crawl_site(kyas, RETRY_TIMES=0)
    assert recorded(kyas) == set(site)


def test_one_url_that_never_answers_fails_alone(kyas, web):
    web.update(posts(2) | {f"{ROOT}/": index("/mute", *posts(2)), f"{ROOT}/mute": HANG_UP})

    result = crawl_site(kyas, RETRY_TIMES=1)

    assert recorded(kyas) == set(posts(2))
    assert pages(kyas)["/mute"]["outcome"] == "failed"
    assert "nothing is left to do" in result.err


def test_says_who_it_is_and_keeps_cookies(kyas, web):
    web[f"{ROOT}/"] = Reply(index("/next"), headers={"Set-Cookie": "seen=1"})

    crawl_site(kyas, KYAS_CONTACT="https://library.test/crawler")

    [agent] = {visit.headers["user-agent"] for visit in web.log}
    assert agent.startswith("kyas/")
    assert agent.endswith("(+https://library.test/crawler)")
    assert web.visits("/next")[0].headers["cookie"] == "seen=1"
