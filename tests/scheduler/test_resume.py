import signal
from collections import Counter

import pytest

from tests.support.sites import ROOT, crawl_site, focused, posts, recorded
from tests.support.web import Reply, index

SITE = ("crawl", "site", "-a", f"url={ROOT}/")


def serve_slowly(web, site, delay=0.03):
    web.update({url: Reply(html, delay=delay) for url, html in site.items()})
    web[f"{ROOT}/"] = index(*site)


@pytest.mark.slow
@pytest.mark.parametrize(("how", "repeats"), [(signal.SIGKILL, 20), (signal.SIGINT, 0)])
def test_the_same_command_resumes_and_nothing_is_lost(kyas, web, database_url, how, repeats):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    serve_slowly(web, site := posts(50))

    kyas.start(*SITE).stop_when(lambda: len(web.visits("/post-")) >= 25, how)
    assert len(web.visits("/post-")) < 50
    crawl_site(kyas)

    assert recorded(kyas) == set(site)
    assert len(web.visits("/post-")) <= 50 + repeats
    assert not [file for file in (kyas.home / "blobs").rglob("*") if file.is_file()]


@pytest.mark.slow
def test_a_page_limit_is_no_failure_and_the_next_run_goes_on(kyas, web):
    serve_slowly(web, site := posts(20))

    assert "it reached CLOSESPIDER_PAGECOUNT" in crawl_site(kyas, CLOSESPIDER_PAGECOUNT=6).err
    crawl_site(kyas)

    assert sorted(web.urls("/post-")) == sorted(site)


def test_two_processes_share_a_frontier_on_postgresql(kyas, web, postgres):
    kyas.environment["KYAS_DATABASE_URL"] = postgres.new_database()
    site = {url: html for n in range(4) for url, html in posts(15, f"http://s{n}.test").items()}

    def answer_once_both_crawl(visit):
        both = len({seen.headers["user-agent"] for seen in web.log}) == 2
        return Reply(site[visit.url], delay=0 if both else 0.5)

    web.update(dict.fromkeys(site, answer_once_both_crawl))
    command = focused(kyas, *site)

    crawlers = [kyas.start(*command, USER_AGENT=name, CONCURRENT_REQUESTS=2) for name in "ab"]

    assert [crawler.wait().status for crawler in crawlers] == [0, 0]
    assert Counter(web.urls()) == Counter(list(site))
    assert {visit.headers["user-agent"] for visit in web.visits()} == {"a", "b"}


def test_the_leases_of_a_dead_machine_expire(kyas, web, postgres):
    kyas.environment["KYAS_DATABASE_URL"] = postgres.new_database()
    serve_slowly(web, site := posts(12), delay=0.2)
    command = focused(kyas, *site)

    kyas.start(*command, KYAS_HOME="one", KYAS_LEASE_SECONDS=2).stop_when(web.visits)
    kyas(*command, KYAS_HOME="other")

    assert {page["url"] for page in kyas.export("pages")} == set(site)


def test_a_second_crawl_on_sqlite_is_refused_and_other_commands_work(kyas, web):
    serve_slowly(web, posts(50), delay=1)
    first, seen = kyas.start(*SITE), []

    def beside():
        if web.visits("/post-"):
            seen.extend([kyas.refusal(*SITE), kyas("status").out])
        return seen

    first.stop_when(beside)

    assert "is already crawling" in seen[0]
    assert "running" in seen[1]
    assert "its process was killed" in kyas("status").out
