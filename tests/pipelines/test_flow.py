"""The `pdbi` job on the demo's web, from a URL to its entries."""

import json
import shutil
from importlib.resources import files

import pytest
from lxml.html import fromstring

from kyas.items import Stage
from tests.support.sample_web import SAMPLE_WEB, TITLES, sample_web

CRAWL = ("crawl", "focused", "-a", "job=pdbi", "-a", "seeds=http://jendela.test/")


@pytest.fixture(autouse=True)
def serve(web, kyas):
    kyas.environment["KYAS_RENDER"] = "never"  # one test starts a browser, which takes seconds
    web.update(sample_web())


def bodies(kyas):
    return [file for file in kyas.home.glob("blobs/**/bodies/*/*") if file.is_file()]


def test_pages_become_cited_entries_without_duplicates(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url

    result = kyas(*CRAWL, "-O", "feed.json", CONCURRENT_REQUESTS=1)

    entries = {entry["title"]: entry for entry in kyas.export("entries")}
    assert {*entries} >= TITLES
    assert "Rambu Solo" not in entries
    assert {entry["mode"] for entry in entries.values()} == {"shadow"}
    cited = {citation["source_url"] for citation in entries["Tari Saman"]["citations"]}
    assert len(cited) == 2
    assert "http://sanggar.test/saman.html" in cited
    assert "<li>1 ekor ayam kampung" in entries["Soto Banjar"]["field_description"]
    assert "<li>Megamendung — awan berlapis" in entries["Batik Cirebon"]["field_description"]
    [book] = entries["Tari Piring"]["citations"]
    assert book["source_url"] == "http://pustaka.test/warisan.pdf#page=2"
    assert [c["source_url"] for c in entries["Papeda"]["citations"]] == [
        "http://sagu.test/papeda.html"
    ]
    assert "lem kertas" not in json.dumps(entries), "the wiki article only pointed the way"
    assert "1 enriched, 1 skipped, 1 deferred" in result.err
    assert {e["title"] for e in json.loads((kyas.folder / "feed.json").read_text())} == {*entries}

    for candidate in kyas.export("candidates"):
        if candidate["provenance"]["doc_page"]:
            continue
        page = web.routes[candidate["source_url"]]
        shown = " ".join(fromstring(page).text_content().split())
        assert all(fact["quote"] in shown for fact in candidate["facts"])
    assert len(bodies(kyas)) == 2, "the deferred candidate's page, and the book that gave entries"


def test_the_page_behind_an_audited_entry_is_kept(kyas):
    job = shutil.copytree(files("kyas.jobs.bundled.pdbi"), kyas.folder / "job")
    with (job / "entries.yaml").open("a") as rules:
        rules.write("audit: {other: 1}\n")

    kyas("crawl", "archive", "-a", f"job={job}", "-a", f"path={SAMPLE_WEB / 'dapur.test'}")

    assert len(bodies(kyas)) == 1


@pytest.mark.slow
def test_a_stage_that_is_off_holds_its_records_for_work(kyas):
    off = {f"KYAS_{stage.upper()}_ENABLED": 0 for stage in Stage}

    assert "(KYAS_GATE_ENABLED is off)" in kyas(*CRAWL, "-O", "feed.jsonl", **off).err
    assert not (kyas.folder / "feed.jsonl").read_text()

    for stage in Stage:
        [status] = kyas("status", "--jsonl").rows
        beside = {Stage.GATE} if stage is Stage.SPLIT else set()  # web pages are not split
        assert {row["stage"] for row in status["waiting"]} == {stage, *beside}
        assert not status["entries"]
        del off[f"KYAS_{stage.upper()}_ENABLED"]
        kyas("work", **off)

    assert {entry["title"] for entry in kyas.export("entries")} >= TITLES
    assert "Nothing waits" in kyas("work").err


@pytest.mark.slow
def test_the_same_pages_again_change_nothing(kyas):
    command = ("crawl", "archive", "-a", "job=pdbi", "-a", f"path={SAMPLE_WEB}")
    kyas(*command)
    entries = kyas.export("entries")

    assert " 0 candidates" in kyas(*command).err
    assert kyas.export("entries") == entries != []


def test_try_shows_urls_and_files_and_stores_nothing(kyas):
    sources = ["http://dapur.test/soto-banjar.html", SAMPLE_WEB / "gawai.test", "http://no.test/"]

    recipe, phone, missing = kyas("try", "--job", "pdbi", "--jsonl", *sources).rows

    assert [candidate["entity_name"] for candidate in recipe["candidates"]] == ["Soto Banjar"]
    assert (phone["relevant"], phone["candidates"]) == (False, [])
    assert missing["problems"] == ["not fetched: HTTP 404"]
    assert not kyas.home.exists()


def test_the_page_that_only_scripts_fill_is_rendered(kyas, chromium):
    url = "http://gerak.test/cakalele.html"

    [page] = kyas("try", "--job", "pdbi", "--jsonl", url, KYAS_RENDER="auto").rows

    assert [candidate["entity_name"] for candidate in page["candidates"]] == ["Tari Cakalele"]
