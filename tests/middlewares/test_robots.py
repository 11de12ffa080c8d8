import pytest

from tests.support.sites import ROOT, crawl_site, focused, pages, posts, recorded
from tests.support.web import HANG_UP, Reply, article, index, redirect, text

ROBOTS = f"{ROOT}/robots.txt"


def test_binds_seeds_links_and_every_hop_of_a_redirect(kyas, web):
    web[ROBOTS] = redirect("/rules", 301)
    web[f"{ROOT}/rules"] = text(
        "\ufeffUser-agent: *\nDisallow: /\n\nUser-agent: KYAS\nDisallow: /no\nAllow: /no/yes$",
        delay=0.3,
    )
    web["http://other.test/robots.txt"] = text("User-agent: *\nDisallow: /*.html")
    web[f"{ROOT}/"] = index("/no/link", "/no/yes", "/hop")
    web[f"{ROOT}/hop"] = redirect("http://other.test/hop")
    web["http://other.test/hop"] = redirect("/secret.html")

    kyas(*focused(kyas, f"{ROOT}/no/seed", f"{ROOT}/", f"{ROOT}/no/other-seed"))

    assert web.urls("/no") == [f"{ROOT}/no/yes"]
    assert pages(kyas)["http://other.test/secret.html"]["reason"] == "forbidden by robots.txt"
    assert not web.visits("secret")
    assert len(web.visits(ROBOTS)) == 1


def test_a_client_error_allows_everything(kyas, web):
    hosts = {f"http://s{status}.test": status for status in (401, 403, 404, 410)}
    for host, status in hosts.items():
        web[f"{host}/robots.txt"] = text("User-agent: *\nDisallow: /", status=status)
        web[f"{host}/"] = article(host)

    kyas(*focused(kyas, *hosts))

    assert len(web.visits()) == 4


@pytest.mark.slow
@pytest.mark.parametrize("failure", [Reply(status=500), HANG_UP], ids=["5xx", "silence"])
def test_unknown_rules_pause_the_host_and_keep_its_urls(kyas, web, failure):
    web.update({ROBOTS: failure, f"{ROOT}/": article("Held"), "http://up.test/": article("Up")})
    command = focused(kyas, f"{ROOT}/", "http://up.test/")

    result = kyas(*command, KYAS_MAX_WAIT=0.5)
    assert web.urls() == ["http://up.test/"]
    assert "only paused hosts remain" in result.err
    assert "with its URLs kept: blog.test (robots.txt: " in result.err

    web[ROBOTS] = text("")
    kyas(*command)
    assert web.urls() == ["http://up.test/", f"{ROOT}/"]


def test_crawl_delay_spaces_the_requests(kyas, web):
    web.update(posts(3) | {f"{ROOT}/": index(*posts(3))})
    web[ROBOTS] = text("User-agent: *\nCrawl-delay: 0.5")

    crawl_site(kyas, CONCURRENT_REQUESTS_PER_DOMAIN=8)

    assert recorded(kyas) == set(posts(3))
    # Against the first request, since a busy server may note any one request late.
    visits = web.visits()
    assert visits[-1].time - visits[0].time > 0.5 * (len(visits) - 2)
