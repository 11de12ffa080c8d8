"""A site that moves to another host is in the store once."""

import pytest

from tests.support.sites import ROOT, crawl_site, posts, recorded
from tests.support.web import Reply, index, redirect

pytestmark = pytest.mark.slow

NEW = "http://renamed.test"


def at(root, count=6):
    return {url.replace(ROOT, root): html for url, html in posts(count).items()}


def serve(web, root, count=6):
    pages = at(root, count)
    web.update(pages | {f"{root}/": index(*(url.removeprefix(root) for url in pages))})


def found(kyas):
    return {hit["url"] for hit in kyas("search", "--jsonl", "post", "--limit=50").rows[0]["hits"]}


def forward(status):
    return lambda visit: redirect(f"{NEW}{visit.path}", status)


@pytest.fixture
def crawled(kyas, web):
    serve(web, ROOT)
    crawl_site(kyas)
    web.routes.clear()


@pytest.mark.usefixtures("crawled")
def test_the_same_command_follows_the_site(kyas, web):
    serve(web, NEW)
    web[f"{ROOT}/*"] = forward(301)

    for url in (ROOT, ROOT, NEW):
        assert "6 " in crawl_site(kyas, url=f"{url}/").err
        assert recorded(kyas) == found(kyas) == set(at(NEW))


@pytest.mark.usefixtures("crawled")
def test_every_old_url_may_redirect_to_the_new_front_page(kyas, web):
    serve(web, NEW)
    web[f"{ROOT}/*"] = redirect(f"{NEW}/", 301)

    crawl_site(kyas)

    assert recorded(kyas) == set(at(NEW))


def test_a_start_url_that_redirects_is_crawled_at_its_new_host(kyas, web):
    serve(web, NEW)
    web[f"{ROOT}/*"] = forward(302)

    crawl_site(kyas)

    assert recorded(kyas) == set(at(NEW))


@pytest.mark.usefixtures("crawled")
@pytest.mark.parametrize("old", [forward(301), Reply(status=404), "This domain is for sale."])
def test_a_crawl_of_the_new_host_retires_the_old_pages(kyas, web, old):
    serve(web, NEW, count=5)
    web[f"{ROOT}/*"] = old

    assert "moved here from blog.test" in crawl_site(kyas, url=f"{NEW}/").err
    assert recorded(kyas) == found(kyas) == set(at(NEW, count=5))


def test_a_move_to_another_subdomain(kyas, web):
    old, new = "http://docs.example.org", "http://help.example.org"
    serve(web, old)
    crawl_site(kyas, url=f"{old}/")
    web.routes.clear()
    serve(web, new)

    crawl_site(kyas, url=f"{new}/")

    assert recorded(kyas) == set(at(new))


@pytest.mark.usefixtures("crawled")
def test_a_copy_of_a_living_site_retires_nothing(kyas, web):
    serve(web, ROOT)
    serve(web, NEW)

    crawl_site(kyas, url=f"{NEW}/")

    assert recorded(kyas) == {*at(ROOT), *at(NEW)}


@pytest.mark.usefixtures("crawled")
def test_a_site_with_a_config_is_not_followed_to_where_that_does_not_apply(kyas, web):
    serve(web, NEW)
    web[f"{ROOT}/*"] = forward(301)
    site = kyas.write("site.yaml", f"url: {ROOT}/\nexclude: /staff")

    failed = kyas.attempt("crawl", "site", "-a", f"site={site}")

    assert failed.status == 1
    assert f"a redirect to {NEW[7:]}" in failed.err
    assert recorded(kyas) == set(at(ROOT))
    assert not web.visits("/post-0")[-1].url.startswith(NEW)
