"""A site's bad day changes nothing, and what its owner means goes through."""

import signal
import time

import pytest

from kyas.store import Store
from kyas.store.stale import UNREAD
from kyas.store.tables.crawl import urls
from tests.support import cms, faults
from tests.support.dashboard import dashboard, words
from tests.support.sites import NOTES, ROOT, crawl_site, focused, posts, recorded
from tests.support.web import Reply, article, index, prose, redirect, text

pytestmark = pytest.mark.slow

CRAWL = ("crawl", "site", "-a", f"url={ROOT}/")
NOINDEX = '<meta name="robots" content="noindex">'
APOLOGY = "We are moving to new servers, and expect to be back before the evening. " * 4


def notice(head="", reference=lambda: ""):
    return lambda _: (
        f'<head><title>Back soon</title><meta property="og:type" content="article">{head}</head>'
        f'<h1>Back soon</h1><p>{APOLOGY} {reference()}</p><a href="/status">Status</a>'
    )


def elsewhere(visit):
    return notice()(visit) if visit.path == "/sorry" else redirect("/sorry")


OUTAGES = {
    "notice": {"*": notice()},
    "notice with a reference": {"*": notice(reference=lambda: f"Ray {time.monotonic_ns():x}.")},
    "notice with noindex": {"*": notice(NOINDEX)},
    "not found": {},
    "robots.txt": {f"{ROOT}/robots.txt": text("User-agent: *\nDisallow: /")},
    "redirect to a notice": {"*": elsewhere},
    "redirect to a status site": {f"{ROOT}/*": redirect("http://status.test/"), "*": notice()},
    "redirect to a parked domain": {
        f"{ROOT}/*": redirect("http://parked.test/", 301),
        "*": lambda visit: article(f"For sale {visit.path[::-1]}", "/ads", "/offers"),
    },
    "other text on each page": {"*": lambda visit: article(f"Casino {visit.url[::-1]}")},
}


def serve(web, routes):
    web.routes.clear()
    web.update(routes)


def blog(count=12, root=ROOT):
    pages = posts(count)
    pages = {url.replace(ROOT, root): html for url, html in pages.items()}
    return pages | {f"{root}/": index(*pages)}


def results(kyas):
    return kyas.export("records"), kyas("search", "--jsonl", "post", "--limit=50").rows[0]["total"]


@pytest.mark.parametrize("outage", OUTAGES)
def test_an_outage_changes_nothing_and_fails_the_run(kyas, web, outage):
    serve(web, blog())
    crawl_site(kyas)
    before = results(kyas)

    serve(web, OUTAGES[outage])
    failed = kyas.attempt(*CRAWL)

    assert failed.status == 1
    assert "as in an outage" in failed.err.splitlines()[-1]
    assert "kyas holds --release blog.test" in kyas("status").out
    assert results(kyas) == before

    serve(web, blog() | {f"{ROOT}/sorry": notice()})
    assert "Held" not in crawl_site(kyas).err
    assert results(kyas) == before


@pytest.mark.parametrize("outage", ["notice", "not found", "robots.txt"])
def test_entries_stay_at_the_library(kyas, web, outage):
    library = cms.StandIn(web)
    own = dict(web.routes)
    kyas.environment |= {
        "KYAS_PUBLISHER": "pdbi",
        "KYAS_PUBLISHER_URL": library.url,
        "KYAS_PUBLISHER_KEY": cms.KEY,
        "KYAS_PUBLISHER_OPTIONS": kyas.write("pdbi.yaml", "delay: 0\n"),
        "KYAS_MODE": "live",
        "KYAS_ALLOW_EMPTY_BASELINE": "1",
    }
    dances = {f"{ROOT}/{n}": html for n, html in enumerate(faults.dances(6, 0).values())}
    web.update(dances | {f"{ROOT}/": index(*dances)})
    crawl_site(kyas, "-a", "job=pdbi")
    entries = kyas.export("entries")
    assert entries

    serve(web, own | OUTAGES[outage])
    web.log.clear()
    assert kyas.attempt(*CRAWL, "-a", "job=pdbi", "-a", "full=1").status == 1

    assert kyas.export("entries") == entries
    assert not web.visits(library.url)


def test_a_store_without_sketches_tells_a_notice_from_its_pages(kyas, web):
    def crawl_anew():
        with Store(kyas.home) as store:
            unknown = urls.update().where(urls.c.content_hash.is_not(None))
            store.write(lambda db: db.execute(unknown.values(sketch=None, content_hash=UNREAD)))
        return kyas.attempt(*CRAWL)

    alike = {
        url: article(f"Teapot {'ABC'[n]}", text=prose(0, 80)) for n, url in enumerate(posts(3))
    }
    serve(web, alike | {f"{ROOT}/": index(*alike)})
    crawl_site(kyas)

    assert "Held" not in crawl_anew().err
    serve(web, OUTAGES["notice"])
    assert crawl_anew().status == 1
    assert recorded(kyas) == set(alike)


def test_replayed_snapshots_pass_over_an_outage(kyas, web):
    for routes in (blog(), OUTAGES["notice"], blog(), OUTAGES["not found"]):
        serve(web, routes)
        kyas.attempt(*CRAWL, KYAS_SNAPSHOTS_ENABLED=1)
    kyas.environment["KYAS_HOME"] = "again"

    kyas.attempt("crawl", "archive", "-a", "job=site-search", "-a", "path=.kyas/snapshots")

    assert {record["headline"] for record in kyas.export("records")} == {
        f"{ROOT} post {n}" for n in range(12)
    }


def test_a_release_applies_the_change(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    serve(web, blog())
    crawl_site(kyas)
    rewritten = {url: article(f"Casino {url[::-1]}") for url in list(posts(12))[:8]}
    serve(web, rewritten | {f"{ROOT}/": blog()[f"{ROOT}/"]})
    kyas.attempt(*CRAWL)
    assert "12 pages of blog.test (other text: 8; HTTP 404: 4)" in kyas("holds").out
    assert len(kyas("holds", "--jsonl").rows) == 12
    assert "did you mean" in kyas.refusal("holds", "--release", "blog.tset")
    web.log.clear()

    assert "Released 12 pages of blog.test" in kyas("holds", "--release", f"{ROOT}/").err

    assert recorded(kyas) == set(rewritten)
    assert kyas("search", "--jsonl", "casino").rows[0]["total"] == 8
    assert "Nothing is held" in kyas("holds").err
    assert not web.log


def test_the_dashboard_shows_a_hold_and_releases_it(kyas, web):
    serve(web, blog())
    crawl_site(kyas)
    serve(web, {})
    kyas.attempt(*CRAWL)

    with Store(kyas.home) as store, dashboard(store) as client:
        [form] = client.page("/").xpath("//*[@id='holds']//form")
        assert "HTTP 40413" in words(form)
        client.post(form.action, data=dict(form.fields))
        assert client.json("/api/jobs/site-search/holds") == []
        assert client.delete("/api/jobs/site-search/holds/blog.test").status_code == 404
    assert results(kyas) == ([], 0)


def test_a_change_that_is_seen_again_days_later_goes_through(kyas, web):
    serve(web, blog())
    crawl_site(kyas)
    serve(web, {f"{ROOT}/": blog()[f"{ROOT}/"]})
    days = {"KYAS_HOLD_DAYS": 1e-6}

    assert kyas.attempt(*CRAWL, **days).status == 1
    kyas("work", **days)  # time alone confirms nothing
    assert kyas.attempt(*CRAWL).status == 1
    assert len(recorded(kyas)) == 12

    crawl_site(kyas, **days)
    assert not recorded(kyas)


def test_an_interrupted_run_leaves_no_loss_behind(kyas, web):
    serve(web, blog(30))
    crawl_site(kyas)
    serve(web, {})
    for how in (signal.SIGKILL, signal.SIGINT):
        web.log.clear()
        run = kyas.start(*CRAWL, DOWNLOAD_DELAY=0.2)
        stopped = run.stop_when(lambda: len(web.visits("/post-")) >= 2, how)
    assert "until the end of the crawl" in stopped.err
    kyas("work")

    serve(web, blog(30))
    crawl_site(kyas)

    assert len(recorded(kyas)) == 30


def test_a_notice_in_the_sites_own_template_is_held_and_a_new_template_is_not(kyas, web):
    def page(title, own, shared):
        return f'<meta property="og:type" content="article"><h1>{title}</h1><p>{own}<p>{shared}'

    def serve_with(shared):
        pages = {url: page(f"Post {url[-1]}", prose(url), shared) for url in posts(3)}
        serve(web, pages | {f"{ROOT}/": index(*pages)})

    serve_with(prose("terms", 8))
    crawl_site(kyas)
    before = results(kyas)
    serve(web, {"*": lambda visit: page("Sorry", f"{visit.url} is down.", prose("terms", 8))})

    assert kyas.attempt(*CRAWL).status == 1
    assert results(kyas) == before
    serve_with(prose("new terms", 8))
    assert "Held" not in crawl_site(kyas).err


def test_another_outage_does_not_confirm_the_first(kyas, web):
    serve(web, blog())
    crawl_site(kyas)
    before = results(kyas)

    for page in (notice(), article("Checking your browser")):
        serve(web, {"*": page})
        assert kyas.attempt(*CRAWL, KYAS_HOLD_DAYS=1e-6).status == 1
    assert results(kyas) == before


def test_a_few_bot_checks_are_held_without_failing_the_run(kyas, web):
    serve(web, blog())
    crawl_site(kyas)
    before = results(kyas)
    web.update(dict.fromkeys(list(posts(12))[-2:], notice()))

    assert "the same notice: 2" in crawl_site(kyas).err
    assert results(kyas) == before


def test_a_redesign_that_breaks_the_selectors_is_held_until_they_are_mended(kyas, web):
    def job(selector):
        price = f"      price: {{css: '{selector}', required: true}}\n"
        return "-a", f"job={kyas.write('job.yaml', NOTES + price)}"

    def shop(tag):
        pages = {url: article(url, text=f"<{tag}>Nine {tag}</{tag}>") for url in posts(6)}
        serve(web, pages | {f"{ROOT}/": index(*pages)})

    shop("b")
    crawl_site(kyas, *job("b"))
    shop("i")

    assert "no record: 6" in kyas.attempt(*CRAWL, *job("b")).err
    assert {record["price"] for record in kyas.export("records")} == {"Nine b"}
    assert "Held" not in crawl_site(kyas, *job("i")).err
    assert {record["price"] for record in kyas.export("records")} == {"Nine i"}


def test_hosts_with_one_page_each_are_judged_together(kyas, web):
    pages = {f"http://h{n}.test/": article(f"Page {n}") for n in range(8)}
    crawl = focused(kyas, *pages, job=f"{NOTES}crawl: {{recrawl: conditional}}")
    serve(web, pages)
    kyas(*crawl)

    serve(web, {})
    assert kyas.attempt(*crawl).status == 1
    assert recorded(kyas) == set(pages)

    del pages["http://h0.test/"]
    serve(web, pages)
    kyas(*crawl)
    assert recorded(kyas) == set(pages)


@pytest.mark.parametrize("wish", ["noindex", "robots.txt", "410", "site config"])
def test_the_owner_may_take_out_most_of_a_site(kyas, web, wish):
    folder = posts(12, stem="staff")
    serve(web, posts(2) | folder | {f"{ROOT}/": index(*folder, *posts(2))})
    crawl_site(kyas)

    web.update(
        {
            "noindex": {
                u: html.replace("</head>", f"{NOINDEX}</head>") for u, html in folder.items()
            },
            "robots.txt": {f"{ROOT}/robots.txt": text("User-agent: *\nDisallow: /blog/staff")},
            "410": dict.fromkeys(folder, Reply(status=410)),
        }.get(wish, {})
    )
    if wish == "site config":
        kyas.environment["KYAS_SITES"] = kyas.write("site.yaml", f"url: {ROOT}/\nexclude: staff")
    crawl_site(kyas)

    assert recorded(kyas) == set(posts(2))
    assert kyas("search", "--jsonl", "staff").rows[0]["total"] == 0


@pytest.mark.parametrize("redirects", [True, False])
def test_pages_that_move_within_their_site_are_not_held(kyas, web, redirects):
    serve(web, blog())
    crawl_site(kyas)
    moved = {url.replace("/blog/", "/news/"): html for url, html in posts(12).items()}
    serve(web, moved | {f"{ROOT}/": index(*moved)})
    if redirects:
        web[f"{ROOT}/blog/*"] = lambda visit: redirect(visit.path.replace("/blog/", "/news/"))

    assert "Held" not in crawl_site(kyas).err
    assert recorded(kyas) == set(moved)
