from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.dashboard import browser, words
from tests.support.library import REDEFINED
from tests.support.library import page as source
from tests.support.marks import sqlite_only
from tests.support.search import SearchSetup


@pytest.fixture
def site_search(store, run_id):
    with closing(SearchSetup(store, run_id)) as made:
        guides = {
            f"g{n}": {
                "name": f"Guide {n}",
                "body": "A kettle.",
                "tags": ["odd" if n % 2 else "even"],
            }
            for n in range(12)
        }
        made.put_all(guides)
        body = "Opening words.\nDescaling\nUse <b>vinegar</b> on the kettle."
        made.put("care", "Care <i>", body, "post", [(1, "Descaling", "descale")], tags=["odd"])
        made.indexer.update()
        yield made


def test_search_is_paged_filtered_and_explained(client, site_search):
    first = client.json("/api/search", q="kettle")
    rest = client.json("/api/search", q="kettle", cursor=first["next"])
    assert (first["total"], first["indices"], rest["next"]) == (
        13,
        {"guides": 12, "posts": 1},
        None,
    )
    assert len({hit["id"] for hit in first["items"] + rest["items"]}) == 13
    assert client.json("/api/search", where="tags=odd", index="guides")["total"] == 6

    [hit] = client.json("/api/search", q="vinegar", explain=True)["items"]
    assert sum(term["score"] for term in hit["explanation"]["terms"]) == pytest.approx(hit["score"])
    for query, field in [("where=tag=x", "where"), ("index=x", "index"), ("job=x", "job")]:
        assert client.get(f"/api/search?{query}").json()["field"] == field


@sqlite_only
def test_a_hit_links_to_its_section_and_is_escaped(client, site_search):
    page = client.page("/search", q="vinegar")

    assert page.xpath("//a[@class='name']/@href") == ["http://site.test/care#descale"]
    assert page.xpath("//mark/text()") == ["vinegar"]
    assert "Use <b>vinegar</b>" in words(page)
    assert not page.xpath("//main//b | //main//i")
    assert "Found: 13" in words(client.page("/search"))


@sqlite_only
def test_an_entry_links_to_its_page(client, library):
    library.add(source("a", REDEFINED))

    page = client.page("/search", q="penyambutan", job=client.json("/api/jobs")[0])

    assert page.xpath("//a[@class='name']/@href") == [f"/entries/{library.entry['entry_id']}"]


@sqlite_only
def test_pages_work_on_an_empty_store(client):
    for path in ("/search", "/search?q=x", "/entities", "/review/merges"):
        assert client.page(path).find_class("empty"), path
    assert client.json("/api/search", q="x")["items"] == []


@pytest.mark.slow
@sqlite_only
def test_a_curator_searches_on_a_phone(chromium, client, site_search):
    with browser(chromium, viewport={"width": 360, "height": 740}) as tab:
        tab.goto(f"{client.origin}/search")
        tab.get_by_label("Words").fill("kettle")
        tab.keyboard.press("Enter")
        tab.get_by_role("link", name="More").click()
        tab.wait_for_url("**cursor=10")
        expect(tab.locator(".hits > li")).to_have_count(3)
        tab.get_by_role("link", name="even 6").click()
        tab.wait_for_url("**where=*")
        expect(tab.get_by_role("status")).to_have_text("Found: 6")
        tab.get_by_text("Why this ranked").first.press("Enter")
        expect(tab.get_by_role("row", name="kettl body")).to_be_visible()
        assert tab.locator("html").evaluate("page => page.scrollWidth") == 360
