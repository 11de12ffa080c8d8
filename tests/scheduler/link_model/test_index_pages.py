import pytest

from kyas.documents import Document
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.scheduler.link_model import index_pages
from kyas.scheduler.link_model.index_pages import Hubs, digest_of, entries_of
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
def test_an_article_with_many_links_is_not_an_index(entry):
    assert entries_of(page(entry)) == []


def test_an_index_is_judged_by_its_link_texts():
    gate, index = build_gate(bee_job()), page(f"<article><h2>{TITLE}</h2></article>")
    assert gate.relevance(digest_of(index)) > THRESHOLD
    assert digest_of(index).text.splitlines()[:2] == ["Archive", entries_of(index)[0].anchor]


def test_a_page_is_worth_what_it_led_to():
    known = Hubs()
    for relevance in (0.9, 0.8):
        known.learn("rich", relevance)
        known.learn("barren", 1 - relevance)
    rich, unknown, barren = known.lift(["rich", "unknown", "barren"])
    assert rich > unknown == 0 > barren
    assert [known.led_to_relevant(page) for page in ("rich", "unknown", "barren")] == [
        True,
        False,
        False,
    ]


def test_a_page_inherits_nothing_with_the_slot_of_another(monkeypatch):
    monkeypatch.setattr(index_pages, "_SLOTS", 1)
    known = Hubs()
    known.learn("first", 0.9)
    assert not known.led_to_relevant("second")
    known.learn("second", 0.1)
    assert known.lift(["first"]) == 0 > known.lift(["second"])
