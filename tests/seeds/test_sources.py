"""Each source, through the pool, against a server that follows its service's documentation."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kyas.jobs import Job
from kyas.providers import BadReplyError, ExhaustedError, breaker
from kyas.scheduler.pacing import Pacing
from kyas.seeds.client import ClosedError, PacedHttp
from kyas.seeds.pool import SourcePool
from kyas.store import Store
from tests.support import services
from tests.support.services import as_json, in_turn, oai_record, wiki_error
from tests.support.web import HANG_UP, Reply, redirect

WIKI = "http://wiki.test"
API = f"{WIKI}/w/api.php"
OAI = "http://journal.test/oai"
SEARX = "http://searx.test/search"
CATEGORIES = {"kind": "mediawiki-categories", "url": API, "categories": "Bees"}


@pytest.fixture
def pool(web, tmp_path, monkeypatch):
    """Makes the pool of a job with one source, `it`."""
    for name in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(name, web.origin)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(breaker, "PAUSES", (0.0, 60.0))

    def build(delay=0, timeout=20, **source):
        declared = {"topic": {"keywords": "honey"}, "seeding": {"sources": {"it": source}}}
        job = Job.model_validate({"name": "bees"} | declared)
        client = PacedHttp("kyas/1 (+me)", Pacing(delay, 1), timeout)
        return SourcePool(job, job.seeding.sources, client, store)

    with Store(tmp_path) as store:
        yield build


def read_all(pool, query="", cursor=None):
    batches = [pool.read("it", query, cursor or {})]
    while batches[-1].cursor is not None:
        batches.append(pool.read("it", query, batches[-1].cursor))
    branches = {name: start for batch in batches for name, start in batch.branches.items()}
    return [seed.url for batch in batches for seed in batch.seeds], branches


def fault(pool, query=""):
    with pytest.raises(ExhaustedError) as caught:
        read_all(pool, query)
    return caught.value


def test_a_category_gives_its_articles_and_names_its_subcategories(pool, web):
    tree = {"Bees": ["Drone", "Kategori:Hives", "Queen bee"], "Hives": ["Skep", "Kategori:Wood"]}
    web[API] = services.mediawiki(WIKI, tree)
    source = pool(**CATEGORIES, depth=1)

    urls, below = read_all(source, "Bees")

    assert urls == [f"{WIKI}/wiki/Drone", f"{WIKI}/wiki/Queen_bee"]
    assert read_all(source, "Hives", below["Hives"]) == ([f"{WIKI}/wiki/Skep"], {})
    assert {(v.query["maxlag"], v.headers["user-agent"]) for v in web.log} == {
        ("5", "kyas/1 (+me)")
    }


def test_a_wiki_search_keeps_its_ranking(pool, web):
    web[API] = services.mediawiki(WIKI, search={"honey": ["A", "B", "C"]})
    source = pool(kind="mediawiki-search", url=API)

    assert read_all(source, "honey")[0] == [f"{WIKI}/wiki/{name}" for name in "ABC"]
    assert read_all(source, "nothing")[0] == []


def test_lag_is_waited_out_though_it_comes_as_a_success(pool, web):
    lagging = wiki_error("maxlag", "7 seconds lagged", **{"Retry-After": "0.2"})
    web[API] = in_turn(lagging, services.mediawiki(WIKI, {"Bees": ["Drone"]}))

    assert read_all(pool(**CATEGORIES), "Bees")[0] == [f"{WIKI}/wiki/Drone"]
    assert web.log[1].time - web.log[0].time >= 0.2


def test_a_bad_category_is_no_fault_of_the_wiki(pool, web):
    web[API] = services.mediawiki(WIKI, {"Bees": ["Drone"]})
    source = pool(**CATEGORIES)

    with pytest.raises(BadReplyError, match="invalidcategory"):
        source.read("it", "A|B", {})
    assert read_all(source, "Bees")[0]


def test_searxng_is_paged_at_the_hosts_pace_and_cached(pool, web):
    found = [f"http://s{n}.test/" for n in range(4)]
    web[SEARX] = services.searxng(lambda _: [*found, "javascript:void(0)"])
    source = pool(kind="searxng", url="http://searx.test/", delay=0.1)
    began = time.time()

    assert read_all(source, "honey")[0] == read_all(source, "honey")[0] == found
    assert [visit.query["pageno"] for visit in web.log] == ["1", "2", "3"]
    assert web.log[-1].time - began >= 0.2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (Reply(status=403), "add `json` to `search.formats`"),
        (as_json({"results": [], "unresponsive_engines": [["bing", "timeout"]]}), "bing: timeout"),
        (Reply(status=404), "wrong address (HTTP 404)"),
        (Reply(status=409), "failing (HTTP 409)"),
        (Reply(status=502), "failing (HTTP 502)"),
        (Reply("<html>Sign in</html>"), "no JSON object"),
        (as_json({"results": [7]}), "cannot be read"),
        (HANG_UP, "out of reach"),
        (redirect("http://elsewhere.test/search"), "redirects to http://elsewhere.test/search"),
    ],
)
def test_a_failing_address_is_reported_or_fails_over(pool, web, answer, reason):
    web[SEARX] = answer
    web["http://spare.test/search"] = services.searxng(lambda _: ["http://a.test/"])

    assert reason in fault(pool(kind="searxng", url=SEARX), "honey").reason
    both = pool(kind="searxng", url=[SEARX, "http://spare.test/"])
    assert read_all(both, "honey")[0] == ["http://a.test/"]
    assert not web.visits("elsewhere")


def test_a_long_retry_after_binds_the_next_run_too(pool, web):
    web[SEARX] = Reply(status=429, headers={"Retry-After": "3600"})

    for _ in range(2):
        assert fault(pool(kind="searxng", url=SEARX), "honey").until > time.time() + 3000
    assert len(web.log) == 1


def test_a_reply_that_trickles_is_given_up(pool, web):
    def trickle():
        while True:
            time.sleep(0.02)
            yield b" "

    web[SEARX] = lambda _: Reply(trickle())

    assert "no reply in 0.2 s" in fault(pool(kind="searxng", url=SEARX, timeout=0.2)).reason


def test_closing_does_not_wait_for_a_reply(pool, web):
    web[SEARX] = Reply(delay=30)
    source = pool(kind="searxng", url=SEARX)

    with ThreadPoolExecutor() as threads:
        reading = threads.submit(source.read, "it", "honey", {})
        while not web.log and not reading.done():
            time.sleep(0.01)
        source.close()
        assert isinstance(reading.exception(), ClosedError)


def test_duckduckgo_gives_outside_links_and_one_round_of_related_topics(pool, web):
    topics = {
        "bee": (f"{WIKI}/wiki/Bee", ["http://bees.test/"], ["Honey_bee", "c/Insects", "Wasp"]),
        "Wasp": (f"{WIKI}/wiki/Wasp", [], ["Hornet"]),
    }
    web["http://ddg.test/"] = services.duckduckgo(topics)
    source = pool(kind="duckduckgo", url="http://ddg.test/")

    urls, related = read_all(source, "bee")

    assert (urls, [*related]) == ([f"{WIKI}/wiki/Bee", "http://bees.test/"], ["Honey bee", "Wasp"])
    assert read_all(source, "Wasp", related["Wasp"]) == ([f"{WIKI}/wiki/Wasp"], {})
    web["http://ddg.test/"] = Reply(status=202)
    assert "rate-limited" in fault(source, "ant").reason


RECORDS = [
    oai_record(
        "Honey in Java",
        identifier=["http://journal.test/view/1", "10.1/x", "https://doi.org/10.1/x"],
        relation="http://journal.test/view/1/9",
    ),
    oai_record(),
    oai_record("Tax law", identifier="http://journal.test/view/2"),
    oai_record(
        "A thesis",
        description="On wild honey.",
        identifier=["http://repo.test/3/a.pdf", "http://repo.test/3/a.jpg", "Sari (2019) A thesis"],
        relation="http://repo.test/3/",
    ),
    oai_record("More honey", identifier="https://doi.org/10.1/y"),
]
WANTED = [
    "http://journal.test/view/1",
    "http://journal.test/view/1/9",
    "http://repo.test/3/a.pdf",
    "http://repo.test/3/",
    "https://doi.org/10.1/y",
]


def test_a_repository_gives_the_records_that_hold_a_keyword(pool, web):
    web[OAI] = services.oai(RECORDS)

    assert read_all(pool(kind="oai-pmh", url=OAI, set="arts"))[0] == WANTED
    assert web.log[0].query["set"] == "arts"
    assert "http://journal.test/view/2" in read_all(pool(kind="oai-pmh", url=OAI, everything=1))[0]


def test_an_expired_token_restarts_the_list_but_not_for_ever(pool, web):
    well, expired = services.oai(RECORDS), services.oai_error("badResumptionToken")
    web[OAI] = in_turn(well, expired, well)
    assert read_all(pool(kind="oai-pmh", url=OAI))[0] == WANTED[:2] + WANTED

    web[OAI] = lambda visit: expired if "resumptionToken" in visit.query else well(visit)
    with pytest.raises(BadReplyError, match="badResumptionToken"):
        read_all(pool(kind="oai-pmh", url=OAI, set="other"))


def test_a_repository_may_be_untidy_but_not_cut_short(pool, web):
    whole = services.oai_reply(f"<ListRecords>{RECORDS[4]}</ListRecords>").body
    web[OAI] = "<b>Warning</b>: deprecated\n" + whole.replace("More honey", "More\x0c honey")
    assert read_all(pool(kind="oai-pmh", url=OAI))[0] == WANTED[-1:]

    web[OAI] = whole.partition("</ListRecords>")[0]
    assert "cut short" in fault(pool(kind="oai-pmh", url=OAI, set="a")).reason
    web[OAI] = "<html>Journal home</html>"
    assert "not an OAI-PMH reply" in fault(pool(kind="oai-pmh", url=OAI, set="b")).reason


def test_a_redirect_on_the_same_host_is_followed(pool, web):
    web[OAI] = lambda visit: redirect(visit.url.replace("/oai", "/id/oai"))
    web["http://journal.test/id/oai"] = services.oai(RECORDS)

    assert read_all(pool(kind="oai-pmh", url=OAI))[0] == WANTED


def test_a_long_file_is_read_in_pages_and_anew_when_it_changes(pool, tmp_path):
    urls, file = [f"http://a.test/{n}" for n in range(250)], tmp_path / "urls.txt"
    for listed in (urls, urls[::-1]):
        file.write_text("\n".join(listed))
        assert read_all(pool(kind="file", path=str(file)))[0] == listed
