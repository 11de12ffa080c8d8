"""Searches for wanted subjects."""

import json
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from kyas.config import Config
from kyas.jobs.bundled import pdbi as pdbi_folder
from kyas.jobs.seeding import Seeding
from kyas.jobs.sites import Sites
from kyas.pipelines.stages.session import Session
from kyas.scheduler import seeding
from kyas.scheduler.crawl_state import CrawlPlan
from kyas.scheduler.db import frontiers
from kyas.scheduler.pacing import Pacing
from kyas.scheduler.scope import CrawlScope
from kyas.scheduler.seeding import Seeder
from kyas.seeds import client, wanted
from kyas.seeds.pool import sources_of
from kyas.store import runs, urls
from tests.support import heritage, services
from tests.support.library import CLOWN, DEFINED, DRUMS, HARVEST, MASKS, Library, page
from tests.support.marks import sqlite_only

NAMES = ["Gambul", "Serandu", "Kembayat", "Wiranggi"]
QUERY = "Tari Lengkir Jawa Tengah"


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


def undefined(name, **more):
    return page(f"a.test/{name}", f"Penari {name} membawa dayung.", name=name, **more)


@pytest.fixture
def seeder(store, web):
    """Opens a run's seeder and its crawl state. The search service gives `results` to any query."""

    @contextmanager
    def seeder(results=(), seeds=(), kind="searxng", **keys):
        web[f"{web.origin}/search"] = services.searxng(lambda _: [*results], most=8)
        sources = {"web": {"kind": kind, "url": f"{web.origin}/"}}
        job = heritage.pdbi().model_copy(update={"seeding": Seeding(sources=sources, **keys)})
        run = runs.Run(store, job.name, "crawl")
        with closing(Session(job, store, run.id, Config(), Sites(), lambda _: None)) as session:
            crawl_state = session.open_frontier(
                CrawlPlan("focused", CrawlScope(job.crawl, Sites()), seeds)
            )
            reach = client.PacedHttp("test", Pacing(0, 1), 10)
            sources, count = sources_of(job, Config()), session.context.count
            with closing(Seeder(job, store, crawl_state, sources, reach, count)) as made:
                yield made, crawl_state
        run.end("finished")

    return seeder


def exhaust(opened):
    with opened as (seeder, _):
        while seeder.add_seeds(idle=True):
            pass


def asked(web):
    return [visit.query["q"] for visit in web.log]


def test_names_take_turns_with_gaps_and_the_most_wanted_go_first(library, seeder, web):
    library.add(page("a", DEFINED, MASKS, DRUMS, HARVEST), undefined("Gambul"))
    library.add(undefined("Serandu", extraction_confidence=0.1))
    with seeder(gaps="{kind} tradisional {province}") as (opened, _):
        for _ in range(6):
            opened.add_seeds(idle=True)
    assert asked(web)[1:4:2] == ["Gambul Jawa Tengah", QUERY]
    assert all("tradisional" in asked(web)[n] for n in (0, 2, 4, 5))


def test_a_name_is_asked_once_though_more_becomes_known(library, seeder, web):
    library.add(page("a", MASKS, province=None))
    exhaust(seeder(queries="tari"))
    library.add(page("b", DRUMS))
    exhaust(seeder(queries="tari"))
    assert asked(web) == ["tari", "Tari Lengkir"]


@sqlite_only
def test_only_the_first_results_from_other_sites_go_in(store, library, seeder, web):
    results = ["http://www.a.test/1", *(f"http://h{n}.test/" for n in range(20))]
    exhaust(seeder(queries="tari"))
    library.add(page("a", DEFINED, MASKS, DRUMS, HARVEST))
    exhaust(seeder(results, queries="tari"))
    with store.read() as db:
        assert set(urls.find(db, "pdbi", results)) == set(results[1:6])
    assert asked(web) == ["tari", QUERY]


@sqlite_only
def test_a_name_gives_a_search_engine_no_commands(library, seeder, web):
    library.add(undefined('!! Gambul :en -"Ma\'badong" Ulur-Ulur', province=None))
    exhaust(seeder(queries="tari"))
    assert asked(web)[1] == "Gambul en Ma'badong Ulur-Ulur"


@sqlite_only
def test_duckduckgo_gets_the_bare_name_and_its_related_topics_are_left(library, seeder, web):
    web[f"{web.origin}/"] = services.duckduckgo({"Gambul": ("http://c.test/", [], ["Dayung"])})
    library.add(undefined("Gambul"))
    exhaust(seeder(kind="duckduckgo", queries="tari"))
    assert asked(web) == ["tari", "Gambul"]


@sqlite_only
def test_names_that_find_nothing_do_not_disable_a_source(library, seeder, web, monkeypatch):
    monkeypatch.setattr(seeding, "MAX_UNANSWERED", 2)
    library.add(*map(undefined, NAMES))
    exhaust(seeder(queries="tari"))
    assert len(asked(web)) == 1 + len(NAMES)


@sqlite_only
def test_a_run_asks_only_so_many_names_and_the_next_goes_on(library, seeder, web, monkeypatch):
    monkeypatch.setattr(seeding, "FIRST_NAMES", 3)
    library.add(*map(undefined, NAMES))
    exhaust(seeder(queries="tari"))
    assert len(asked(web)) == 1 + 3
    exhaust(seeder(queries="tari"))
    assert asked(web)[1:] == [f"{name} Jawa Tengah" for name in NAMES]


@sqlite_only
def test_a_full_frontier_lets_a_name_in_now_and_then(store, library, seeder, web):
    library.add(*map(undefined, NAMES))
    with seeder(seeds=["http://c.test/"], queries="tari", low=1) as (opened, crawl_state):
        assert not opened.add_seeds(idle=False)
        store.write(
            lambda db: frontiers.change(db, crawl_state.frontier, spent=seeding.URLS_A_NAME)
        )
        assert [opened.add_seeds(idle=False), opened.add_seeds(idle=False)] == [True, False]
    assert asked(web) == ["Gambul Jawa Tengah"]


@sqlite_only
def test_a_crawl_does_not_end_before_its_last_subject_is_asked(library, seeder, web, monkeypatch):
    monkeypatch.setattr(wanted, "PAUSE_FACTOR", 10**9)
    with seeder(queries="tari") as (opened, _):
        while opened.add_seeds(idle=True):
            pass
        library.add(page("a", MASKS))
        assert opened.add_seeds(idle=True)
    assert asked(web) == ["tari", QUERY]


def test_a_crawl_finds_the_second_source_of_an_entry_and_ends(kyas, web, tmp_path):
    texts = {
        "http://a.test/lengkir": [
            "Tari Lengkir adalah tarian tradisional yang berasal dari Temanggung, Jawa Tengah.",
            "Tari Lengkir dibawakan oleh para petani sebagai ungkapan syukur atas hasil panen.",
            MASKS,
            DRUMS,
            HARVEST,
        ],
        "http://b.test/lengkir": [
            "Tari Lengkir merupakan tari rakyat dari Kabupaten Temanggung di Jawa Tengah.",
            "Gerakan Tari Lengkir menirukan orang yang sedang memetik daun di ladang.",
            "Penari Tari Lengkir mengenakan kain batik, selendang kuning dan caping bambu.",
            "Tari Lengkir diwariskan secara turun-temurun di sanggar-sanggar desa.",
            CLOWN,
        ],
    }
    for url, lines in texts.items():
        web[url] = heritage.page("Tari Lengkir", "\n".join(lines)).body.decode()
    results = {"tari": [*texts][:1], QUERY: [*texts]}
    web["http://searx.test/search"] = services.searxng(lambda query: results.get(query, []))
    job = shutil.copytree(Path(pdbi_folder.__file__).parent, tmp_path / "job")
    source = {"kind": "searxng", "url": "http://searx.test/"}
    (job / "seeding.yaml").write_text(json.dumps({"sources": {"web": source}, "queries": "tari"}))
    lines = (job / "job.yaml").read_text().splitlines(keepends=True)
    kept = [line for line in lines if not line.startswith(("seeds:", "  - https://"))]
    (job / "job.yaml").write_text("".join(kept))

    kyas("crawl", "focused", "-a", f"job={job}")

    [entry] = kyas.export("entries")
    assert {citation["source_url"] for citation in entry["citations"]} == {*texts}
    assert [visit.query["q"] for visit in web.visits("searx.test")].count(QUERY) == 1
