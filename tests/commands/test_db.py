import os

import pytest
from sqlalchemy import JSON, Text, cast, select

from kyas.extraction.db import pages
from kyas.store import Store, copying, moving
from kyas.store.tables import metadata
from kyas.store.tables.curation import retractions
from tests.support.sample_web import SAMPLE_WEB
from tests.support.search import open_search
from tests.support.servers import wait_until
from tests.support.sites import ROOT, crawl_site, posts, recorded
from tests.support.web import Reply, index

SITE = ("crawl", "site", "-a", f"url={ROOT}/")


def fill(kyas, folder="", **settings):
    return kyas("crawl", "archive", "-ajob=pdbi", f"-apath={SAMPLE_WEB / folder}", **settings)


def contents(home, url=None):
    """Every value of every table, with JSON as its text."""
    found = {}
    with Store(home, url) as store, store.read() as db:
        for table in metadata.sorted_tables:
            columns = [cast(c, Text) if isinstance(c.type, JSON) else c for c in table.c]
            rows = db.execute(select(*columns))
            found[table.name] = sorted(repr([_plain(value) for value in row]) for row in rows)
    local = {"runs", "receipts", "blob_folders"}
    return {name: rows for name, rows in found.items() if name not in local}


def _plain(value):
    return value.tolist() if hasattr(value, "tolist") else value


def blobs_in(home):
    return {path for path in (home / "blobs").rglob("*") if path.is_file()}


@pytest.mark.slow
def test_a_copied_project_is_complete_and_resumes(postgres, bucket, kyas, web):
    web.update(posts(3) | {f"{ROOT}/": index(*posts(3))})
    crawl_site(kyas)
    fill(kyas, "sanggar.test")
    fill(kyas, "dapur.test", KYAS_DECIDE_ENABLED=0)
    url, entries = postgres.new_database(), kyas.export("entries")

    assert "rows and" in kyas("db", "copy", url, "--blobs", bucket).err

    assert contents(kyas.home, url) == contents(kyas.home)
    assert "already holds a project" in kyas.refusal("db", "copy", url)
    kyas.environment |= {
        "KYAS_DATABASE_URL": url,
        "KYAS_BLOBS_URL": bucket,
        "KYAS_HOME": "other",
    }
    assert kyas.export("entries") == entries != []
    assert f"{ROOT}/blog/post-" in kyas("search", "river").out
    kyas("work")
    assert len(kyas.export("entries")) > len(entries)
    web.update(posts(4) | {f"{ROOT}/": index(*posts(4))})
    crawl_site(kyas)
    assert recorded(kyas) == set(posts(4))


@pytest.mark.slow
def test_a_backup_made_during_a_crawl_resumes_it(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    site, saved = posts(30), kyas.folder / "saved"
    for url, html in site.items():
        web[url] = lambda _, html=html: Reply(html, delay=0 if saved.exists() else 0.3)
    web[f"{ROOT}/"] = index(*site)

    crawl = kyas.start(*SITE)
    wait_until(lambda: len(web.visits("/post-")) >= 4)
    assert "is still writing" in kyas.refusal("db", "copy", f"sqlite:///{kyas.folder}/new.db")
    kyas("db", "backup", "saved")
    assert crawl.wait().status == 0

    kyas.environment |= {"KYAS_DATABASE_URL": "", "KYAS_HOME": "saved"}
    assert 0 < len(recorded(kyas)) < len(site)
    crawl_site(kyas)
    assert recorded(kyas) == set(site)
    assert "already exists" in kyas.refusal("db", "backup", "saved")


@pytest.mark.slow
def test_a_body_that_a_backup_needs_is_kept_until_it_ends(kyas, monkeypatch):
    fill(kyas, "sanggar.test", KYAS_EXTRACT_ENABLED=0)
    waiting, copy_rows = len(blobs_in(kyas.home)), copying.copy_rows

    def finish_the_pages_meanwhile(source, target, report):
        copy_rows(source, target, report)
        source.write(lambda db: db.execute(pages.pages.update().values(stage=None)))
        pages.drop_unneeded(source, "pdbi")

    monkeypatch.setattr(copying, "copy_rows", finish_the_pages_meanwhile)
    with Store(kyas.home) as store:
        moving.back_up(store, kyas.folder / "saved", lambda *_: None)
    kyas("db", "collect")

    assert len(blobs_in(kyas.folder / "saved")) == waiting > 0
    assert not blobs_in(kyas.home)


@pytest.mark.slow
def test_only_old_blobs_that_no_row_names_are_collected(kyas):
    fill(kyas, "sanggar.test")
    fill(kyas, "dapur.test", KYAS_EXTRACT_ENABLED=0)
    with Store(kyas.home) as store:
        for key in ("bodies/aa/older-than-the-database", "someone/else"):
            store.blobs.put(key, b"")
        os.utime(kyas.home / "blobs/bodies/aa/older-than-the-database", (0, 0))
        kept = blobs_in(kyas.home)
        for key in (orphans := ["bodies/aa/left", "traces/bb/left", "images/7-left.jpg"]):
            store.blobs.put(key, b"")

    assert kyas("db", "collect").err.endswith(": 0\n")
    assert kyas("db", "collect", "--age=0", "--dry-run").out.split() == orphans
    assert kyas("db", "collect", "--age=0").err.endswith(": 3\n")
    assert blobs_in(kyas.home) == kept


@pytest.fixture
def other(request, store, tmp_path):
    """An empty store of the other kind."""
    is_file = store.engine.dialect.name == "sqlite"
    url = request.getfixturevalue("postgres").new_database() if is_file else None
    with Store(tmp_path / "other", url) as opened:
        yield opened


@pytest.mark.slow
def test_a_copy_keeps_the_indices_and_reuses_no_id(store, run_id, other):
    new = retractions.insert().values(job="j", what="a page", made_at=0).returning(retractions.c.id)
    undone = store.write(lambda db: db.scalar(new))
    store.write(lambda db: db.execute(retractions.delete()))
    with open_search(store, run_id) as site_search:
        site_search.put("empty", "")
        site_search.fill(10)
        site_search.indexer.rebuild()
        site_search.remove("p0", "p1", "p2")
        site_search.update()

    copying.copy_rows(store, other, lambda *_: None)

    assert other.write(lambda db: db.scalar(new)) > undone
    with open_search(other, run_id) as site_search:
        assert site_search.search("common").total == 7
        assert site_search.update().done == {}
        site_search.indexer.roll_back("guides")
        assert site_search.search("common").total == 10


def test_backing_up_an_empty_home_fails(kyas):
    assert "Nothing is stored" in kyas.refusal("db", "backup", "saved")
    assert "--age does not go with" in kyas.refusal("db", "backup", "saved", "--age", 0)
    assert not (kyas.folder / "saved").exists()
