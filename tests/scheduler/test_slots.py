import gzip
import threading

import pytest
from sqlalchemy import func, select

from kyas.scheduler.slots import HURRIED_TICKS, PROGRESS_BYTES, SLOW_TICKS, Slots, Speed
from kyas.store import Store
from kyas.store.tables.downloads import late_responses
from tests.support.sites import focused, pages, posts
from tests.support.web import Reply, article


def tick(slots, times):
    for _ in range(times):
        slots.tick()


def fill(slots, hosts):
    """Begin a download for each host that is admitted, and return those hosts."""
    begun = []
    for host in hosts:
        if slots.speed_of(host) in slots.admitted():
            slots.begin(host, host)
            begun.append(host)
    return begun


def learn(slots, hosts, ticks, *, answered=True):
    for host in hosts:
        slots.begin(host, host)
        tick(slots, ticks)
        if answered:
            slots.record_response(host)
        slots.end(host)
    return hosts


def names(stem, count):
    return [f"{stem}{n}" for n in range(count)]


def test_slow_hosts_leave_slots_to_untried_ones_and_those_to_fast_ones():
    slots = Slots(16, 256)
    slow, fast = learn(slots, names("s", 20), SLOW_TICKS), learn(slots, names("f", 20), 1)

    assert len(fill(slots, slow)) == 12
    tick(slots, 10 * SLOW_TICKS)
    assert len(fill(slots, names("u", 20))) == 2
    assert len(fill(slots, fast)) == 2


def test_a_drip_gives_up_its_slot_and_a_large_download_keeps_it():
    slots = Slots(16, 256)
    fill(slots, ["drip", "large", "rendering"])
    slots.record_response("rendering")

    for _ in range(SLOW_TICKS):
        slots.record_bytes("drip", 100)
        slots.record_bytes("large", PROGRESS_BYTES)
        slots.tick()
    assert slots.stalled == 1

    slots.record_response("drip")
    assert slots.stalled == 0


def test_patience_is_short_only_while_most_untried_hosts_hang():
    slots = Slots(16, 256)
    fill(slots, names("a", 14))
    tick(slots, SLOW_TICKS - 1)
    assert slots.stalled == 0
    slots.tick()

    fill(slots, ["hurried"])
    tick(slots, HURRIED_TICKS)
    assert slots.stalled == 15

    learn(slots, names("f", 8), 0)
    fill(slots, ["unhurried"])
    tick(slots, HURRIED_TICKS)
    assert slots.stalled == 14


def test_stalled_downloads_are_bounded_and_known_hangers_get_half():
    slots = Slots(16, 40)
    waiting = learn(slots, names("h", 100), SLOW_TICKS, answered=False)

    for hosts, stalled in [(waiting, 20), (names("u", 100), 40)]:
        for _ in range(10):
            del hosts[: len(fill(slots, hosts))]
            tick(slots, SLOW_TICKS)
        assert slots.stalled == stalled
    assert slots.admitted() == {Speed.FAST}


@pytest.mark.parametrize(("size", "max_stalled"), [(1, 256), (16, 0)])
def test_one_slot_or_no_room_for_stalled_downloads_is_a_hard_limit(size, max_stalled):
    slots = Slots(size, max_stalled)
    fill(slots, learn(slots, names("f", 20), 0))
    tick(slots, 10 * SLOW_TICKS)
    assert slots.admitted() == set()


@pytest.mark.slow
@pytest.mark.parametrize("where", ["robots.txt", "headers", "body"])
def test_hanging_hosts_hold_up_no_healthy_one_and_lose_nothing(kyas, web, where):
    hanging = [f"http://h{n}.test/" for n in range(40)]
    healthy = {url: html for n in range(3) for url, html in posts(4, f"http://z{n}.test").items()}
    all_healthy_ones_came = threading.Event()
    waits = []

    def answer(visit):
        if len(web.visits("/post-")) == len(healthy):
            all_healthy_ones_came.set()
        return healthy[visit.url]

    def hang(visit):
        waits.append(all_healthy_ones_came.wait(20))
        return article(visit.url)

    def drip(visit):
        yield b"<!doctype html>"
        yield hang(visit).encode()

    web.update(dict.fromkeys(healthy, answer))
    for url in hanging:
        web[url] = {"headers": hang, "body": lambda v: Reply(drip(v))}.get(where, article(url))
        if where == "robots.txt":
            web[f"{url}robots.txt"] = hang

    kyas(*focused(kyas, *hanging, *healthy))

    assert waits == [True] * len(hanging)
    assert set(pages(kyas)) == {*hanging, *healthy}
    assert sorted(web.urls()) == sorted([*hanging, *healthy])


@pytest.mark.slow
def test_a_stalled_request_lets_no_further_one_go_to_its_host(kyas, web):
    site = posts(4)
    unanswered = []

    def answer(visit):
        unanswered.append(sum(seen.status is None for seen in web.log))
        return Reply(site[visit.url], delay=3 if len(unanswered) in {2, 3} else 0)

    web.update(dict.fromkeys(site, answer))

    kyas(*focused(kyas, *site), CONCURRENT_REQUESTS=2, CONCURRENT_REQUESTS_PER_DOMAIN=8)

    assert max(unanswered) == 2


STUCK = """\
import asyncio


class Stuck:
    async def process_response(self, request, response):
        if response.status == 200:
            await asyncio.Event().wait()
        return response
"""


@pytest.mark.slow
def test_a_kill_repeats_none_of_many_late_pages(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    kyas.write("stuck.py", STUCK)
    homes = [f"http://h{n}.test/" for n in range(40)]
    last_was_asked = threading.Event()

    def answer_together(visit):
        if len(web.visits()) == len(homes):
            last_was_asked.set()
        last_was_asked.wait(30)
        page = gzip.compress(article(visit.url).encode())
        return Reply(page, headers={"Content-Encoding": "gzip"})

    web.update(dict.fromkeys(homes, answer_together))
    command = focused(kyas, *homes)

    with Store(kyas.home, database_url or None) as store:

        def saved():
            with store.read() as db:
                return db.scalar(select(func.count()).select_from(late_responses))

        crawl = kyas.start(*command, DOWNLOADER_MIDDLEWARES='{"stuck.Stuck": 900}')
        crawl.stop_when(lambda: saved() >= len(homes) - 20)
        kyas(*command)
        assert saved() == 0

    assert len(web.visits()) <= len(homes) + 20
    assert {url: page["outcome"] for url, page in pages(kyas).items()} == dict.fromkeys(
        homes, "read"
    )
