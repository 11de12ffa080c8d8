import pytest

from tests.support.sites import BEES, ROOT, crawl_site, focused, pages, posts, recorded
from tests.support.web import HANG_UP, Reply, article, index, redirect, text

ROBOTS = f"{ROOT}/robots.txt"
SPY = """\
from scrapy import signals

from kyas.crawler.internals import sitemaps_in
from kyas.middlewares.responses import document_of


class Spy:
    @classmethod
    def from_crawler(cls, crawler):
        spy = cls()
        crawler.signals.connect(spy.parsed, signals.robots_parsed)
        return spy

    def parsed(self, robotparser):
        print("sitemaps:", *sitemaps_in(robotparser))

    def process_response(self, request, response):
        print(response.url, "/wp-admin" in document_of(response).robots_txt)
        return response
"""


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


@pytest.mark.slow
def test_another_run_and_job_obeys_the_stored_file_with_its_delay(kyas, web, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    web.update(posts(4) | {ROBOTS: text("User-agent: *\nCrawl-delay: 0.5\nDisallow: /no")})
    first, *others = posts(4)

    kyas(*focused(kyas, first, "http://bare.test/1"))
    wasps = BEES.replace("name: bees", "name: wasps")
    kyas(*focused(kyas, f"{ROOT}/no", *others, "http://bare.test/2", job=wasps))

    assert len(web.visits("robots.txt")) == 2
    assert not web.visits("/no")
    visits = web.visits("/post-")
    assert visits[-1].time - visits[1].time > 0.5


@pytest.mark.slow
def test_a_resumed_site_crawl_has_sitemaps_and_platform_from_the_stored_file(kyas, web):
    kyas.write("spy.py", SPY)
    web[ROBOTS] = text(f"User-agent: *\nDisallow: /wp-admin\nSitemap: {ROOT}/map.xml")
    web.update(posts(2) | {f"{ROOT}/": index(*posts(2))})
    crawl_site(kyas, CLOSESPIDER_PAGECOUNT=1)

    result = crawl_site(kyas, DOWNLOADER_MIDDLEWARES='{"spy.Spy": 50}')

    assert len(web.visits(ROBOTS)) == 1
    assert f"sitemaps: {ROOT}/map.xml" in result.out
    assert result.out.count(f"{ROOT}/blog/post-1 True") == 1


@pytest.mark.slow
def test_a_new_round_of_a_site_asks_again(kyas, web):
    web.update(posts(2) | {f"{ROOT}/": index(*posts(2)), ROBOTS: text("")})
    crawl_site(kyas)
    web.log.clear()

    web[ROBOTS] = text("User-agent: *\nDisallow: /blog/post-1")
    crawl_site(kyas)

    assert web.urls("/post-") == [f"{ROOT}/blog/post-0"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "bad_day",
    [text("User-agent: *\nDisallow: /blog"), Reply("<h1>Back soon</h1>"), Reply(status=403)],
    ids=["forbids all", "notice", "bot check"],
)
def test_the_answer_of_a_bad_day_does_not_bind_the_next_run(kyas, web, bad_day):
    web.update(posts(3) | {ROBOTS: bad_day})
    first, *others = posts(3)
    kyas.attempt(*focused(kyas, first))
    web.log.clear()

    web[ROBOTS] = text("User-agent: *\nDisallow: /blog/post-2")
    kyas(*focused(kyas, *others))

    assert web.urls() == [f"{ROOT}/blog/post-1"]
