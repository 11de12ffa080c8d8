"""A stock Scrapy project that has only turned rendering on. Every server here is the test's."""

import gzip
import json

import pytest
import trustme

from kyas.middlewares.rendering.guards import MAX_SIZE
from tests.support.shells import SHOW, script, secure_web, shell, showing
from tests.support.web import Reply, Web, article, redirect

pytestmark = pytest.mark.usefixtures("chromium")

SPIDER = """
import scrapy

class Own(scrapy.Spider):
    name = "own"

    async def start(self):
        for url in self.urls.split():
            yield scrapy.Request(url, errback=self.failed, cb_kwargs={"asked": url})

    def parse(self, response, asked):
        yield {"asked": asked, "got": response.css("h1::text").get()}
        for url in response.css("a.next::attr(href)").getall():
            yield scrapy.Request(url, cb_kwargs={"asked": url})

    def failed(self, failure):
        yield {"asked": failure.request.cb_kwargs["asked"], "got": str(failure.value)}
"""
OPEN = {"Access-Control-Allow-Origin": "*"}


def crawl(kyas, *urls, **settings):
    """The title or the error for each URL, and the log."""
    kyas.program = "scrapy"
    settings |= {"ADDONS": json.dumps({"kyas.addon.Addon": 100}), "KYAS_RENDERING_ENABLED": 1}
    arguments = (kyas.write("own.py", SPIDER), "-a", f"urls={' '.join(urls)}", "-o", "-:jsonl")
    result = kyas("runspider", *arguments, RETRY_TIMES=0, **settings)
    return {row["asked"]: row["got"] for row in result.rows}, result.err


def asking(*urls):
    """A shell whose title tells which of the URLs it could read."""
    return shell(
        f"""Promise.allSettled({json.dumps(urls)}.map(url => fetch(url))).then(all => {{
        {showing("Title")}
        document.querySelector('h1').innerText = all.map(one => one.status).join(' ') }})"""
    )


def test_a_page_reaches_its_start_host_and_no_other_private_address(kyas, web):
    secret = kyas.folder / kyas.write("secret.txt", "secret")
    with Web() as inner:
        inner[f"{inner.origin}/*"] = Reply(article("Inner"), headers=OPEN)
        web[f"{web.origin}/own"] = "Own"
        web[f"{web.origin}/hop"] = redirect(f"{inner.origin}/hopped")
        web[f"{web.origin}/file"] = redirect(secret.as_uri())
        barred = (f"{inner.origin}/asked", "/hop", "/file", secret.as_uri())
        barred += (inner.origin.replace("http", "ftp"), inner.origin.replace("http", "s3"))
        link = f'<a class="next" href="{inner.origin}/followed"></a>'
        web[f"{web.origin}/"] = asking("/own", *barred).replace("</body>", f"{link}</body>")
        web[f"{web.origin}/empty"] = shell(src=f"{inner.origin}/app.js")

        got, log = crawl(kyas, f"{web.origin}/", f"{web.origin}/empty")

    assert got[f"{web.origin}/"].split() == ["fulfilled", *["rejected"] * len(barred)]
    assert inner.urls() == [f"{inner.origin}/followed"]  # the spider's own request
    assert f"without {inner.origin}/app.js (a private address; to allow it" in log


def test_a_page_cannot_leave_for_a_private_address(kyas, web):
    with Web() as inner:
        web[f"{web.origin}/direct"] = shell(f"location = '{inner.origin}/'")
        web[f"{web.origin}/indirect"] = shell("location = '/hop'")
        web[f"{web.origin}/hop"] = redirect(f"{inner.origin}/hopped")
        urls = (f"{web.origin}/direct", f"{web.origin}/indirect")

        for _ in ("from the web", "from the cache"):
            got, _ = crawl(kyas, *urls, ROBOTSTXT_OBEY=1, HTTPCACHE_ENABLED=1)

            assert [got[url].partition(";")[0] for url in urls] == ["a private address"] * 2
            assert not inner.log


def test_certificates_are_verified_for_the_browser_alone(kyas):
    authority = trustme.CA()
    kyas.environment["SSL_CERT_FILE"] = kyas.write("ca.pem", authority.cert_pem.bytes())
    with secure_web(authority) as trusted, secure_web(trustme.CA()) as unknown:
        unknown[f"{unknown.origin}/*"] = Reply(article("Unknown"), headers=OPEN)
        trusted[f"{trusted.origin}/own"] = article("Own")
        trusted[f"{trusted.origin}/hop"] = redirect(f"{unknown.origin}/hopped")
        trusted[f"{trusted.origin}/asks"] = asking("/own", f"{unknown.origin}/asked", "/hop")
        trusted[f"{trusted.origin}/stays"] = shell("location = '/own'")
        trusted[f"{trusted.origin}/leaves"] = shell("location = '/hop'")
        asks, stays, leaves = (f"{trusted.origin}/{path}" for path in ("asks", "stays", "leaves"))

        got, _ = crawl(kyas, f"{unknown.origin}/start", asks, stays, leaves)

        assert got[f"{unknown.origin}/start"] == "Unknown"
        assert (got[asks], got[stays]) == ("fulfilled rejected rejected", "Own")
        assert "certificate verify failed" in got[leaves]
        assert unknown.urls() == [f"{unknown.origin}/start"]


def test_a_project_that_turns_verification_off_is_obeyed(kyas):
    with secure_web(trustme.CA()) as unknown:
        unknown[f"{unknown.origin}/"] = shell(src="/app.js")
        unknown[f"{unknown.origin}/app.js"] = script(f"{SHOW} {showing('Shown')}")

        got, _ = crawl(kyas, f"{unknown.origin}/", DOWNLOAD_VERIFY_CERTIFICATES=0)

    assert [*got.values()] == ["Shown"]


def test_a_part_has_a_size_limit_far_below_scrapys(kyas, web):
    packed = gzip.compress(bytes(MAX_SIZE + 1), compresslevel=1)
    web[f"{web.origin}/large"] = Reply(packed, headers={"Content-Encoding": "gzip"})
    web[f"{web.origin}/"] = asking("/large")

    got, _ = crawl(kyas, f"{web.origin}/")

    assert [*got.values()] == ["rejected"]


def test_parts_that_are_asked_for_at_once_share_the_limit(kyas, web):
    web[f"{web.origin}/part"] = "x" * 6000
    web[f"{web.origin}/"] = asking(*(f"/part?{number}" for number in range(6)))

    got, _ = crawl(kyas, f"{web.origin}/", DOWNLOAD_MAXSIZE=10_000)

    assert got[f"{web.origin}/"].count("fulfilled") == 2
