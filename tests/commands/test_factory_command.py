import signal

import pytest

from kyas.config import Config
from kyas.factory import Factory
from kyas.store import Store
from tests.support.company import ROOT, folder, page, run_step, site, sitemap
from tests.support.models import ModelServer
from tests.support.web import Reply, text

PAGES = site(folder("blog", 3) | folder("docs", 3) | folder("old", 2, "BlogPosting"))
DISCOVER = ("crawl", "factory", "-a", "session=1", "-a", "step=discover")
CRAWL = ("crawl", "site", "-a", f"url={ROOT}")


@pytest.fixture
def opened(kyas):
    with Store(kyas.home) as store:
        yield store, Factory(store, Config(home=kyas.home))


def domains(kyas):
    return {(r["url"].split("/")[3], r["content_domain"]) for r in kyas.export("records")}


@pytest.mark.slow
def test_one_command_leads_from_a_url_to_records(kyas, web):
    web.update(PAGES)
    web[f"{ROOT}/robots.txt"] = text("User-agent: *\nDisallow: /old/")
    result = kyas("factory", ROOT, DOWNLOAD_DELAY=0)
    assert "green" in result.out
    assert "forbidden by robots.txt" in result.out
    assert "6 records" in result.out
    assert "kyas search" in result.out
    assert domains(kyas) == {("blog", "marketing"), ("docs", "technical")}
    assert not web.urls("/old/")


@pytest.mark.slow
def test_a_crawl_follows_changes_to_its_crawler(kyas, web, opened):
    store, factory = opened
    web.update(PAGES)
    run_step(store, factory.open(ROOT), PAGES)
    factory.override(1, "old", "skip")
    factory.create(1)
    kyas(*CRAWL, KYAS_HOME="elsewhere", KYAS_DATABASE_URL=store.engine.url)
    assert not web.urls("/old/")
    assert factory.sessions.get(1).status == "done"

    factory.override(1, "docs", "support")
    factory.override(1, "blog", "none")
    factory.create(1)
    kyas(*CRAWL)
    assert domains(kyas) == {("docs", "support")}
    assert factory.crawlers.progress(ROOT).records == {"support": 3}

    def pause(_):
        factory.crawlers.set_status(ROOT, "paused")
        return sitemap(folder("more", 500))

    web[f"{ROOT}/sitemap.xml"] = pause
    assert "its crawler was paused" in kyas(*CRAWL, DOWNLOAD_DELAY=0.1).err
    assert "kyas factory resume acme.test" in kyas.refusal(*CRAWL)


@pytest.mark.slow
def test_a_killed_discovery_resumes_with_the_sites_login(kyas, web, opened):
    _, factory = opened
    factory.open(ROOT)
    maps = {f"{ROOT}/{name}.xml": sitemap(folder(name, 3)) for name in ("blog", "docs")}
    web.update(PAGES | maps | {f"{ROOT}/sitemap.xml": Reply(status=404)})
    web[f"{ROOT}/robots.txt"] = text("".join(f"Sitemap: {url}\n" for url in maps))
    web[f"{ROOT}/docs.xml"] = Reply(delay=60)
    login = kyas.write("site.yaml", f"url: {ROOT}\ninclude: /item-\nheaders: {{X-Key: k}}")
    running = kyas.start(*DISCOVER, KYAS_SITES=login)
    running.stop_when(lambda: web.urls("docs.xml"), signal.SIGKILL)
    web.update(maps)
    kyas(*DISCOVER, KYAS_SITES=login)
    assert len(web.urls("blog.xml")) == 1
    assert {visit.headers["x-key"] for visit in web.visits()} == {"k"}
    assert [g.domain for g in factory.sessions.get(1).path_groups] == ["marketing", "technical"]


@pytest.mark.slow
def test_an_untrusted_url_must_pass_the_address_rule(kyas, web, opened):
    _, factory = opened
    factory.open(web.origin, trusted=False)
    assert kyas.attempt(*DISCOVER).status == 1
    assert "a private address" in factory.sessions.events(1)[-1].data["error"]
    assert not web.log


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["acme.test"], "did you mean 'https://acme.test'"),
        (["discovr", ROOT], "did you mean 'discover'"),
        (["override", "1", "blog"], "SESSION GROUP DOMAIN"),
        (["show", "--yes", "1"], "--yes does not go with"),
    ],
)
def test_wrong_arguments_are_refused(kyas, words, message):
    assert message in kyas.refusal("factory", *words)


@pytest.mark.slow
def test_a_page_of_no_domain_is_searchable_after_the_command_that_is_printed(kyas, web):
    web[f"{ROOT}/"] = "<title>Moss</title><h1>Moss</h1><p>We bake sourdough in Otley.</p>"
    program, *remedy = kyas("factory", ROOT, DOWNLOAD_DELAY=0).out.splitlines()[-1].split()
    assert program == "kyas"
    kyas(*remedy)
    assert f"{ROOT}/" in kyas("search", "sourdough").out


@pytest.mark.slow
def test_a_site_that_answers_429_is_crawled_more_slowly(kyas, web, opened):
    _, factory = opened
    factory.open(ROOT)
    answers = iter([Reply(status=429, headers={"Retry-After": "0"})])
    web[f"{ROOT}/"] = lambda _: next(answers, page("Our only news", "NewsArticle"))
    kyas(*DISCOVER, DOWNLOAD_DELAY=0)
    assert factory.site(1).delay >= 2


@pytest.mark.slow
def test_a_model_added_later_classifies_an_amber_group(kyas, opened):
    store, factory = opened
    mixed = folder("misc", 5, "APIReference") | folder("misc", 3, "BlogPosting")
    run_step(store, factory.open(ROOT), site(mixed))
    with ModelServer({"domain": "marketing", "sure": "certain", "reason": "all news"}) as server:
        shown = kyas("factory", "classify", "1", "misc", **server.environment()).out
    assert "marketing 0.80 yellow" in shown
    assert "all news (5 of 5 pages)" in shown
    assert "amber" in kyas("factory", "classify", "1", "misc").out


@pytest.mark.slow
def test_an_agent_stays_attached_when_the_crawler_is_made_again(kyas, opened):
    store, factory = opened
    run_step(store, factory.open(ROOT), PAGES)
    factory.create(1)
    assert "is docs-bot" in kyas("factory", "attach", "acme.test:technical", "docs-bot").out
    factory.create(1)
    assert [row["agent_slot"] for row in kyas("factory", "blueprints").rows] == [None, "docs-bot"]
    assert "did you mean 'acme.test:technical'" in kyas.refusal(
        "factory", "detach", "acme.test:tecnical"
    )
    kyas("factory", "detach", "acme.test:technical")
    assert [blueprint.agent_slot for blueprint in factory.crawlers.blueprints()] == [None, None]
