from zlib import crc32

import pytest

from kyas.scheduler.rounds import MAX_FAILURES
from tests.support.sites import NOTES, ROOT, crawl_site, posts, recorded
from tests.support.web import Reply, article, index, redirect


def with_etag(html):
    tag = f'"{crc32(html.encode())}"'
    return lambda visit: Reply(
        html, 304 if visit.headers.get("if-none-match") == tag else 200, {"ETag": tag}
    )


def with_date(html, date="Mon, 02 Jan 2023 10:00:00 GMT"):
    return lambda visit: Reply(
        html,
        304 if visit.headers.get("if-modified-since") == date else 200,
        {"Last-Modified": date},
    )


def recrawl(kyas, web, *arguments):
    web.log.clear()
    return crawl_site(kyas, *arguments)


@pytest.mark.slow
def test_revalidates_and_processes_only_what_changed(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    web[f"{ROOT}/"] = with_etag(index("/blog/dated"))
    web[f"{ROOT}/blog/dated"] = with_date(article("Dated", "/blog/plain", "/blog/edited"))
    web[f"{ROOT}/blog/plain"] = lambda visit: article("Plain", head=f"<!-- {visit.time} -->")
    web[f"{ROOT}/blog/edited"] = with_etag(article("Edited"))
    crawl_site(kyas)

    web[f"{ROOT}/blog/edited"] = with_etag(article("Edited", "/blog/new", text="It has moved on."))
    web[f"{ROOT}/blog/new"] = article("New")
    result = recrawl(kyas, web)

    assert [web.visits(url)[0].status for url in (f"{ROOT}/", "/dated")] == [304, 304]
    assert "2 records" in result.err
    assert "3 unchanged" in result.err
    records = {record["headline"]: record for record in kyas.export("records")}
    assert set(records) == {"Dated", "Plain", "Edited", "New"}
    assert "It has moved on." in records["Edited"]["articleBody"]


@pytest.mark.slow
def test_a_page_behind_a_round_trip_for_a_cookie_is_kept(kyas, web):
    page = f"{ROOT}/blog/gated"
    web[page] = lambda visit: article("Gated") if "cookie" in visit.headers else redirect("/in")
    web[f"{ROOT}/in"] = redirect(page, **{"Set-Cookie": "seen=1"})
    web[f"{ROOT}/sitemap.xml"] = redirect("/start")
    web[f"{ROOT}/start"] = index(page)
    web[f"{ROOT}/"] = index("/start")

    for _ in range(2):
        crawl_site(kyas, CONCURRENT_REQUESTS=1)
        assert recorded(kyas) == {page}


@pytest.mark.slow
def test_a_record_is_retired_with_its_page_but_not_by_a_failure(kyas, web):
    names = ("gone", "noindex", "moved", "excluded", "failing")
    web.update({f"{ROOT}/blog/{name}": article(name) for name in names})
    web[f"{ROOT}/"] = index(*(f"/blog/{name}" for name in names))
    crawl_site(kyas)

    web[f"{ROOT}/blog/gone"] = Reply(status=410)
    web[f"{ROOT}/blog/noindex"] = Reply(article("noindex"), headers={"X-Robots-Tag": "noindex"})
    web[f"{ROOT}/blog/moved"] = redirect("/blog/here", 301)
    web[f"{ROOT}/blog/here"] = article("moved")
    web[f"{ROOT}/blog/failing"] = Reply(status=500)
    site = kyas.write("site.yaml", f"url: {ROOT}/\nexclude: /excluded")
    kyas("crawl", "site", "-a", f"site={site}")

    assert recorded(kyas) == {f"{ROOT}/blog/here", f"{ROOT}/blog/failing"}

    crawl_site(kyas)
    assert f"{ROOT}/blog/excluded" in recorded(kyas)


@pytest.mark.slow
def test_every_page_of_a_quiet_site_is_revalidated(kyas, web):
    site = posts(70)
    web.update({url: with_etag(html) for url, html in site.items()} | {f"{ROOT}/": index(*site)})
    crawl_site(kyas)

    web[f"{ROOT}/blog/post-68"] = with_etag(article(f"{ROOT} post 68", text="A zeppelin landed."))
    web[f"{ROOT}/blog/post-69"] = redirect("/blog/post-1")
    result = recrawl(kyas, web)

    assert len(web.visits("/post-")) == 70
    assert "70 fetched" in result.err
    assert "71 URLs: 1 new or changed, 69 unchanged, 1 redirected" in result.err
    assert "zeppelin" in str(kyas.export("records"))


@pytest.mark.slow
def test_a_value_beside_the_main_content_is_kept_current(kyas, web):
    job = kyas.write("job.yaml", f"{NOTES}      price: {{css: nav b}}\n")
    for price in ("49", "44"):
        web[f"{ROOT}/"] = article("Kettle").replace("<nav>", f"<nav><b>{price}</b>")
        crawl_site(kyas, "-a", f"job={job}")

        assert [record["price"] for record in kyas.export("records")] == [price]


@pytest.mark.slow
def test_a_job_without_recrawls_says_so_and_is_overruled_by_full(kyas, web):
    web[f"{ROOT}/"] = with_etag(article("Home"))
    job = f"job={kyas.write('job.yaml', f'{NOTES}crawl: {{recrawl: never}}')}"
    crawl_site(kyas, "-a", job)

    assert "-a full=1 does" in recrawl(kyas, web, "-a", job).err
    assert not web.log
    recrawl(kyas, web, "-a", job, "-a", "full=1")
    assert [visit.status for visit in web.log if visit.url == f"{ROOT}/"] == [200]


@pytest.mark.slow
def test_a_page_with_a_record_is_asked_for_however_often_it_has_failed(kyas, web):
    page = f"{ROOT}/blog/a"
    web.update({f"{ROOT}/": with_etag(index(page)), page: article("A")})
    crawl_site(kyas)
    web[page] = Reply(status=403)
    for _ in range(MAX_FAILURES):
        crawl_site(kyas)

    web[page] = article("A", text="It is back.")
    crawl_site(kyas)

    assert "It is back." in str(kyas.export("records"))


@pytest.mark.slow
def test_a_job_may_ask_for_sampling(kyas, web):
    job = ("-a", f"job={kyas.write('job.yaml', f'{NOTES}crawl: {{recrawl: sampled}}')}")
    site = posts(90)
    last = f"{ROOT}/blog/post-89"

    def dated(day):
        entry = f"<url><loc>{last}</loc><lastmod>{day}</lastmod></url>"
        web[f"{ROOT}/sitemap.xml"] = f"<urlset>{entry}</urlset>"

    web.update({url: with_etag(html) for url, html in site.items()} | {f"{ROOT}/": index(*site)})
    dated("2020-01-01")
    crawl_site(kyas, *job)

    dated("2020-02-02")
    web.update({f"{ROOT}/": index(*site, "/blog/new"), f"{ROOT}/blog/new": article("New")})
    assert "92 URLs" in recrawl(kyas, web, *job).err
    assert 50 <= len(web.visits("/post-")) < 70
    assert web.visits(last)
    assert len(recorded(kyas)) == 91

    recrawl(kyas, web, *job, "-a", "full=1")
    assert [visit.status for visit in web.visits("/post-")] == [200] * 90

    web.update({url: with_etag(article(f"{url} anew")) for url in list(site)[60:]})
    assert "92 URLs" in recrawl(kyas, web, *job).err
    assert len(web.visits("/post-")) == 90


@pytest.mark.slow
def test_snapshots_give_the_same_records_without_the_network(kyas, web):
    web.update(posts(3) | {f"{ROOT}/": index(*posts(3))})
    crawl_site(kyas, KYAS_SNAPSHOTS_ENABLED=1)
    web[f"{ROOT}/blog/post-0"] = Reply(status=404)
    web[f"{ROOT}/blog/post-1"] = article("Rewritten")
    crawl_site(kyas, KYAS_SNAPSHOTS_ENABLED=1)
    crawled = kyas.export("records")
    web.log.clear()

    kyas.environment["KYAS_HOME"] = "again"
    kyas("crawl", "archive", "-a", "job=site-search", "-a", "path=.kyas/snapshots/site-search")

    assert sorted(kyas.export("records"), key=str) == sorted(crawled, key=str)
    assert len(crawled) == 2
    assert not web.log


@pytest.mark.slow
def test_without_the_middleware_no_request_is_conditional(kyas, web):
    web[f"{ROOT}/"] = with_etag(article("Home"))
    crawl_site(kyas)

    recrawl(kyas, web, "-s", "KYAS_RECRAWL_ENABLED=0")

    [visit] = [visit for visit in web.log if visit.url == f"{ROOT}/"]
    assert (visit.status, visit.headers.get("if-none-match")) == (200, None)
    assert recorded(kyas) == {f"{ROOT}/"}
