"""search and index."""

import pytest

from tests.support.algolia import APP, KEY, Algolia
from tests.support.web import prose

pytestmark = pytest.mark.slow

JOB = """
name: notes
shapes:
  note:
    search: {index: notes, searchable: [name, text], ranking: desc(view_count)}
    properties: {name: {document: title}, text: {document: text}}
"""


def note(name, number):
    section = f'<h2 id="care">Care</h2><p>Water the {name.lower()} \x9b2J weekly. {prose(9)}</p>'
    return f"<main><h1>{name}</h1><p>{prose(number)}</p>{section}</main>"


@pytest.fixture
def crawl(kyas, web):
    web["http://site.test/"] = note("Home", 0) + '<a href="/fern">a</a><a href="/moss">b</a>'
    web["http://site.test/fern"], web["http://site.test/moss"] = note("Fern", 1), note("Moss", 2)
    job = kyas.write("notes.yaml", JOB)
    return lambda **more: kyas("crawl", "site", "-aurl=http://site.test/", f"-ajob={job}", **more)


def test_a_crawl_is_searched_and_its_losses_leave_the_index(kyas, web, crawl):
    assert "Search indices: 3 written (notes)" in crawl().err
    found = kyas("search", '"fern', "--explain", "-water*").out
    assert " 1. Fern › Care" in found
    assert "http://site.test/fern#care" in found
    assert ("boost" in found, "\x9b" in found) == (True, False)

    kyas("index", "signals", kyas.write("views.csv", "url,views\nhttp://site.test/moss,50\n"))
    del web.routes["http://site.test/fern"]
    assert "1 removed" in crawl().err
    assert "--force does not go with" in kyas.refusal("index", "drop", "--force", "notes")
    assert "--site does not go with" in kyas.refusal("index", "update", "--site", "http://a.test/")
    assert "Nothing has changed" in kyas("index", "update", "--force", "notes").err
    [results] = kyas("search", "--jsonl").rows
    assert [hit["title"]["text"] for hit in results["hits"]] == ["Moss", "Home"]
    [results] = kyas("search", "--jsonl", "--limit", 0, "--offset", 1).rows
    assert [hit["title"]["text"] for hit in results["hits"]] == ["Home"]
    assert "--offset: should be from 0" in kyas.refusal("search", "--offset", -1)

    unasked = kyas.attempt("index", "drop", "notes")
    assert (unasked.status, "Nothing was changed" in unasked.err) == (1, True)
    assert "Dropped notes" in kyas("index", "drop", "notes", "--yes").err


def test_shadow_mode_sends_nothing_to_a_remote_target(kyas, web, crawl):
    algolia = Algolia(web)
    settings = {"TARGET": "algolia", "URL": algolia.url, "USER": APP, "KEY": KEY}
    kyas.environment |= {f"KYAS_SEARCH_{name}": value for name, value in settings.items()}

    assert "Nothing goes to algolia in shadow mode" in crawl().err
    assert algolia.indices == {}
    crawl(KYAS_MODE="live")
    assert len(algolia.records("kyas_notes")) == 3


def test_a_company_is_found_once_and_not_after_its_retraction(kyas):
    for number, name in enumerate("ab"):
        body = f"<main><h1>Halden Tools</h1><p>Call +1 312 555 0142. {prose(number)}</p></main>"
        kyas.write(f"pages/{name}.html", f'<meta property="og:type" content="company">{body}')
    kyas("crawl", "archive", "-ajob=directory", "-apath=pages")

    assert len(kyas.export("records")) == 2
    assert kyas("search", "halden", "--jsonl").rows[0]["indices"] == {"companies": 1}
    kyas("retract", "--run", 1, "--yes")
    assert kyas("search", "halden").out == "Nothing found.\n"
