import json
from itertools import pairwise

from sqlalchemy import create_engine

from kyas.middlewares.rendering import hosts
from tests.support.shells import APP, TRY, content, script, shell, showing
from tests.support.sites import ROOT, crawl_site, focused, pages, recorded
from tests.support.web import Reply, article, index, links

SPIDER = """
import sys
import scrapy

class Own(scrapy.Spider):
    name = "own"

    async def start(self):
        yield scrapy.Request("http://blog.test/")
        yield scrapy.Request("http://blog.test/theirs", meta={"playwright": True})

    def parse(self, response):
        title, loaded = response.css("h1::text").get(), "playwright" in sys.modules
        yield {"url": response.url, "title": title, "loaded": loaded}
"""


def remembered(kyas):
    with create_engine(f"sqlite:///{kyas.home}/kyas.db").connect() as db:
        return {*hosts.stored_hosts(db)}


def titles(kyas):
    return {record["url"]: record["headline"] for record in kyas.export("records")}


def own_spider(kyas, **settings):
    kyas.program = "scrapy"
    addons = json.dumps({"kyas.addon.Addon": 100})
    spider = kyas.write("own.py", SPIDER)
    rows = kyas("runspider", spider, "-o", "-:jsonl", ADDONS=addons, **settings).rows
    return sorted(rows, key=lambda row: row["url"])


def test_an_application_is_crawled_and_crawled_again(kyas, web, chromium):
    def any_path(visit):
        body = shell(src="/app.js", body='<img src="/logo.png">')
        return Reply(body, 304 if "if-none-match" in visit.headers else 200, {"ETag": '"shell"'})

    web[f"{ROOT}/*"] = any_path
    web[f"{ROOT}/app.js"] = APP
    web[f"{ROOT}/api/"] = content("Home", links("/post"))
    web[f"{ROOT}/api/post"] = content("Kécak")

    crawl_site(kyas, DOWNLOAD_DELAY=0.5)

    assert titles(kyas) == {f"{ROOT}/": "Home", f"{ROOT}/post": "Kécak"}
    assert remembered(kyas) == {"blog.test"}
    asked = ["/", "/api/", "/api/post", "/app.js", "/post", "/sitemap.xml"]
    assert sorted(visit.path for visit in web.visits()) == asked
    [gap] = [b.time - a.time for a, b in pairwise(web.log) if b.path == "/post"]
    assert gap > 0.4

    web[f"{ROOT}/api/post"] = content("Legong")
    web[f"{ROOT}/api/"] = Reply(status=500)
    crawl_site(kyas, RETRY_TIMES=0)

    assert titles(kyas) == {f"{ROOT}/": "Home", f"{ROOT}/post": "Legong"}
    assert pages(kyas)["/"]["reason"] == f"stayed empty without {ROOT}/api/ (HTTP 500)"


def test_a_host_where_rendering_paid_needs_no_sign_of_a_shell(kyas, web, chromium):
    late = f"document.body.innerHTML = {json.dumps(content('Late'))}"
    web[f"{ROOT}/"] = index("/plain")
    web[f"{ROOT}/plain"] = lambda visit: Reply(
        '<meta property="og:type" content="article"><p>Welcome.</p><script src=/late.js></script>',
        304 if "if-none-match" in visit.headers else 200,
        {"ETag": '"1"'},
    )
    web[f"{ROOT}/late.js"] = script(f"setTimeout(() => {late}, 700)")
    crawl_site(kyas)
    assert not web.visits("late.js")

    web[f"{ROOT}/app"] = shell(showing("App"))
    web["http://vain.test/"] = shell("fetch('/ran')")
    kyas(*focused(kyas, f"{ROOT}/app", "http://vain.test/"))
    assert web.visits("/ran")
    assert remembered(kyas) == {"blog.test"}

    crawl_site(kyas)
    assert titles(kyas)[f"{ROOT}/plain"] == "Late"


def test_without_a_browser_the_crawl_goes_on_and_shells_wait(kyas, web, chromium):
    web[f"{ROOT}/"] = shell(showing("Home"), body=links("/app", "/plain"))
    web[f"{ROOT}/app"] = shell(showing("App"))
    web[f"{ROOT}/plain"] = article("Plain")
    path, kyas.environment["PATH"] = kyas.environment["PATH"], ""

    assert crawl_site(kyas).err.count("apt install chromium") == 1
    assert recorded(kyas) == {f"{ROOT}/plain"}
    assert "no Chromium" in pages(kyas)["/app"]["reason"]
    assert "no Chromium" in kyas(*TRY, f"{ROOT}/app").rows[0]["problems"][-1]

    kyas.environment["PATH"] = path
    crawl_site(kyas)
    assert {*titles(kyas).values()} == {"Home", "App", "Plain"}


def test_a_browser_that_is_misnamed_or_does_not_start(kyas, web):
    web[f"{ROOT}/"] = shell(showing("Home"))

    refusal = kyas.refusal("crawl", "site", "-a", f"url={ROOT}/", KYAS_BROWSER="/no/chromium")
    assert "KYAS_BROWSER: /no/chromium is no program" in refusal
    assert "false does not start" in crawl_site(kyas, KYAS_BROWSER="false").err


def test_site_configs_say_never_always_and_stealth(kyas, web, chromium):
    sites = {"never": {"render": "never"}, "always": {"render": "always"}, "shy": {"stealth": True}}
    for name, site in sites.items():
        kyas.write(f"sites/{name}.yaml", json.dumps({"url": f"http://{name}.test/"} | site))
    tell = "<script>fetch(`/told?bot=${navigator.webdriver}&as=${navigator.userAgent}`)</script>"
    web["http://never.test/"] = shell(body=tell)
    web["http://always.test/"] = web["http://shy.test/"] = (
        article("Whole", text="So. " * 400) + tell
    )
    web["http://shy.test/away"] = Reply(status=302, headers={"Location": "http://plain.test/"})
    web["http://plain.test/"] = article("Plain")

    urls = [f"http://{name}.test/" for name in sites]
    kyas(*TRY, *urls, "http://shy.test/away", KYAS_SITES="sites")

    assert not web.visits("never.test/told")
    [honest], [hidden] = web.visits("always.test/told"), web.visits("shy.test/told")
    assert (honest.query["bot"], honest.query["as"][:5]) == ("true", "kyas/")
    assert hidden.query["bot"] == "false"
    assert " Chrome/" in hidden.query["as"]
    disguised = {
        visit.url for visit in web.log if visit.headers["user-agent"] == hidden.query["as"]
    }
    assert disguised == {*web.urls("shy.test")}


def test_stealth_contradicts_never(kyas):
    site = kyas.write("site.yaml", f"url: {ROOT}\nrender: never\nstealth: true")

    assert "`render` is `never`" in kyas.refusal("crawl", "site", "-a", f"site={site}")


def test_playwright_is_not_imported_without_a_shell(kyas, web):
    web[f"{ROOT}/*"] = '<h1>Short</h1><script src="/app.js"></script>'

    rows = own_spider(kyas, KYAS_RENDERING_ENABLED=1)

    assert [row["loaded"] for row in rows] == [False, False]


def test_another_project_opts_in_and_keeps_its_own_playwright_requests(kyas, web, chromium):
    web[f"{ROOT}/*"] = shell(showing("Rendered"))

    assert [row["title"] for row in own_spider(kyas)] == [None, None]
    rows = own_spider(kyas, KYAS_RENDERING_ENABLED=1)
    assert [row["title"] for row in rows] == ["Rendered", None]
    assert not kyas.home.exists()
