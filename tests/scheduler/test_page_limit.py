import pytest

from tests.support.sites import ROOT, crawl_site, focused, pages, posts
from tests.support.web import Reply, article, index, redirect, text


@pytest.mark.slow
@pytest.mark.parametrize("delay", [0, 0.5])
def test_with_more_hosts_than_the_limit_each_run_fetches_that_many_pages(kyas, web, delay):
    homes = [f"http://h{n}.test/" for n in range(60)]
    web.update({url: article(url) for url in homes})

    for fetched in (10, 20):
        kyas(*focused(kyas, *homes), CLOSESPIDER_PAGECOUNT=10, DOWNLOAD_DELAY=delay)
        assert len(set(web.urls())) == len(web.urls()) == len(pages(kyas)) == fetched
        assert len(web.visits("robots.txt")) == fetched


def test_sitemaps_redirects_and_failures_are_no_pages(kyas, web):
    maps = [f"{ROOT}/map{n}.xml" for n in range(5)]
    web[f"{ROOT}/robots.txt"] = text("".join(f"Sitemap: {url}\n" for url in maps))
    web.update(dict.fromkeys(maps, Reply("<urlset></urlset>", content_type="application/xml")))
    moved = {url.replace("/blog/post", "/old"): redirect(url) for url in posts(8)}
    web.update(posts(8) | moved | {f"{ROOT}/": index("/gone", *moved)})

    result = crawl_site(kyas, CLOSESPIDER_PAGECOUNT=4)

    assert len(web.visits("/post-")) == 3
    assert "4 fetched" in result.err


def test_a_limited_crawl_that_gets_no_page_fails(kyas, web):
    result = kyas.attempt(*focused(kyas, *posts(5)), CLOSESPIDER_PAGECOUNT=2)

    assert result.status == 1
    assert "no page could be fetched" in result.err
