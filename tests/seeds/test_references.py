import pytest

from kyas.documents import Document
from kyas.documents.web_archives import archived_original
from kyas.seeds.references import Reference, articles_of, references_of
from tests.support.wikis import external, wiki_article

WAYBACK = "https://web.archive.org/web/20150124193521"


def page(*notes, body=""):
    return Document(
        "https://jv.wikipedia.org/wiki/A", wiki_article("A", *notes, body=body).encode()
    )


@pytest.mark.parametrize(
    ("url", "original"),
    [
        (f"{WAYBACK}/http://a.test/x?y=1", "http://a.test/x?y=1"),
        (f"{WAYBACK}if_/https:/a.test/2020/x", "https://a.test/2020/x"),
        (f"{WAYBACK}/a.test:80/x", "http://a.test/x"),
        ("https://archive.today/2020.01.02-030405/https://a.test/", "https://a.test/"),
        ("https://wayback.archive-it.org/1234/20150124193521/http://a.test/", "http://a.test/"),
        ("https://www.webcitation.org/6Ab?url=http%3A%2F%2Fa.test%2Fx", "http://a.test/x"),
        ("https://archive.ph/AbCdE", None),
        ("https://archive.org/details/2015/book.v1", None),
        ("http://news.test/web/2015/a.test/", None),
    ],
)
def test_an_archive_link_spells_out_its_original(url, original):
    assert archived_original(url) == original


def test_an_archive_link_and_its_original_are_one_reference():
    notes = [
        external(f"{WAYBACK}/http://a.test/", '"Title"') + external("http://www.a.test/", "asliné"),
        external("http://b.test/", "B") + external("https://archive.ph/AbCdE", "Arsip"),
        external(f"{WAYBACK}/http://c.test/x.pdf", "C"),
        external("https://archive.ph/Alone", "D"),
    ]

    assert references_of(page(*notes)) == [
        Reference("http://www.a.test/", "Title", f"{WAYBACK}/http://a.test/"),
        Reference("http://b.test/", "B", "https://archive.ph/AbCdE"),
        Reference("http://c.test/x.pdf", "C", f"{WAYBACK}id_/http://c.test/x.pdf"),
        Reference("https://archive.ph/Alone", "D"),
    ]


def test_each_work_of_a_note_keeps_its_own_copy():
    first = f"<cite>{external('http://a.test/')}</cite>"
    second = f"<cite>{external('http://b.test/')}{external('https://archive.ph/B')}</cite>"

    found = {r.url: r.archived for r in references_of(page(first + second))}

    assert found == {"http://a.test/": None, "http://b.test/": "https://archive.ph/B"}


def test_only_sources_are_references():
    body = (
        f"<p>{external('http://prose.test/')}</p><ul><li>{external('http://book.test/')}</li></ul>"
        f'<div class="navbox"><ul><li>{external("http://navigation.test/")}</li></ul></div>'
    )
    notes = [
        external("http://paper.test/") + external("https://doi.org/10.1/a"),
        external("https://doi.org/10.1/b") + external("https://www.worldcat.org/issn/1"),
        external("https://commons.wikimedia.org/wiki/X") + '<a href="/wiki/ISBN">ISBN</a>',
    ]

    found = [reference.url for reference in references_of(page(*notes, body=body))]

    assert found == ["http://paper.test/", "https://doi.org/10.1/b", "http://book.test/"]


def test_links_to_articles_bear_titles_and_none_of_the_text():
    targets = ["Tari_Saman", "Barkas:A.jpg", "Babad:_Tanah", "B?action=edit"]
    body = "".join(f'<p>Before <a href="/wiki/{t}">some words</a> after</p>' for t in targets)

    found = [(link.anchor, link.context) for link in articles_of(page(body=body))]

    assert found == [("Tari Saman", ""), ("Babad: Tanah", "")]
