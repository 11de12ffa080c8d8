import threading

import pytest

from kyas.documents.snapshots import SnapshotWriter
from tests.support.articles import chained, marked_up, numbered, page, pager, paragraphs, whole
from tests.support.sites import ABOUT_BEES, ROOT, crawl_site, focused
from tests.support.web import Reply, index, prose, redirect

STORY = [f"{ROOT}/news/story", f"{ROOT}/news/story?page=2", f"{ROOT}/news/story?page=3"]
CANONICAL = f'<link rel="canonical" href="{STORY[0]}">'


def texts(kyas):
    return {record["url"]: record["articleBody"] for record in kyas.export("records")}


def outcomes(kyas):
    return {row["url"]: (row["outcome"], row["same_as"]) for row in kyas.export("pages")}


def forms():
    """The addresses of each story, and all their pages."""
    endings = {
        "query": ("", "?page=2", "?page=3"),
        "folder": ("/", "/2/", "/3/"),
        "suffix": (".html", "-2.html", "-3.html"),
        "zero": ("", "?page=1", "?page=2"),
        "next": ("/", "/2/", "/3/"),
        "all": ("", "?page=2", "?page=3"),
    }
    urls = {name: [f"{ROOT}/news/{name}{end}" for end in ends] for name, ends in endings.items()}
    site = {}
    for name, addresses in urls.items():
        site |= numbered(addresses, name)
    site |= chained(urls["next"], "next")
    site |= numbered(urls["query"], "query", f'<link rel="canonical" href="{urls["query"][0]}">')
    single = f"{ROOT}/news/all?single=1"
    head = f'<link rel="canonical" href="{single}">'
    site |= numbered(urls["all"], "all", head, f'<a href="{single}">Show all</a>')
    site[single] = page(marked_up(whole("all").split("\n")), "The all", head)
    return urls, site


@pytest.mark.parametrize("step", [1, -1])
def test_an_article_is_one_record_in_any_form_and_order(kyas, web, database_url, step):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    urls, site = forms()
    web.update(site | {f"{ROOT}/": index(*[*site][::step])})

    crawl_site(kyas, CONCURRENT_REQUESTS=1)

    assert texts(kyas) == {addresses[0]: whole(name) for name, addresses in urls.items()}
    found = outcomes(kyas)
    for first, *later in urls.values():
        assert [found[url] for url in later] == [("part", first)] * 2


@pytest.mark.parametrize("step", [1, -1])
def test_an_archive_gives_the_same_records(kyas, step):
    urls, site = forms()
    for number, (url, html) in enumerate([*site.items()][::step]):
        writer = SnapshotWriter(kyas.folder / "saved" / f"{number:02}")
        writer.write(url, 200, {"content-type": "text/html"}, html.encode(), 1e9)

    kyas("crawl", "archive", "-a", "job=site-search", "-a", "path=saved")

    assert texts(kyas) == {addresses[0]: whole(name) for name, addresses in urls.items()}


def test_an_article_stays_whole_through_recrawls(kyas, web):
    site = numbered(STORY, head=CANONICAL)

    def answer(visit):
        tag = f'"{hash(site[visit.url])}"'
        if visit.headers.get("If-None-Match") == tag or visit.headers.get("if-none-match") == tag:
            return Reply(status=304)
        return Reply(site[visit.url], headers={"ETag": tag})

    web.update({f"{ROOT}/": index(STORY[0]), STORY[0]: answer})
    crawl_site(kyas)
    assert sorted(web.urls("/news/")) == STORY

    ending = prose("a new ending")
    site[STORY[2]] = site[STORY[2]].replace(paragraphs(3)[1], ending)
    edited = {STORY[0]: whole().replace(paragraphs(3)[1], ending)}
    crawl_site(kyas)
    assert texts(kyas) == edited

    web[STORY[1]] = Reply(status=503)
    crawl_site(kyas, RETRY_TIMES=0)
    assert texts(kyas) == edited

    site[STORY[0]] = page(marked_up(whole(count=2).split("\n")), "The story")
    web.update(dict.fromkeys(STORY[1:], Reply(status=404)))
    crawl_site(kyas)
    crawl_site(kyas)
    assert texts(kyas) == {STORY[0]: whole(count=2)}


def test_an_article_stays_whole_after_a_kill(kyas, web):
    site, release = numbered(STORY), threading.Event()
    web.update(site | {f"{ROOT}/": index(STORY[0])})
    web[STORY[2]] = lambda _: release.wait(30) and site[STORY[2]]

    running = kyas.start("crawl", "site", "-a", f"url={ROOT}/", CONCURRENT_REQUESTS=1)
    running.stop_when(lambda: web.urls("page=3"))
    release.set()
    assert not texts(kyas)
    crawl_site(kyas)

    assert texts(kyas) == {STORY[0]: whole()}


def test_a_focused_crawl_fetches_the_later_pages_and_writes_one_item(kyas, web):
    addresses = [*STORY, f"{STORY[0]}?page=4"]
    site = numbered(addresses)
    site[STORY[0]] = site[STORY[0]].replace("<p>", f"<p>{ABOUT_BEES}</p><p>", 1)
    site[addresses[3]] = Reply(status=404)
    web.update(site)
    job = "name: bees\ntopic: {keywords: [bee, hive, honey]}\ncrawl: {max_depth: 0}"

    rows = kyas(*focused(kyas, STORY[0], job=job), "-o", "-:jsonl").rows

    assert [(r["url"], r["text"]) for r in rows] == [(STORY[0], f"{ABOUT_BEES.strip()}\n{whole()}")]


def test_a_pager_may_lead_through_redirects(kyas, web):
    named = [f"{ROOT}/news/story/{number}" for number in (1, 2, 3)]
    real = [f"{ROOT}/news/story/", f"{named[1]}/", f"{named[2]}/"]
    web.update(dict(zip(real, numbered(named).values(), strict=True)))
    web.update({old: redirect(new, 301) for old, new in zip(named, real, strict=True)})
    web[f"{ROOT}/"] = index(named[1])

    crawl_site(kyas)

    assert texts(kyas) == {real[0]: whole()}


def test_chapters_lists_and_comments_are_no_parts(kyas, web):
    chapters = [f"{ROOT}/guide/chapter-{number}.html" for number in (1, 2, 3)]
    lists = [f"{ROOT}/topic/bees", f"{ROOT}/topic/bees?page=2"]
    comments = [f"{ROOT}/blog/post/", f"{ROOT}/blog/post/comment-page-2/"]
    site = {}
    for n, url in enumerate(chapters, 1):
        site[url] = page(marked_up(paragraphs(n)) + pager(chapters), f"Chapter {n}")
    for url in lists:
        teasers = (f'<h2><a href="/{n}">Post {n}</a></h2><p>{prose(url + n)}</p>' for n in "abc")
        site[url] = page("".join(teasers) + pager(lists), "Bees")
    for url in comments:
        site[url] = page(marked_up([*paragraphs(9), prose(url)]) + pager(comments), "Post")
    web.update(site | {f"{ROOT}/": index(*site)})

    crawl_site(kyas)

    found = outcomes(kyas)
    assert {found[url][0] for url in site} == {"read"}
    assert sorted(url for url in web.urls() if url in site) == sorted(site)
