"""The feeds of our own spiders, through the command line."""

import csv
import gzip
import json
import signal

import pytest
from sqlalchemy import delete

from kyas.store import Store
from kyas.store.tables.feeds import kept_pages
from tests.support import faults
from tests.support.pdfs import book, served
from tests.support.sites import ABOUT_BEES, BEES, ROOT, crawl_site, focused, posts
from tests.support.web import Reply, article, index, prose

PROJECT = """\
import os
import signal
from pathlib import Path

from scrapy import Request
from scrapy.exceptions import DropItem
from scrapy.extensions.feedexport import BlockingFeedStorage

from kyas.extensions.feeds import files


class Marking:
    def __init__(self, crawler):
        self.crawler = crawler
        self.seen = set()

    @classmethod
    def from_crawler(cls, crawler):
        return cls(crawler)

    def open_spider(self):
        self.log = open("seen.txt", "w")

    def close_spider(self):
        self.log.close()

    async def process_item(self, item):
        print(item["url"], file=self.log)
        if item["url"].endswith("-0"):
            raise DropItem("unwanted")
        response = await self.crawler.engine.download_async(Request("http://blog.test/mark"))
        return {"url": item["url"], "mark": response.text}


class Once:
    seen = set()

    def process_item(self, entry):
        if entry.entry_id in self.seen:
            raise DropItem("a repeat")
        self.seen.add(entry.entry_id)
        return entry


class DyingInALine:
    def __init__(self):
        files.append = self.append

    def append(self, path, content):
        with path.open("ab") as file:
            file.write(content.getvalue()[:-20])
        os.kill(os.getpid(), signal.SIGKILL)


class Noting:
    async def process_spider_output_async(self, response, result):
        yield {"url": f"note on {response.url}"}
        async for output in result:
            yield output

    def process_spider_output(self, response, result):
        raise NotImplementedError


class Remote(BlockingFeedStorage):
    def __init__(self, uri, *, feed_options=None):
        self.path = Path(uri.removeprefix("remote://"))

    def _store_in_thread(self, file):
        file.seek(0)
        self.path.write_bytes(file.read())
"""
SITE = ("crawl", "site", "-a", f"url={ROOT}/")


def serve(web, count, root=ROOT):
    pages = posts(count, root)
    web.update(pages | {f"{root}/": index(*pages)})
    return sorted(pages)


def rows(kyas, name):
    return [json.loads(line) for line in (kyas.folder / name).read_text().splitlines()]


def urls(kyas, name):
    return sorted(row["url"] for row in rows(kyas, name))


@pytest.fixture
def project(kyas):
    kyas.write("own.py", PROJECT)
    kyas.environment["SCRAPY_SETTINGS_MODULE"] = "kyas.settings"
    kyas.program = "scrapy"
    return kyas


def test_overwriting_gives_the_current_records_of_this_site_alone(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    wanted, others = serve(web, 20), serve(web, 2, "http://other.test")
    crawl_site(kyas, "-O", "out.jsonl")
    crawl_site(kyas, "-O", "other.jsonl", url="http://other.test/")
    web[wanted.pop()] = Reply(status=410)
    web[wanted[0]] = article("A new title")

    crawl_site(kyas, "-O", "out.jsonl")

    assert urls(kyas, "other.jsonl") == others
    assert urls(kyas, "out.jsonl") == wanted
    assert rows(kyas, "out.jsonl") == [r for r in kyas.export("records") if r["url"] in wanted]


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_resumed_crawl_overwrites_with_all_its_records(kyas, web, how):
    wanted = serve(web, 30)
    crawl_site(kyas, "-O", "out.jsonl", CLOSESPIDER_ITEMCOUNT=3, DOWNLOAD_DELAY=0.1)
    first = urls(kyas, "out.jsonl")
    assert 3 <= len(first) < 20

    asked = len(web.log)
    crawl = kyas.start(*SITE, "-O", "out.jsonl", DOWNLOAD_DELAY=0.1)
    crawl.stop_when(lambda: len(web.log) > asked + 4, how)
    assert set(urls(kyas, "out.jsonl")) >= set(first)

    crawl_site(kyas, "-O", "out.jsonl")
    assert urls(kyas, "out.jsonl") == wanted


def test_a_crawl_that_fails_leaves_the_file(kyas):
    kyas.write("out.jsonl", '{"url": "earlier"}\n')

    assert kyas.attempt(*SITE, "-O", "out.jsonl").status == 1

    assert urls(kyas, "out.jsonl") == ["earlier"]


def test_a_feed_that_cannot_be_written_is_refused_before_any_request(kyas, web):
    kyas.write("file", "")

    result = kyas.attempt(*SITE, "-O", "file/out.jsonl")

    assert result.status == 2
    assert result.err.splitlines()[-1].startswith("error: file/out.jsonl: ")
    assert not web.log


@pytest.mark.slow
def test_each_entry_is_written_once_in_its_last_form(kyas, web):
    web.update(site := faults.dances(8, seed=0))
    crawl = ("crawl", "focused", "-a", "job=pdbi", "-a", f"seeds={next(iter(site))}")

    for _ in range(2):
        kyas(*crawl, "-O", "out.jsonl", CONCURRENT_REQUESTS=1, DOWNLOAD_DELAY=0.1)
        entries = [row | {"job": "pdbi"} for row in rows(kyas, "out.jsonl")]
        assert entries == kyas.export("entries")
        assert len(entries) == 4


@pytest.mark.slow
def test_a_pipeline_that_drops_repeats_loses_no_entry(project, web):
    web.update(site := faults.dances(8, seed=0))
    crawl = ("crawl", "focused", "-a", "job=pdbi", "-a", f"seeds={next(iter(site))}")

    project(*crawl, "-O", "out.jsonl", CONCURRENT_REQUESTS=1, ITEM_PIPELINES='{"own.Once": 300}')

    assert len(rows(project, "out.jsonl")) == 4


@pytest.mark.slow
def test_a_job_without_shapes_keeps_its_pages_for_the_feed(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    pages = [f"http://bees.test/{name}" for name in "abc"]
    web.update({url: article(url, text=ABOUT_BEES) for url in pages})
    web[pdf := "http://bees.test/book.pdf"] = served(book("## Bees", ABOUT_BEES, prose(1)))
    crawl = focused(kyas, *pages, pdf, job=BEES + "crawl: {recrawl: conditional}")
    kyas(*crawl)
    web[pages.pop()] = article("Engines", text="The clutch and the gearbox of a sedan. " * 9)

    kyas(*crawl, "-O", "out.jsonl")

    assert urls(kyas, "out.jsonl") == [*pages, f"{pdf}#page=1"]
    for row in rows(kyas, "out.jsonl"):
        assert list(row) == ["url", "relevance", "title", "text"]
        assert "Beekeeping is the care" in row["text"]


def test_kept_pages_whose_text_is_not_stored_are_read_again(kyas, web):
    web["http://bees.test/"] = article("Bees", text=ABOUT_BEES)
    crawl = focused(kyas, "http://bees.test/")
    kyas(*crawl)
    with Store(kyas.home) as store:
        store.write(lambda db: db.execute(delete(kept_pages)).rowcount)

    for _ in range(2):
        kyas(*crawl, "-O", "out.jsonl")
        assert urls(kyas, "out.jsonl") == ["http://bees.test/"]
    assert len(web.visits()) == 2


def test_an_archive_gives_the_records_of_its_own_pages(kyas):
    for name in ("one", "two", "one"):
        page = kyas.write(f"{name}/page.html", article(name))
        kyas("crawl", "archive", "-a", "job=site-search", "-a", f"path={page}", "-O", "out.jsonl")

        assert [row["headline"] for row in rows(kyas, "out.jsonl")] == [name]


@pytest.mark.slow
def test_appending_adds_what_the_file_lacks(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    wanted = serve(web, 3)
    crawl_site(kyas, "-o", "out.jsonl", KYAS_PUBLISH_ENABLED=0)
    kyas("work")
    for _ in range(2):
        crawl_site(kyas, "-o", "out.jsonl")
        assert urls(kyas, "out.jsonl") == wanted

    web[wanted[0]] = article("A new title")
    crawl_site(kyas, "-o", "out.jsonl")
    assert [row["headline"] for row in rows(kyas, "out.jsonl")[3:]] == ["A new title"]

    (kyas.folder / "out.jsonl").unlink()
    crawl_site(kyas, "-o", "out.jsonl")
    assert urls(kyas, "out.jsonl") == wanted


@pytest.mark.slow
def test_appending_goes_on_from_a_file_that_it_did_not_write(kyas, web):
    serve(web, 2)
    crawl_site(kyas, "-O", "overwritten.jsonl")
    kyas.write("copied.jsonl", (kyas.folder / "overwritten.jsonl").read_text().rstrip())
    wanted = serve(web, 3)

    crawl_site(kyas, "-o", "overwritten.jsonl", "-o", "copied.jsonl")

    assert urls(kyas, "overwritten.jsonl") == urls(kyas, "copied.jsonl") == wanted


def test_a_line_that_a_kill_has_cut_is_written_again(project, web):
    wanted = serve(web, 3)
    killed = project.attempt(*SITE, "-o", "out.jsonl", EXTENSIONS='{"own.DyingInALine": 0}')
    assert killed.status == -signal.SIGKILL
    assert (project.folder / "out.jsonl").read_text()[-1] != "\n"

    project(*SITE, "-o", "out.jsonl")

    assert urls(project, "out.jsonl") == wanted


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_appended_table_has_one_header_and_gains_columns(kyas, web, encoding):
    serve(web, 1)
    options = {"format": "csv", "encoding": encoding, "item_export_kwargs": {"delimiter": ";"}}
    feeds = {"out.csv": options | {"fields": {"headline": "Title", "url": "url"}}}
    crawl_site(kyas, FEEDS=json.dumps(feeds))
    wanted = serve(web, 2)

    crawl_site(kyas, FEEDS=json.dumps({"out.csv": options}))

    with (kyas.folder / "out.csv").open(newline="", encoding=encoding) as file:
        old, new = csv.DictReader(file, delimiter=";")
    assert (old["url"], old["Title"], old["headline"]) == (wanted[0], f"{ROOT} post 0", "")
    assert (new["url"], new["Title"], new["headline"]) == (wanted[1], "", f"{ROOT} post 1")


def test_a_pipeline_changes_and_drops_records_and_sees_each_once(project, web):
    wanted = serve(web, 3)
    web[f"{ROOT}/mark"] = "marked"
    feeds = {"whole.jsonl": {"overwrite": True}, "added.jsonl": {}}

    for _ in range(2):
        project(*SITE, FEEDS=json.dumps(feeds), ITEM_PIPELINES='{"own.Marking": 300}')

        assert sorted((project.folder / "seen.txt").read_text().split()) == wanted
        for name in feeds:
            written = sorted(rows(project, name), key=str)
            assert written == [{"url": url, "mark": "marked"} for url in wanted[1:]]


def test_the_items_of_a_spider_middleware_are_written_too(project, web):
    wanted = serve(web, 1)
    feeds = {"whole.jsonl": {"overwrite": True}, "added.jsonl": {}}

    project(*SITE, FEEDS=json.dumps(feeds), SPIDER_MIDDLEWARES='{"own.Noting": 300}')

    for name in feeds:
        assert set(urls(project, name)) >= {*wanted, f"note on {wanted[0]}"}


def test_the_options_and_storages_of_feeds_hold(project, web):
    wanted = serve(web, 3)
    lines = {"format": "jsonlines"}
    zipped = {"postprocessing": ["scrapy.extensions.postprocessing.GzipPlugin"]}
    feeds = {
        "whole/%(batch_id)d.jsonl": {"overwrite": True, "batch_item_count": 2, "fields": ["url"]},
        "added/%(batch_id)d.jsonl": {"batch_item_count": 2},
        "entries.jsonl": {"item_classes": ["kyas.items.Entry"]},
        "none.jsonl": {"item_classes": ["kyas.items.Entry"], "store_empty": False},
        "added.gz": lines | zipped,
        "added.json": {},
        "remote://remote.jsonl": lines,
        "stdout:": lines,
    }
    settings = {"FEEDS": json.dumps(feeds), "FEED_STORAGES": '{"remote": "own.Remote"}'}

    printed = [row["url"] for _ in range(2) for row in project(*SITE, **settings).rows]

    folder = project.folder
    assert sorted(printed) == urls(project, "remote.jsonl") == wanted
    for kind in ("whole", "added"):
        first, second = (urls(project, f"{kind}/{number}.jsonl") for number in (1, 2))
        assert (len(first), sorted(first + second)) == (2, wanted)
    assert list(rows(project, "whole/1.jsonl")[0]) == ["url"]
    assert rows(project, "entries.jsonl") == []
    assert not (folder / "none.jsonl").exists()
    assert len(gzip.decompress((folder / "added.gz").read_bytes()).splitlines()) == 3
    assert len(json.loads((folder / "added.json").read_text())) == 3


def test_a_feed_that_is_not_stored_fails_the_crawl(project, web):
    serve(web, 1)
    storages = '{"remote": "own.Remote"}'

    result = project.attempt(*SITE, "-O", "remote://no/folder.jsonl", FEED_STORAGES=storages)

    assert result.status == 1
    assert "error: remote://no/folder.jsonl: FileNotFoundError" in result.err
    assert "Traceback" not in result.err
