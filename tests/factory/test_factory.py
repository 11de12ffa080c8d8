from functools import partial

import pytest

from kyas.config import Config
from kyas.errors import InputError, NotFoundError
from kyas.factory import Factory
from kyas.factory.sampling import FetchResult
from kyas.factory.steps import StepRun
from kyas.factory.survey import SurveyError
from kyas.jobs.loading import load_yaml
from kyas.jobs.sites import Site, Sites
from kyas.scheduler.scope import CrawlScope
from kyas.search.indexing.indexer import Indexer
from tests.support.algolia import APP, KEY, Algolia
from tests.support.company import JOB, ROOT, folder, page, run_step, site, sitemap
from tests.support.marks import sqlite_only
from tests.support.web import index

PAGES = site(folder("blog", 6) | folder("docs", 3))


@pytest.fixture
def factory(store):
    return Factory(store, Config(home=store.home))


@pytest.fixture
def discover(factory, store):
    def run(pages):
        run_step(store, session := factory.open(ROOT), pages)
        return factory.sessions.get(session.id)

    return run


def domains(session):
    return {group.pattern: group.domain for group in session.path_groups}


@pytest.mark.slow
def test_from_a_url_to_a_crawler(factory, store, discover):
    session = discover(PAGES)
    assert domains(session) == {"/blog/*": "marketing", "/docs/*": "technical", "/*": "auto"}
    assert (session.status, session.discovery.url_count) == ("categorized", 10)
    assert session.discovery.sitemap_urls == [f"{ROOT}/sitemap.xml"]

    events = factory.sessions.events(session.id)
    assert {e.type for e in events} == {"log", "urls", "pathGroup", "classified", "done"}
    told = [url for event in events if event.type == "urls" for url in event.data["urls"]]
    assert sorted(told) == sorted(PAGES.keys() - {f"{ROOT}/sitemap.xml"})
    assert factory.sessions.events(session.id, after=events[-2].id) == [events[-1]]

    made = {c.url: c.record["content_domain"] for c in factory.test(session.id) if c.record}
    assert made[f"{ROOT}/docs/item-0"] == "technical"
    factory.create(session.id)
    factory.crawlers.set_status("www.acme.test", "paused")
    first, second = (blueprint.model_dump() for blueprint in factory.crawlers.blueprints())
    assert (first["objectID"], first["path_groups"]) == ("acme.test:marketing", ["/blog/*"])
    assert first["algolia_config"]["searchable"][0] == "headline"
    assert second["status"] == "paused"
    with Indexer(store, Config()) as indexer:
        assert [i.alias for i in indexer.status()] == [first["index_name"], second["index_name"]]
    with pytest.raises(InputError, match=r"kyas factory resume acme\.test"):
        factory.crawlers.start(ROOT)
    blueprint = factory.sessions.get(session.id).model_dump()["pathGroups"][0]["blueprint"]
    assert blueprint["crawlerConfig"] == {
        "renderJavaScript": False, "rateLimit": 2.0, "pathsToMatch": ["/blog/*"]
    }  # fmt: skip
    assert blueprint["crawlerId"] == "acme.test"
    assert {result["outcome"] for result in blueprint["sandboxResults"]} == {"record"}


@sqlite_only
def test_a_killed_session_resumes_without_refetching(factory, store):
    session = factory.open(ROOT)
    first = run_step(store, session, PAGES, limit=4)
    with pytest.raises(InputError, match="has not finished"):
        factory.create(session.id)
    second = run_step(store, session, PAGES)
    assert set(first) & set(second) <= {f"{ROOT}/"}
    assert factory.sessions.get(session.id).discovery.url_count == 10


@sqlite_only
def test_one_process_holds_a_session(factory, store):
    session = factory.open(ROOT)
    holder = StepRun(store, session.id, "discover", JOB, Sites(), CrawlScope, None)
    assert factory.sessions.is_busy(session.id)
    with pytest.raises(InputError, match="busy"):
        factory.start(session.id, "discover")
    holder.end("shutdown", None, 0)
    assert not factory.sessions.is_busy(session.id)


@sqlite_only
def test_links_feeds_and_nested_sitemaps_are_followed(discover):
    blog, docs = folder("blog", 2), folder("docs", 2)
    entries = "".join(f"<item><link>{url}</link></item>" for url in blog)
    feed = '<link rel="alternate" type="application/rss+xml" href="/feed">'
    pages = {
        f"{ROOT}/": index("/docs/", "http://other.test/a/b", "/img/logo.png", head=feed),
        f"{ROOT}/docs/": index(*docs),
        f"{ROOT}/feed": f"<rss><channel>{entries}</channel></rss>",
        f"{ROOT}/sitemap.xml": f"<sitemapindex><sitemap><loc>{ROOT}/a.xml</loc></sitemap>",
        f"{ROOT}/a.xml": sitemap([f"{ROOT}/lost/page"]),
    }
    groups = {g.pattern: (g.url_count, g.note) for g in discover(pages | blog | docs).path_groups}
    assert groups == {
        "/docs/*": (3, None),
        "/blog/*": (2, None),
        "/lost/*": (1, "HTTP 404"),
        "/*": (1, "only index pages"),
    }


@sqlite_only
def test_a_site_of_one_page(factory, discover):
    session = discover({f"{ROOT}/": page("Our only news", "NewsArticle")})
    [check] = factory.test(session.id)
    assert (check.record["headline"], check.record["detected_via"]) == ("Our only news", "json-ld")
    assert [b["content_domain"] for b in factory.create(session.id).blueprints] == ["marketing"]


@sqlite_only
def test_sampling_retries_failed_pages(factory, store, discover):
    pages = folder("blog", 2)
    session = discover({f"{ROOT}/": index(*pages, "/#a")})
    assert session.path_groups[0].note == "HTTP 404"
    assert sorted(run_step(store, session, pages, "sample", group="blog")) == sorted(pages)
    assert domains(factory.sessions.get(session.id))["/blog/*"] == "marketing"
    assert len(factory.sessions.events(session.id)[-1].data["sampleIds"]) == 2


@sqlite_only
def test_a_site_without_pages_stores_an_error(factory, discover):
    with pytest.raises(SurveyError):
        discover({})
    session = factory.sessions.find("acme.test")
    assert (session.status, session.error) == ("error", f"{ROOT}/: HTTP 404")


@sqlite_only
@pytest.mark.slow
def test_overrides_reach_the_config_and_its_tests(factory, store, discover, tmp_path):
    session = discover(PAGES)
    factory.override(session.id, "docs", "support")
    factory.override(session.id, "/blog/item-1", "none")
    factory.classify(session.id)
    (file := tmp_path / "site.yaml").write_text(factory.config_text(session.id))
    assert "/docs/*: support  # 3 URLs; detected as technical" in file.read_text()
    assert load_yaml(Site, file, tmp_path).model_dump() == factory.site(session.id).model_dump()
    checks = {check.url: check for check in factory.test(session.id)}
    assert checks[f"{ROOT}/docs/item-0"].record["content_domain"] == "support"
    assert checks[f"{ROOT}/docs/item-0"].record["detected_via"] == "url"
    assert checks[f"{ROOT}/blog/item-1"].problems == ["its group is `none`"]

    run_step(store, session, {}, "test", urls=[f"{ROOT}/docs/gone"])
    [result] = factory.sessions.get(session.id).path_groups[1].blueprint.real_test_results
    assert (result.outcome, result.problems) == ("failed", ["not fetched: HTTP 404"])


@sqlite_only
def test_edits_outlast_changes_of_the_groups(factory, store, discover):
    session = discover(PAGES)
    pen = {"author": {"css": ".pen"}, "headline": {"css": "h2"}}
    edited = factory.site(session.id).model_dump(mode="json", exclude_unset=True)
    edited["groups"] |= {"/blog/*": {"domain": "marketing", "selectors": pen}, "/old/*": "skip"}
    edited["groups"]["/docs/*"] = "none"
    factory.generate(session.id, Site.model_validate(edited | {"exclude": "draft", "delay": 3}))

    factory.classify(session.id)
    assert factory.site(session.id).groups["/docs/*"].domain == "none"
    factory.override(session.id, "/docs/*", "education")
    factory.override(session.id, "/blog/*", "events")
    assert "headline" not in factory.site(session.id).groups["/blog/*"].selectors
    factory.override(session.id, "/blog/*", "marketing")

    config = factory.create(session.id).site
    assert (config.delay, config.allows(f"{ROOT}/draft")) == (3, False)
    assert config.groups["/blog/*"].selectors.keys() == pen.keys()
    assert [config.groups[path].domain for path in ("/docs/*", "/old/*")] == ["education", "skip"]


@sqlite_only
def test_shadow_mode_leaves_a_remote_target_alone(store, discover, web, monkeypatch):
    monkeypatch.setenv("KYAS_SEARCH_KEY", KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    algolia, session = Algolia(web), discover(PAGES)
    settings = {"search_target": "algolia", "search_url": algolia.url, "search_user": APP}

    Factory(store, Config(home=store.home, **settings)).create(session.id)
    assert web.log == []
    Factory(store, Config(home=store.home, mode="live", **settings)).create(session.id)
    assert "kyas_marketing" in algolia.indices


def test_bad_input_names_its_cause(factory, discover):
    session = discover(site(folder("blog", 1)))
    with pytest.raises(InputError, match="did you mean 'marketing'"):
        factory.override(session.id, "blog", "marketting")
    with pytest.raises(NotFoundError, match=r"did you mean '/blog/\*'"):
        factory.override(session.id, "/blogg/*", "skip")
    with pytest.raises(InputError, match="never stored"):
        factory.generate(session.id, Site(url=ROOT, auth={"user": "a", "password": "b"}))
    with pytest.raises(InputError, match=r"is about acme\.test"):
        factory.generate(session.id, Site(url="http://other.test"))
    with pytest.raises(InputError, match="not a page of"):
        factory.start(session.id, "test", urls=["http://other.test/"])
    with pytest.raises(NotFoundError):
        factory.sessions.find("9" * 30)


@sqlite_only
@pytest.mark.parametrize(("third", "selected"), [("Ann Lee", True), ("Someone Else", False)])
def test_a_selector_is_kept_only_if_it_agrees_and_adds(factory, discover, third, selected):
    names = [("Ida Bagus", "Ida Bagus"), ("Tom Reed", "Tom Reed"), ("Ann Lee", third)]
    pages = {
        f"{ROOT}/blog/{stated or 'none'}".replace(" ", "-"): page(
            f"Post of {shown}", "BlogPosting", f'<footer><b class="who">{shown}</b></footer>',
            **({"author": stated} if stated else {}),
        )
        for stated, shown in [*names, (None, "Max Vale")]
    }  # fmt: skip
    session = discover(site(pages))
    selectors = factory.site(session.id).groups["/blog/*"].selectors
    assert {name: found.css for name, found in selectors.items()} == (
        {"author": ["b.who"]} if selected else {}
    )
    [last] = [check for check in factory.test(session.id) if check.url.endswith("none")]
    assert ("Max Vale" in str(last.record["author"])) == selected


@sqlite_only
@pytest.mark.parametrize(("rendered", "always"), [(True, True), (False, False)])
def test_a_site_that_needs_a_browser_is_always_rendered(
    factory, discover, monkeypatch, rendered, always
):
    monkeypatch.setattr(
        "tests.support.company.FetchResult", partial(FetchResult, rendered=rendered)
    )
    session = discover(site(folder("blog", 2)))
    assert ("render: always" in factory.config_text(session.id)) == always


@sqlite_only
def test_another_job_gives_the_domains_and_the_crawler(factory, store, tmp_path):
    shape = "{content_domain: notes, pages: {urls: /blog/}, properties: {name: {document: title}}}"
    (file := tmp_path / "notes.yaml").write_text(f"name: notes\nshapes: {{note: {shape}}}")
    session = factory.open(ROOT, str(file))
    run_step(store, session, site(folder("blog", 2)))
    factory.accept(session.id)
    assert {c.record["content_domain"] for c in factory.test(session.id) if c.record} == {"notes"}
    crawler = factory.create(session.id)
    assert (crawler.job, [b["content_domain"] for b in crawler.blueprints]) == ("notes", ["notes"])
    with pytest.raises(InputError, match="content_domain"):
        factory.open(ROOT, "directory")


@sqlite_only
@pytest.mark.parametrize(
    ("byline", "authors"),
    [
        (["Ann Lee", "Tom Reed"], ["Ann Lee", "Tom Reed"]),
        ("Ann Lee and Tom Reed", ["Ann Lee", "Tom Reed"]),
        ("Lee, Ann", ["Lee, Ann"]),
        ("The Acme Team", ["The Acme Team"]),
    ],
)
def test_authors_are_a_list(factory, discover, byline, authors):
    session = discover({f"{ROOT}/": page("Our only news", "NewsArticle", author=byline)})
    assert factory.test(session.id)[0].record["author"] == authors
