import gzip
import json

import pytest

from tests.support.sites import ROOT, crawl_site, pages, posts, recorded
from tests.support.web import Reply, article, index, redirect, text


def sitemap(urls, root="urlset", entry="url"):
    entries = "".join(f"<{entry}><loc>{url}</loc></{entry}>" for url in urls)
    return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'


def test_stays_on_its_site_and_leaves_files_alone(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    wanted = posts(2) | posts(1, "http://www.blog.test")
    others = ["http://other.test/", "http://shop.blog.test/", "/book.pdf", "/photo.JPG"]
    web.update(wanted | {f"{ROOT}/": index(*wanted, *others)})

    crawl_site(kyas)

    assert recorded(kyas) == set(wanted)
    assert set(web.urls()) == {*wanted, f"{ROOT}/", f"{ROOT}/sitemap.xml"}


def test_finds_pages_through_every_kind_of_sitemap_and_feed(kyas, web):
    found = {stem: posts(1, stem=stem) for stem in ("gz", "txt", "rss", "atom", "usual", "cut")}
    url = {stem: next(iter(page)) for stem, page in found.items()}
    parts = [f"{ROOT}/map?part={name}" for name in ("gz", "cut", "missing")]
    feeds = (
        '<link rel="alternate" type="application/rss+xml" href="/rss">'
        '<link rel="alternate" type="application/atom+xml" href="/atom">'
    )
    for page in found.values():
        web.update(page)
    web.update(
        {
            f"{ROOT}/robots.txt": text(f"Sitemap: /maps\nsitemap: {ROOT}/list.txt"),
            f"{ROOT}/": index(head=feeds),
            f"{ROOT}/maps": sitemap([*parts, f"{ROOT}/maps"], "sitemapindex", "sitemap"),
            parts[0]: Reply(gzip.compress(sitemap([url["gz"]]).encode())),
            parts[1]: sitemap([url["cut"], f"{ROOT}/lost"])[:-30],
            f"{ROOT}/list.txt": text(f"{url['txt']}\nhttp://other.test/\nnot a URL"),
            f"{ROOT}/sitemap.xml": sitemap([url["usual"]]),
            f"{ROOT}/rss": f"<rss><channel><item><link>{url['rss']}</link></item></channel></rss>",
            f"{ROOT}/atom": '<feed xmlns="http://www.w3.org/2005/Atom">'
            f'<entry><link href="{url["atom"]}"/></entry></feed>',
        }
    )

    crawl_site(kyas)

    assert recorded(kyas) == set(url.values())
    assert not web.visits("other.test")


def test_each_page_is_fetched_once_however_it_is_spelt(kyas, web):
    spellings = [
        "/blog/a",
        "/blog/./a#top",
        "HTTP://BLOG.TEST:80/blog/%61",
        "/blog/a?utm_source=mail&fbclid=1",
        "/blog/a;jsessionid=0123456789ABCDEF0123456789ABCDEF",
        "/blog/a?PHPSESSID=0123456789abcdef0123456789abcdef",
        "/old",
    ]
    web.update({f"{ROOT}/": index(*spellings), f"{ROOT}/blog/a": article("A")})
    web[f"{ROOT}/old"] = redirect("/blog/a", 301)

    crawl_site(kyas)

    assert web.urls("/blog/") == [f"{ROOT}/blog/a"]


def test_copies_give_one_record_and_a_false_canonical_loses_nothing(kyas, web):
    def canonical(title, href):
        return article(title, head=f'<link rel="canonical" href="{href}">')

    site = {
        "/blog/a": article("A"),
        "/blog/a-again": article("A"),
        "/blog/b-print": canonical("B", "/blog/b"),
        "/blog/c": canonical("C", "/"),
        "/blog/d": canonical("D", "/blog/nowhere"),
    }
    web.update({ROOT + path: page for path, page in site.items()})
    web.update({f"{ROOT}/": index(*site), f"{ROOT}/blog/b": canonical("B", "/blog/b")})

    crawl_site(kyas, CONCURRENT_REQUESTS=1)

    assert recorded(kyas) == {f"{ROOT}/blog/{name}" for name in "abcd"}
    assert pages(kyas)["/blog/a-again"]["same_as"] == f"{ROOT}/blog/a"


def test_obeys_what_a_page_says_to_robots(kyas, web):
    def meta(name, content):
        return f'<meta name="{name}" content="{content}">'

    site = {
        "noindex": article("1", "/blog/followed", head=meta("robots", "noindex")),
        "header": Reply(article("2", "/no"), headers={"X-Robots-Tag": "noindex, nofollow"}),
        "for-us": article("3", "/no", head=meta("kyas", "none")),
        "for-others": Reply(article("4"), headers={"X-Robots-Tag": "otherbot: noindex"}),
        "nofollow": article("5", "/no", head=meta("robots", "nofollow")),
        "rel": article("6", text='<a rel="ugc nofollow" href="/no">An advert</a>'),
    }
    web.update({f"{ROOT}/blog/{name}": page for name, page in site.items()})
    web[f"{ROOT}/"] = index(*(f"/blog/{name}" for name in site))
    web[f"{ROOT}/blog/followed"] = article("7")

    crawl_site(kyas)

    kept = ("followed", "for-others", "nofollow", "rel")
    assert recorded(kyas) == {f"{ROOT}/blog/{name}" for name in kept}
    assert not web.visits(".test/no")


def test_a_bad_page_costs_only_itself_and_has_its_reason(kyas, web):
    bomb = Reply(gzip.compress(b" " * 3_000_000), headers={"Content-Encoding": "gzip"})
    bad = {
        "/gone": Reply(status=404),
        "/private": Reply(status=403),
        "/broken": Reply(status=500),
        "/huge": Reply(iter([b" " * 100_000] * 30)),
        "/bomb": bomb,
        "/garbled": Reply(b"not gzip", headers={"Content-Encoding": "gzip"}),
        "/binary": Reply(bytes(range(256)) * 9, content_type="application/octet-stream"),
        "/to-file": redirect("file:///notes.txt"),
        "/loop": redirect("/loop"),
    }
    good = posts(1) | {f"{ROOT}/blog/nul": article("Nul", "http://[", text="a\0b <b><i></b>")}
    web.update(good | {ROOT + path: reply for path, reply in bad.items()})
    web[f"{ROOT}/"] = index(*bad, *good)

    result = crawl_site(kyas, DOWNLOAD_MAXSIZE=1_000_000)

    assert recorded(kyas) == set(good)
    reasons = {path: page["reason"] for path, page in pages(kyas).items()}
    assert all(reasons[path] for path in bad)
    assert reasons["/huge"] == reasons["/bomb"] == "larger than DOWNLOAD_MAXSIZE"
    assert [len(web.visits(path)) for path in ("/gone", "/private", "/broken")] == [1, 1, 3]
    assert "1 gone" in result.err


def test_gives_up_a_trap_but_not_the_pages_of_a_list(kyas, web):
    wanted = posts(12)

    def facets(visit):
        query = visit.url.partition("?")[2]
        return index(*(f"/shop?{query}&{name}={len(web.log)}" for name in ("size", "colour")))

    def listing(visit):
        n = int(visit.query["page"])
        return index(f"/blog/post-{n}", f"/list?page={min(n + 1, 11)}")

    web.update(wanted | {f"{ROOT}/shop": facets, f"{ROOT}/list": listing})
    web[f"{ROOT}/docs/*"] = lambda visit: article(visit.path, "more/")
    web[f"{ROOT}/"] = index("/shop?sort=1", "/list?page=0", "/docs/")

    crawl_site(kyas)

    assert set(wanted) <= recorded(kyas)
    assert len(web.visits("/shop")) <= 200
    assert len(web.visits("/docs")) < 10


def test_a_feed_holds_finished_records_only(kyas, web):
    web.update(posts(2) | {f"{ROOT}/": index(*posts(2))})

    crawl_site(kyas, "-O", "out.json")

    written = json.loads((kyas.folder / "out.json").read_text())
    assert sorted(written, key=str) == sorted(kyas.export("records"), key=str)
    assert len(written) == 2


def test_a_site_that_gives_no_page_fails_the_run(kyas):
    result = kyas.attempt("crawl", "site", "-a", f"url={ROOT}/")

    assert result.status == 1
    assert f"error: no page could be fetched ({ROOT}/: HTTP 404)" in result.err


@pytest.mark.slow
def test_a_site_is_not_crawled_with_another_scheduler(kyas, web):
    message = kyas.refusal("crawl", "site", "-a", "url=http://blog.test/", KYAS_SCHEDULER_ENABLED=0)
    assert "KYAS_SCHEDULER_ENABLED" in message
    assert not web.log
