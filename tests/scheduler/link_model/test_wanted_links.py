"""Wanted subjects, and the links that name them."""

from itertools import islice

import pytest
from sqlalchemy import select

from kyas.items import Source
from kyas.publishing.curation.retraction import RetractionScope, retract
from kyas.scheduler.link_model import wanted_links
from kyas.seeds import wanted
from kyas.seeds.wanted import Need, WantedSubjects
from kyas.store.tables.crawl import IS_WAITING, urls
from tests.support.crawl_state import crawler
from tests.support.heritage import pdbi
from tests.support.library import CLOWN, DEFINED, DRUMS, HARVEST, MASKS, RITUAL, Library, page
from tests.support.marks import sqlite_only
from tests.support.web import article

SEED = "http://hub.test/"
TOLD = (DEFINED, MASKS, DRUMS, HARVEST)
SCRAPED = Source(citable=0.05)
UNDEFINED = page("a", MASKS, DRUMS, HARVEST, aliases=["Jathil Gunung"])
SECOND = page("b", "Tari Lengkir adalah tari rakyat yang lahir di ladang tembakau.")


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(wanted, "PAUSE_FACTOR", 0)
    monkeypatch.setattr(wanted_links, "URLS_A_SECOND", 10**12)


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


def needs(library):
    with library.store.read() as db:
        return [subject.need for subject in WantedSubjects(pdbi()).read(db) if subject.need]


@pytest.mark.parametrize(
    ("candidate", "expected"),
    [
        (UNDEFINED, [Need.CONTENT]),
        (page("a", "Tari Lengkir adalah tarian para petani."), [Need.CONTENT]),
        (page("a", *TOLD, category=RITUAL), [Need.CONFIRMATION]),
        (page("a", *TOLD, source=SCRAPED), [Need.CITABLE_SOURCE]),
        (page("a", *TOLD), [Need.SECOND_SOURCE]),
        (page("a", *TOLD, extraction_confidence=0.1), []),
        (page("a", *TOLD, extraction_confidence=0.1, source=SCRAPED), []),
        (page("a"), []),
    ],
)
def test_what_a_subject_needs(library, candidate, expected):
    library.add(candidate)
    assert needs(library) == expected


def test_only_an_independent_source_ends_the_need(library):
    library.add(page("a", *TOLD), page("www.a.test/more", CLOWN))
    assert needs(library) == [Need.SECOND_SOURCE]
    library.add(SECOND)
    assert needs(library) == []
    retract(library.store, RetractionScope("site", "b.test"))
    library.work()
    assert needs(library) == [Need.SECOND_SOURCE]


@pytest.mark.parametrize("label", ["wrong", "off-topic"])
def test_a_subject_that_a_person_rejected_is_not_wanted(library, label):
    library.add(UNDEFINED, page("spam", *TOLD, source=SCRAPED))
    library.label(UNDEFINED.candidate_id, label)
    assert needs(library) == []


def test_a_retracted_entry_is_not_wanted(library):
    library.add(page("a", *TOLD), page("spam", CLOWN, source=SCRAPED))
    retract(library.store, RetractionScope("id", library.entry["entry_id"]))
    assert needs(library) == []


def test_only_the_latest_subjects_are_read_and_not_all_the_time(library, monkeypatch):
    monkeypatch.setattr(wanted, "LATEST_DECISIONS", 1)
    monkeypatch.setattr(wanted, "PAUSE_FACTOR", 10**9)
    subjects = WantedSubjects(pdbi())

    def names():
        with library.store.read() as db:
            return [subject.names[0] for subject in subjects.read(db)]

    library.add(UNDEFINED)
    assert names() == ["Tari Lengkir"]
    library.add(page("b", "Penari Gambul membawa dayung.", name="Gambul"))
    assert names() == ["Tari Lengkir"]
    subjects.expire()
    assert names() == ["Gambul"]


def crawl(store, *links, seeds=()):
    """A crawl from a page with these links. The other pages are gone."""
    job = pdbi().model_copy(update={"seeds": [SEED, *seeds]})
    return crawler(store, job, {SEED: article("Tautan", *links)}.get)


def priorities(store):
    with store.read() as db:
        return dict(db.execute(select(urls.c.url, urls.c.priority).where(IS_WAITING)).all())


def others(count):
    return [(f"http://h{n}.test/", "Tari Gambul tradisional") for n in range(count)]


@pytest.mark.parametrize(
    "link",
    [
        ("http://c.test/1", "Mengenal Tarian Lengkir"),
        ("http://c.test/2021/tari-lengkir.html", "Baca"),
        ("http://c.test/1", "Jathil Gunung"),
    ],
)
def test_a_new_link_that_names_a_wanted_subject_goes_first(store, library, link):
    library.add(UNDEFINED)
    with crawl(store, *others(9), link) as step:
        assert [step(), step()] == [SEED, link[0]]


@sqlite_only
@pytest.mark.parametrize(
    ("candidate", "own_site_rises"), [(UNDEFINED, True), (page("a", *TOLD), False)]
)
def test_new_sites_go_before_those_that_are_already_sources(
    store, library, candidate, own_site_rises
):
    own, other, share = "http://www.a.test/1", "http://c.test/1", "http://d.test/share"
    named = [(url, "Tari Lengkir") for url in (own, other, share)]
    with crawl(store, *named) as step:
        step()
    before = priorities(store)
    library.add(candidate)
    with crawl(store):
        after = priorities(store)
    assert after[other] > max(after[own], before[other] + 0.05)
    assert (after[own] > before[own] + 0.05) == own_site_rises
    assert after[share] == before[share]


def test_a_waiting_link_rises_and_falls_with_the_need(store, library):
    link, seen = "http://c.test/1", []
    ahead = [f"{SEED}{n}" for n in range(4)]  # as seeds they go first, so the link keeps waiting
    with crawl(store, (link, "Jathil Gunung"), seeds=ahead) as step:
        assert step() == SEED
        for candidates in ([], [UNDEFINED], [page("a.test/more", *TOLD)], [SECOND]):
            library.add(*candidates)
            step()
            seen.append(priorities(store)[link])
    unwanted, undefined, single, backed = seen
    assert undefined > single > max(unwanted, backed)


def test_a_link_falls_for_what_was_retracted_between_two_runs(store, library):
    link = "http://c.test/1"
    library.add(UNDEFINED)
    with crawl(store, (link, "Jathil Gunung")) as step:
        step()
    raised = priorities(store)[link]
    retract(store, RetractionScope("site", "a.test"))
    library.work()
    with crawl(store):
        assert priorities(store)[link] < raised / 2


@sqlite_only
def test_the_sweep_takes_small_steps_and_goes_on_in_the_next_run(store, library, monkeypatch):
    monkeypatch.setattr(wanted_links, "LARGEST_STEP", 10)
    link = "http://c.test/1"
    with crawl(store, (link, "Jathil Gunung"), *others(60)) as step:
        step()
    library.add(UNDEFINED)
    fetched = []
    for _ in range(3):
        with crawl(store) as step:
            fetched += islice(iter(step, None), 3)
    assert fetched.index(link) == 5


@sqlite_only
def test_the_sweep_keeps_to_its_pace(store, library, monkeypatch):
    monkeypatch.setattr(wanted_links, "LARGEST_STEP", 10)
    monkeypatch.setattr(wanted_links, "URLS_A_SECOND", 0.001)
    link = "http://c.test/1"
    with crawl(store, (link, "Jathil Gunung"), *others(30)) as step:
        step()
    library.add(UNDEFINED)
    with crawl(store) as step:
        assert link not in islice(iter(step, None), 10)


@sqlite_only
def test_a_name_that_brings_nothing_does_not_take_the_crawl_over(store, library):
    library.add(UNDEFINED)
    useless = [(f"http://shop{n}.test/", "Jathil Gunung") for n in range(40)]
    with crawl(store, *useless, *others(40)) as step:
        first = list(islice(iter(step, None), 25))
    with crawl(store) as step:
        second = list(islice(iter(step, None), 5))
    assert all("shop" in url for url in first[1:5])
    assert not any("shop" in url for url in second)
