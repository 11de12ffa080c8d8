import pytest

from kyas.documents import Document
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.scheduler.link_model.index_pages import digest_of, entries_of
from tests.support.topics import COURT, bee_job, prose

TITLE = '<a href="/{n}">How a hive of bees makes honey, part {n}</a>'


def page(entry):
    main = "".join(entry.format(n=n, text=prose(COURT, n)) for n in range(6))
    html = f'<title>Archive</title><nav><a href="/">Home</a></nav><main>{main}</main>'
    return Document("http://a.test/archive", html.encode())


@pytest.mark.parametrize("entry", [f"<li>{TITLE}</li>", f"<h2>{TITLE}</h2><p>{{text:.150}}</p>"])
def test_a_list_of_titles_or_teasers_is_an_index(entry):
    assert [link.url for link in entries_of(page(entry))] == [
        f"http://a.test/{n}" for n in range(6)
    ]


@pytest.mark.parametrize("entry", [f"<h2>{TITLE}</h2><p>{{text}}</p>", f"<p>{{text:.200}} {TITLE}"])
def test_an_article_with_many_links_is_none(entry):
    assert entries_of(page(entry)) == []


def test_its_link_texts_tell_its_subject():
    gate, index = build_gate(bee_job()), page(f"<article><h2>{TITLE}</h2></article>")
    assert gate.relevance(digest_of(index)) > THRESHOLD
    assert digest_of(index).text.splitlines()[:2] == ["Archive", entries_of(index)[0].anchor]
