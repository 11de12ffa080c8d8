import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from sqlalchemy import text

from kyas.errors import InputError
from kyas.extraction.db import candidates
from kyas.extraction.entities.names import entity_id
from kyas.matching.db import entities
from kyas.matching.entities import ledger, merging
from kyas.store import Store
from tests.support.marks import sqlite_only
from tests.support.press import article, job


def proposed(store):
    return {p.alias.name: p.into and p.into.name for p in merging.proposals(store).items}


def flags(store):
    return {m.alias.name: [r.name for r in m.rivals] for m in merging.flagged(store).items}


def test_a_merge_is_proposed_made_flagged_and_confirmed(press, store):
    press.crawl("A. Doe", "Alex Doe")
    assert proposed(store) == {"A. Doe": "Alex Doe"}
    assert press.people == {"A. Doe": [], "Alex Doe": []}

    assert [made.by for made in merging.merge_proposed(store)] == ["rule"]
    assert (press.people, proposed(store), flags(store)) == ({"Alex Doe": ["A. Doe"]}, {}, {})
    short, full = (entity_id("person", name) for name in ("A. Doe", "Alex Doe"))
    with store.read() as db:
        assert (entities.resolve(db, short), entities.merged_ids(db, short)) == (
            full,
            [full, short],
        )

    press.crawl("Anna Doe")
    assert flags(store) == {"A. Doe": ["Anna Doe"]}
    merging.merge(store, short, "anna doe")
    assert (press.people, flags(store)) == ({"Alex Doe": [], "Anna Doe": ["A. Doe"]}, {})


@sqlite_only
def test_the_rule_never_merges_an_initial_into_another_name(press, store):
    press.crawl("A. Doe", "Alex Doe", "Bob Roe")
    with pytest.raises(InputError, match="the full name that fits it is 'Alex Doe'"):
        merging.merge(store, "A. Doe", "Bob Roe", by_rule=True)
    assert len(press.people) == 3
    merging.merge(store, "A. Doe", "Bob Roe")  # a pen name, says someone who knows
    assert merging.merge_proposed(store) == []
    assert press.people == {"Alex Doe": [], "Bob Roe": ["A. Doe"]}


@sqlite_only
@pytest.mark.parametrize(
    "names",
    [
        ["Jon Smith", "Jan Smith"],
        ["J. Smith", "Jon Smyth"],
        ["J. Smith", "Jon Smith", "Jon Smith", "Jon Smith", "Jan Smith"],
        ["J. Smith", "Jon Smith", "Jon Smith Jr."],
        ["J. R. Smith", "Jon Paul Smith"],
        ["J. Smith", "JR Smith"],
    ],
)
def test_the_rule_does_not_guess(press, store, names):
    press.crawl(*names)
    assert merging.merge_proposed(store) == []
    with pytest.raises(InputError, match="the rule does not merge"):
        merging.merge(store, *names[:2], by_rule=True)
    assert set(press.people) == set(names)


@sqlite_only
def test_spellings_that_a_person_merged_count_once(press, store):
    press.crawl("A. Doe", "Alex Doe", "Alexander Doe")
    assert proposed(store) == {"A. Doe": None}
    merging.merge(store, "Alex Doe", "Alexander Doe")
    merging.merge_proposed(store)
    assert press.people == {"Alexander Doe": ["A. Doe", "Alex Doe"]}
    merging.split(store, "Alex Doe")
    assert flags(store) == {"A. Doe": ["Alexander Doe"]}


@sqlite_only
def test_a_split_sticks_and_can_decline_a_proposal(press, store):
    press.crawl("A. Doe", "Alex Doe", "B. Roe", "Bob Roe")
    merging.split(store, "B. Roe")
    merging.merge_proposed(store)
    with pytest.raises(InputError, match=r"split one of its aliases: 'A\. Doe'"):
        merging.split(store, "Alex Doe")
    merging.split(store, "A. Doe")
    press.crawl("A. Doe", "Alex Doe")
    assert (proposed(store), merging.merge_proposed(store), len(press.people)) == ({}, [], 4)
    with pytest.raises(InputError, match="a person split them"):
        merging.merge(store, "A. Doe", "Alex Doe", by_rule=True)
    merging.merge(store, "A. Doe", "Alex Doe")
    assert press.people["Alex Doe"] == ["A. Doe"]


@sqlite_only
@pytest.mark.parametrize(
    ("one", "other", "message"),
    [
        ("Alex Doe", "Al Doe", "one entity already"),
        ("Al Doe", "Bob Roe", "merged into 'Alex Doe'; split it first"),
        ("Alex Doe", "news.test", "is a person and 'news.test' a company"),
        ("Bob Roe", "Alex Doe", "several entities"),
        ("Alex Do", "Alex Doe", "no entity has the name or id 'Alex Do'"),
    ],
)
def test_a_merge_that_makes_no_sense_is_refused(press, store, one, other, message):
    press.crawl("Alex Doe", "Al Doe", article("bobroe.test/", "Bob Roe", site="Bob Roe"))
    merging.merge(store, "Al Doe", "Alex Doe")
    with pytest.raises(InputError, match=message):
        merging.merge(store, one, other)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.slow
def test_a_name_that_another_writer_is_asserting_is_counted(press, store, database_url, tmp_path):
    run, anna = press.crawl("A. Doe", "Alex Doe"), article("late", "Anna Doe")
    written, release = Event(), Event()

    def assert_slowly(db):
        candidates.put(db, "test", run, [anna])
        ledger.record(db, "test", anna, job().shapes["thing"])
        written.set()
        assert release.wait(60)

    def merger_waits():
        with store.read() as db:
            return db.scalar(text("SELECT count(*) FROM pg_locks WHERE NOT granted"))

    with Store(tmp_path / "other", database_url) as other, ThreadPoolExecutor() as pool:
        asserting = other.submit(assert_slowly)
        assert written.wait(60)
        assert proposed(store) == {"A. Doe": "Alex Doe"}
        merge = pool.submit(merging.merge, store, "A. Doe", "Alex Doe", by_rule=True)
        while not (merge.done() or merger_waits()):
            time.sleep(0.01)
        release.set()
        asserting.result()
        with pytest.raises(InputError, match="could be 'Alex Doe' or 'Anna Doe'"):
            merge.result()
    assert len(press.people) == 3
