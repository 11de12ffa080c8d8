"""What is fetched with a site's credentials leaves by no way out, unless its config says so."""

import json
import sqlite3
import tarfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from kyas.extraction.db import candidates
from kyas.items import Candidate, Evidence, Stage
from kyas.jobs import load_job
from kyas.jobs.sites import Site, Sites
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.runner import StageRunner
from kyas.publishing.events.relay import STREAM, Relay
from kyas.store import Store, privacy, reclassifying, records
from tests.support.algolia import APP, KEY, Algolia
from tests.support.dashboard import dashboard
from tests.support.heritage import page as heritage_page
from tests.support.library import CLOWN, DEFINED, DRUMS, HARVEST, MASKS, Library, page
from tests.support.market import Market, product
from tests.support.marks import sqlite_only
from tests.support.sites import ABOUT_BEES, ROOT, crawl_site, focused, posts
from tests.support.web import Reply, article, index

TOKEN = f"url: {ROOT}/\nheaders:\n  X-Token: ${{BLOG_TOKEN}}\n"


def configure(store, job, url, **keys):
    (sites := Sites()).add_stored(Site(url=url, **keys))
    store.write(lambda db: reclassifying.apply_sites(db, job, sites))


def revalidated(html):
    return lambda visit: Reply(
        html, 304 if "if-none-match" in visit.headers else 200, {"ETag": "1"}
    )


def marks(kyas):
    return [record.get("private") for record in kyas.export("records")]


@pytest.fixture
def blog(kyas, web):
    """Crawls a site of three posts with a config, which only that crawl has."""
    pages = posts(3) | {f"{ROOT}/": index(*posts(3))}
    web.update({url: revalidated(html) for url, html in pages.items()})

    def crawl(config, *arguments, **settings):
        kyas.environment["BLOG_TOKEN"] = "sesame"
        file = kyas.write("blog.yaml", config)
        result = kyas("crawl", "site", f"-asite={file}", *arguments, **settings)
        (kyas.folder / file).unlink()
        del kyas.environment["BLOG_TOKEN"]
        return result

    return crawl


@pytest.fixture
def algolia(kyas, web):
    stand_in = Algolia(web)
    settings = {"TARGET": "algolia", "URL": stand_in.url, "USER": APP, "KEY": KEY}
    kyas.environment |= {f"KYAS_SEARCH_{name}": value for name, value in settings.items()}
    return stand_in


def sent(algolia):
    return sum(len(each["records"]) for each in algolia.indices.values())


@pytest.mark.slow
def test_only_the_owner_finds_private_records(kyas, web, blog, algolia, monkeypatch):
    web["http://open.test/"] = article("Open post")
    crawl_site(kyas, url="http://open.test/", KYAS_MODE="live")

    summary = blog(TOKEN, "-O", "feed.jsonl", KYAS_MODE="live").err
    kyas("index", "rebuild")

    assert "Private records: 3" in summary
    assert "or `private`: blog.test" in kyas("status").out
    assert ROOT not in json.dumps(algolia.indices)
    feed = (kyas.folder / "feed.jsonl").read_text().splitlines()
    assert [json.loads(line)["private"] for line in feed] == [True] * 3
    assert marks(kyas) == [None, True, True, True]
    assert kyas("search", "post").out.count(", private)") == 3
    monkeypatch.setenv("KYAS_SEARCH_KEY", KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    remote = {"search_target": "algolia", "search_url": algolia.url, "search_user": APP}
    for settings in ({}, remote):
        with Store(kyas.home) as store, dashboard(store, **settings) as client:
            found = client.json("/api/search", q="post", private="true")
            assert (found["total"], ROOT in json.dumps(found)) == (1, False)
            tags = client.page("/search", q="post").xpath("//ol//span[.='Private']")
            assert len(tags) == 3


@pytest.mark.slow
def test_a_changed_config_counts_though_no_page_has_changed(kyas, web, blog, algolia):
    blog(f"url: {ROOT}/\n", KYAS_MODE="live")
    kyas("index", "rebuild")
    assert sent(algolia) == 6
    assert kyas("export", "records", "--where", "private=true").rows == []
    web.log.clear()

    blog(TOKEN)  # in shadow mode
    assert (sent(algolia), marks(kyas)) == (0, [True] * 3)
    blog(f"{TOKEN}private: false\n", KYAS_MODE="live")
    assert (sent(algolia), marks(kyas)) == (3, [None] * 3)
    assert {visit.status for visit in web.visits("/blog/")} == {304}

    unaware = blog(f"url: {ROOT}/\n", KYAS_SEARCH_TARGET="embedded")
    assert "Now private, and still at algolia" in unaware.err
    kyas("index", "update")
    assert sent(algolia) == 0


@pytest.mark.slow
def test_later_commands_need_no_config(kyas, blog, algolia):
    blog(TOKEN, KYAS_EXTRACT_ENABLED=0, KYAS_SNAPSHOTS_ENABLED=1)

    kyas("work", KYAS_MODE="live")
    crawl_site(kyas, "-afull=1", KYAS_MODE="live")
    assert (sent(algolia), marks(kyas)) == (0, [True] * 3)

    kyas.environment["KYAS_HOME"] = "replayed"
    kyas("crawl", "archive", "-ajob=site-search", "-apath=.kyas/snapshots", KYAS_MODE="live")
    assert (sent(algolia), marks(kyas)) == (0, [True] * 3)


@pytest.mark.slow
def test_an_upgrade_reads_the_remembered_configs(kyas):
    release = Path(__file__).parents[1] / "compatibility/releases/0.1.0/home.tar.xz"
    with tarfile.open(release) as packed:
        packed.extractall(kyas.home, filter="data")
    with closing(sqlite3.connect(kyas.home / "kyas.db")) as db, db:
        [(data,)] = db.execute("SELECT data FROM records WHERE data LIKE '%Ferns, part 2%'")
        url = json.loads(data)["url"]
        file = kyas.folder / kyas.write("site.yaml", TOKEN.replace(f"{ROOT}/", url))
        db.execute("UPDATE jobs SET site_files = ?", [json.dumps([str(file)])])

    [record] = kyas("export", "records", "--where", f"url={url}").rows
    assert record["private"]
    with Store(kyas.home) as store, dashboard(store) as client:
        assert url not in json.dumps(client.json("/api/search", q="ferns"))
    assert ", private)" in kyas("search", "ferns").out


def test_credentials_in_a_url_are_not_sent(kyas, web):
    web[f"{ROOT}/"] = index("http://b:pass@blog.test/post")
    web[f"{ROOT}/post"] = article("Post")

    crawl_site(kyas, url="http://a:pass@blog.test/")

    assert web.visits("/post")
    assert not [v for v in web.log if "authorization" in v.headers or "pass" in v.url]


def test_an_entry_has_nothing_of_a_private_page(store, run_id):
    library = Library(store, run_id)
    secret = page("inner", DEFINED, MASKS, DRUMS, CLOWN)
    library.add(secret, page("open", DEFINED, HARVEST, MASKS, DRUMS))
    before = library.entry

    configure(store, "pdbi", secret.source_url, auth={"user": "a", "password": "b"})
    assert library.entries == []  # even before any stage has run
    library.work()
    assert library.entry["entry_id"] == before["entry_id"]
    assert "pelawak" in before["field_description"]
    assert not any(word in json.dumps(library.entry) for word in ("pelawak", "inner.test"))

    other = page("inner.test/b", DEFINED, MASKS, DRUMS, name="Tari Wulo")
    assert library.add(other) == [None]
    configure(store, "pdbi", secret.source_url, private=False)
    library.work()
    assert library.decision(other)
    assert "pelawak" in library.entries[0]["field_description"]


def test_a_private_page_alone_gives_no_entry(store, run_id):
    library = Library(store, run_id)
    library.add(secret := page("inner", DEFINED, MASKS, DRUMS, HARVEST, CLOWN))
    assert library.entry

    configure(store, "pdbi", secret.source_url, private=True)
    library.work()

    assert (library.entries, library.decision(secret)) == ([], None)


@pytest.mark.slow
def test_a_site_loses_the_entry_of_a_page_that_turns_private(kyas, web):
    opening = f"{DEFINED} Tari Lengkir merupakan tarian tradisional khas Wonosobo, Jawa Tengah."
    body = f"<p>{opening}</p><p>{MASKS} {DRUMS}</p><p>{HARVEST} {CLOWN}</p>"
    web[f"{ROOT}/"] = revalidated(heritage_page("Tari Lengkir", body).body)
    kyas.environment |= {"KYAS_PUBLISHER": "static", "KYAS_PUBLISHER_URL": "site"}
    kyas.environment |= {"KYAS_MODE": "live", "BLOG_TOKEN": "sesame"}

    def crawl(config):
        file = kyas.write("blog.yaml", config)
        summary = kyas("crawl", "site", "-ajob=pdbi", f"-asite={file}").err
        kyas("export", "entries", "--format=site", "-o", "preview")
        files = [file for name in ("site", "preview") for file in (kyas.folder / name).rglob("*.*")]
        showing = (file for file in files if b"Lengkir" in file.read_bytes())
        return summary, {file.relative_to(kyas.folder).parts[0] for file in showing}

    assert crawl(f"url: {ROOT}/\n")[1] == {"site", "preview"}
    summary, showing = crawl(TOKEN)
    assert ("Private candidates: 1" in summary, showing) == (True, set())
    assert crawl(f"{TOKEN}private: false\n")[1] == {"site", "preview"}


def test_enriched_records_are_private_and_hide_no_public_duplicate(store, run_id):
    runner = StageRunner(Context(load_job("directory"), store, run_id))
    plain = Candidate(
        candidate_id="plain",
        shape="company",
        source_url="http://list.test/",
        content_hash="",
        attributes={"name": "Halden Tools", "city": "Austin", "phone": "512-555-0142"},
        waits_for=Stage.ENCODE,
    )
    phone = Evidence(layer="site", quote="", source_url="http://www.halden.test/contact")
    enriched = replace(plain, candidate_id="enriched", evidence={"phone": phone})

    def found():
        runner.work()
        with store.read() as db:
            rows = records.export(db, None)
            return {row["objectID"]: (row.get("private"), row["duplicate_of"]) for row in rows}

    store.write(lambda db: candidates.put(db, "directory", run_id, [enriched, plain]))
    assert found() == {"enriched": (None, None), "plain": (None, "enriched")}
    configure(store, "directory", "http://halden.test/", headers={"Cookie": "id=1"})
    assert found() == {"enriched": (True, "plain"), "plain": (None, None)}


def test_a_host_is_private_for_one_job_and_with_the_units_of_its_pdfs(store):
    configure(store, "inner", "http://a.test/", hosts="files.test:8080", private=True)
    configure(store, "outer", "http://a.test/", private=False)

    with store.read() as db:
        assert privacy.hosts(db, "outer") == set()
        hosts = privacy.hosts(db, "inner")
    assert privacy.comes_from(hosts, "http://files.test:8080/book.pdf#page=3", {})
    assert not privacy.comes_from(hosts, "http://files.test/book.pdf", {})


@pytest.mark.slow
@sqlite_only
def test_points_go_to_nats_once_their_site_is_public(store, nats):
    market = Market(store)
    configure(store, "markets", "http://shop.test/", headers={"X-Token": "sesame"})
    with closing(Relay(store, nats.url)) as relay:
        market.crawl(1, product("Kettle", 49))
        market.crawl(2, product("Kettle", 45))
        relay.drain()
        assert (len(market.points()), relay.sent) == (2, 0)

        configure(store, "markets", "http://shop.test/", private=False)
        relay.drain()
    assert [json.loads(m.data)["fields"]["price"] for m in nats.messages(STREAM)] == [49, 45]


@pytest.mark.slow
def test_a_private_copy_does_not_hide_a_public_page(kyas, web):
    private, public = "http://staff.example.org/", "http://www.example.org/"
    web.update(dict.fromkeys((private, public), article("Opening hours")))
    site = kyas.write("site.yaml", f"url: {private}\nprivate: true")
    kyas("crawl", "site", "-a", f"site={site}")

    kyas("crawl", "site", "-a", f"url={public}")

    marks = {record["url"]: record.get("private") for record in kyas.export("records")}
    assert marks == {private: True, public: None}


@pytest.mark.slow
def test_a_kept_page_is_marked_in_a_feed(kyas, web):
    web["http://staff.test/"] = article("Hives", text=ABOUT_BEES)
    site = kyas.write("site.yaml", "url: http://staff.test/\nprivate: true")

    kyas(*focused(kyas, "http://staff.test/"), "-O", "pages.jsonl", KYAS_SITES=site)

    assert json.loads((kyas.folder / "pages.jsonl").read_text())["private"] is True
