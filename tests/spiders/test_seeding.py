"""Seed sources in a focused crawl."""

import json
import signal

import pytest

from tests.support import services
from tests.support.services import SNIPPET, oai_record
from tests.support.sites import ABOUT_BEES, BEES, focused, pages
from tests.support.web import Reply, Web, article

WIKI = "http://wiki.test"
API = f"{WIKI}/w/api.php"
SEARX = {"kind": "searxng", "url": "http://searx.test/"}


def job(more="", **seeding):
    return f"{BEES}seeding: {json.dumps(seeding)}\n{more}"


def crawl(kyas, text):
    return "crawl", "focused", "-a", f"job={kyas.write('job.yaml', text)}"


def bees(visit):
    return article(visit.url, text=ABOUT_BEES)


def asked(web):
    return [(v.query["q"], int(v.query["pageno"])) for v in web.visits("searx.test")]


def test_sources_feed_a_crawl_once_and_a_broken_one_stops_no_other(kyas, web, database_url):
    kyas.environment |= {
        "KYAS_DATABASE_URL": database_url,
        "KYAS_CONTACT": "me@example.org",
    }
    tree = {"Bees": ["A", "Kategori:Hives", "B"], "Hives": ["C", "Kategori:Bees"]}
    web[API] = services.mediawiki(WIKI, tree)
    web["http://empty.test/oai"] = services.oai([])
    web["http://busy.test/oai"] = Reply(status=429, headers={"Retry-After": "600"})
    web.update({f"{WIKI}/wiki/*": bees, "http://known.test/": bees})
    sources = {
        "busy": {"kind": "oai-pmh", "url": "http://busy.test/oai"},
        "empty": {"kind": "oai-pmh", "url": "http://empty.test/oai"},
        "wiki": {
            "kind": "mediawiki-categories",
            "url": API,
            "categories": ["Kategori:Bees", "Beas"],
        },
        "known": {"kind": "domains", "domains": "http://known.test"},
    }
    command = crawl(kyas, job(sources=sources))

    first = kyas(*command)
    requests = len(web.log)
    second = kyas(*command)

    assert {*pages(kyas)} == {"http://known.test/", *(f"{WIKI}/wiki/{name}" for name in "ABC")}
    assert len(web.visits(API)) == 4
    assert len(web.log) == requests
    assert all("(+me@example.org)" in visit.headers["user-agent"] for visit in web.log)
    assert "Seed source wiki: nothing under Beas" in first.err
    for result in (first, second):
        assert "Seed source busy: http://busy.test/oai: rate-limited (HTTP 429)" in result.err
        assert "Seed source empty: it has no seeds to give" in result.err


def test_a_crawl_that_reaches_no_seed_fails_and_says_why(kyas, web):
    web["http://searx.test/search"] = Reply(status=403)

    result = kyas.attempt(*crawl(kyas, job("seeds: http://gone.test/", sources={"web": SEARX})))

    assert result.status == 1
    last = result.err.splitlines()[-1]
    assert last.startswith("error: no seed could be reached")
    assert "gone.test/: HTTP 404" in last
    assert "web: http://searx.test/: access refused" in last


def test_given_seeds_replace_the_sources(kyas, web):
    web["http://a.test/"] = bees
    command = focused(kyas, "http://a.test/", job=job(sources={"web": SEARX}))

    kyas(*command, KYAS_SEARXNG_URL="http://searx.test/")

    assert web.urls() == ["http://a.test/"]


def test_only_hosts_that_the_user_lists_may_be_private(kyas, web):
    with Web() as listed, Web() as found:
        listed[f"{listed.origin}/"] = found[f"{found.origin}/"] = bees
        web["http://searx.test/search"] = services.searxng(lambda _: [f"{found.origin}/"])
        file = {"kind": "file", "path": kyas.write("urls.txt", f"{listed.origin}/")}

        kyas(*crawl(kyas, job(sources={"file": file, "web": SEARX}, queries="bees")))

    assert pages(kyas)[f"{listed.origin}/"]["relevant"]
    assert "a private address" in pages(kyas)[f"{found.origin}/"]["reason"]
    assert not found.log


def test_a_kill_repeats_at_most_one_page_of_a_source(kyas, web):
    urls = [f"http://journal.test/view/{n}" for n in range(12)]
    well = services.oai([oai_record("Honey", identifier=url) for url in urls])
    web["http://journal.test/oai"] = services.in_turn(well, well, well, Reply(delay=60), well)
    web["http://journal.test/view/*"] = bees
    command = crawl(kyas, job(sources={"j": {"kind": "oai-pmh", "url": "http://journal.test/oai"}}))

    kyas.start(*command).stop_when(lambda: len(web.visits("/oai")) == 4)
    kyas(*command)

    assert {*pages(kyas)} == {*urls}
    assert len(web.visits("/oai")) == 6 + 1


def test_an_interrupted_crawl_does_not_wait_for_a_source(kyas, web):
    web["http://searx.test/search"] = Reply(delay=60)
    running = kyas.start(*crawl(kyas, job(sources={"web": SEARX})), DOWNLOAD_TIMEOUT=600)

    result = running.stop_when(lambda: web.log, signal.SIGINT)

    assert (result.status, web.log[0].status) == (0, None), result.err
    assert "Traceback" not in result.err


def test_a_search_is_paged_only_while_it_yields(kyas, web):
    def results(query):
        return [f"http://{query}.test/{n}" for n in range(6)]

    web["http://searx.test/search"] = services.searxng(results)
    web.update({"http://good.test/*": bees, "http://poor.test/*": lambda v: article(v.url)})

    kyas(*crawl(kyas, job(queries=["poor", "good"], sources={"web": SEARX})))

    assert asked(web) == [("poor", 1), ("good", 1), ("good", 2), ("good", 3)]
    assert not any(SNIPPET.encode() in f.read_bytes() for f in kyas.home.glob("kyas.db*"))


def test_the_source_that_yields_gets_the_budget(kyas, web):
    sources = {}
    for name in ("poor", "good"):
        records = [oai_record("Honey", identifier=f"http://{name}.test/{n}") for n in range(99)]
        web[f"http://{name}.test/oai"] = services.oai(records, most=4)
        sources[name] = {"kind": "oai-pmh", "url": f"http://{name}.test/oai"}
    web.update({"http://good.test/*": bees, "http://poor.test/*": lambda v: article(v.url)})

    kyas(*crawl(kyas, job("crawl: {max_pages: 40}", sources=sources)))

    assert len(web.visits("good.test/oai")) > 2 * len(web.visits("poor.test/oai"))
    assert len(web.visits("/oai")) <= 12, "a spent budget ends the reading"


@pytest.mark.slow
def test_no_batch_goes_in_while_the_frontier_has_better(kyas, web):
    links = [(f"/honey-{n}", "Honey from the bee hive") for n in range(12)]
    web["http://a.test/"] = article("Home", *links, text=ABOUT_BEES)
    web["http://a.test/*"] = lambda visit: Reply(bees(visit), delay=0.2)
    web["http://searx.test/search"] = services.searxng(lambda _: [])
    text = job("seeds: http://a.test/", sources={"web": SEARX}, queries="bees", low=1)

    kyas(*crawl(kyas, text), CONCURRENT_REQUESTS=1)

    assert ["searx" in url for url in web.urls()].index(True) > 8
