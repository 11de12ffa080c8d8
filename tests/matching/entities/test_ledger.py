from dataclasses import replace

import pytest

from kyas.errors import InputError, NotFoundError
from kyas.matching.db import entities, members
from kyas.matching.entities import catalogue, merging
from kyas.publishing.curation.retraction import RetractionScope, plan
from tests.support.library import DEFINED, Library, page
from tests.support.marks import sqlite_only
from tests.support.press import article, job


def test_an_assertion_has_its_provenance_and_is_superseded(press, store):
    first = article("a", "Alex Doe")
    run = press.crawl(first)
    [said] = before = press.show("Alex Doe").assertions.items
    assert (said.role, said.job, said.url, said.run_id) == ("author", "test", first.source_url, run)
    assert said.fingerprint == job().shapes["thing"].fingerprint

    store.write(lambda db: members.publish_again(db, [first.candidate_id]))
    press.crawl()
    assert press.show("Alex Doe").assertions.items == before

    press.crawl(article("a", "Bob Roe"))
    assert list(press.people) == ["Bob Roe"]
    assert press.show("Alex Doe").assertions.items[0].superseded_at
    merging.merge(store, "Alex Doe", "Bob Roe")  # so a series outlives a change of name
    press.crawl(gone=[first])
    assert press.people == {}

    press.retract(run)  # of which nothing stands any more
    with pytest.raises(NotFoundError):
        press.show("Alex Doe")


def test_retracting_a_recrawl_lets_the_version_before_it_stand(press):
    press.crawl(article("a", "Alex Doe"), article("b", "Cy Poe"))
    bad = press.crawl(article("a", "Bob Roe"), gone := article("b", "Ed Moe"))
    press.crawl(gone=[gone])
    made = press.retract(bad)
    assert list(press.people) == ["Alex Doe"]
    press.crawl(article("a", "Fay Loe"))  # barred
    assert list(press.people) == ["Alex Doe"]
    press.restore(made)
    assert list(press.people) == ["Fay Loe"]


@pytest.mark.slow
def test_relations_are_listed_with_their_topics(press, store):
    press.crawl(
        article("a", "Alex Doe and Bob Roe", "Climate", "News"),
        article("b", "A. Doe", "Sport", "News"),
        article("c", "ALEX DOE", "Sport", "News"),
        article("blog.test/d", "Alex Doe"),
    )
    merging.merge_proposed(store)

    def ties(name):
        return [(t.role, t.name, t.records, t.topics) for t in press.show(name).ties.items]

    assert ties("A. Doe") == [
        ("publisher", "News", 3, ["Sport", "Climate"]),
        ("publisher", "blog.test", 1, []),
    ]
    assert ties("News")[1] == ("author", "Bob Roe", 1, ["Climate"])

    def search(*text, **options):
        found = catalogue.search(store, *text, **options)
        return [(entity.name, entity.pages) for entity in found.items], found.total

    assert search(limit=2) == ([("Alex Doe", 4), ("News", 3)], 4)
    assert search(kind="company", offset=1) == ([("blog.test", 1)], 2)
    assert search("doe a.") == ([("Alex Doe", 4)], 1)
    assert [search("%"), search(job="other"), search(offset=9)] == [([], 0), ([], 0), ([], 4)]
    with pytest.raises(InputError, match="person"):
        search(kind="persn")


@sqlite_only
@pytest.mark.slow
def test_a_retraction_takes_what_rested_on_the_run_alone(press, store):
    press.crawl("A. Doe", "B. Roe", "Bob Roe", "C. Poe", "Cy Poe", "Ed Moe", "Fay Loe")
    bad = press.crawl("Alex Doe", "Bea Roe", "Eddy Moe", "Faye Loe")
    press.crawl("Faye Loe")
    merging.merge_proposed(store)  # the run licenses A. Doe and blocks B. Roe
    merging.merge(store, "Ed Moe", "Eddy Moe")
    merging.merge(store, "Fay Loe", "Faye Loe")
    flagging = press.crawl("Cleo Poe")
    before = press.people, merging.flagged(store)
    assert plan(store, RetractionScope("run", str(bad)))[0].assertions == 8

    made = [press.retract(bad), press.retract(flagging)]
    assert merging.flagged(store).items == []
    assert press.people == {
        "A. Doe": [],
        "Bob Roe": ["B. Roe"],
        "Cy Poe": ["C. Poe"],
        "Ed Moe": [],
        "Faye Loe": ["Fay Loe"],
    }
    for each in made:
        press.restore(each)
    assert (press.people, merging.flagged(store)) == before


@sqlite_only
@pytest.mark.slow
@pytest.mark.parametrize("kind", ["site", "page", "record"])
def test_other_retractions_take_superseded_assertions_too_and_may_overlap(press, kind):
    press.crawl(article("www.bad.test/a", "Alex Doe"), article("notbad.test/a", "Cy Poe"))
    run = press.crawl(now := article("www.bad.test/a", "Bob Roe"))
    value = {"site": "bad.test", "page": now.source_url, "record": now.candidate_id}[kind]
    made = press.retract(value, "site" if kind == "site" else "id")
    with pytest.raises(NotFoundError):
        press.show("Alex Doe")
    press.retract(run)
    press.restore(made)
    assert list(press.people) == ["Alex Doe", "Cy Poe"]


@sqlite_only
@pytest.mark.slow
def test_of_an_entrys_pages_only_the_accepted_assert(store, run_id):
    def names():
        with store.read() as db:
            return [row["name"] for row in entities.export(db, None)]

    library = Library(store, run_id)
    first = page("a", DEFINED, terms={"province": "Jawa Tengah"})
    again = page("b", DEFINED, terms={"people": "Samin"})
    empty = page("c", name="Gambul", terms={"place": "Tegal"})
    outcomes = library.add(first, again, empty)
    assert (outcomes[:2], outcomes[2] in ("defer", "reject")) == (["net-new", "skip"], True)
    assert names() == ["Samin", "Jawa Tengah"]
    library.add(replace(again, facts=[], content_hash="changed"))
    assert names() == ["Jawa Tengah"]
    library.retire(first)
    assert names() == []
