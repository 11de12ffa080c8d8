from dataclasses import replace

import pytest

from kyas.errors import InputError
from kyas.extraction.db import candidates
from kyas.pipelines.rerun.redo import redo
from kyas.publishing.curation.retraction import RetractionScope, plan, restore, retract
from kyas.store import runs
from tests.support.library import (
    CLOWN,
    DEFINED,
    DRUMS,
    GAMBUL_DEFINED,
    MASKS,
    RITUAL,
    Library,
    page,
)
from tests.support.marks import sqlite_only

FIRST, SECOND = page("a", DEFINED, MASKS), page("www.b.test/lengkir", DRUMS)
GAMBUL = page("news.b.test/gambul", GAMBUL_DEFINED, name="Gambul")


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


def take_back(library, kind, value):
    [made] = retract(library.store, RetractionScope(kind, str(value)))
    library.work()
    return made


def give_back(library, retraction):
    restore(library.store, library.job, retraction)
    library.work()


def texts(library):
    return {entry["entry_id"]: entry["field_description"] for entry in library.entries}


def test_a_site_is_retracted_as_planned_and_blocked_until_restored(library):
    library.add(FIRST, SECOND, GAMBUL, page("club.test", CLOWN))
    before = texts(library)
    [shown] = plan(library.store, RetractionScope("site", "B.test"))
    assert [*shown.recomposed.values(), *shown.withdrawn.values()] == ["Tari Lengkir", "Gambul"]
    assert (shown.facts, texts(library)) == (2, before)

    made = take_back(library, "site", "b.test")
    assert library.add(SECOND, page("b.test/again", DRUMS)) == [None, None]
    redo(library.runner)
    library.work()
    assert (DRUMS in library.text, CLOWN in library.text) == (False, True)
    with pytest.raises(InputError, match="retracted already"):
        take_back(library, "site", "b.test")

    give_back(library, made)
    assert texts(library) == before


@sqlite_only
def test_a_retracted_entry_leaves_the_index_but_not_its_pages_other_subjects(library):
    beside = replace(GAMBUL, source_url=FIRST.source_url)
    library.add(FIRST, SECOND, beside)
    take_back(library, "id", library.entries[0]["entry_id"])
    renumbered = (
        replace(FIRST, candidate_id="1"),
        replace(SECOND, candidate_id="2", entity_name="X"),
    )
    assert library.add(*renumbered, beside) == [None, None, "net-new"]
    assert library.add(fresh := page("c", DEFINED)) == ["net-new"]
    assert "tari-lengkir:14:11" not in library.decision(fresh).evidence_refs["neighbors"]


def test_retracting_a_run_removes_its_pages_and_dependent_entries(library):
    library.add(page("a", DEFINED, category=RITUAL), GAMBUL)
    later = runs.Run(library.store, "pdbi", "crawl")
    Library(library.store, later.id).add(page("c", DRUMS, category=RITUAL))
    later.end("finished")
    [shown] = plan(library.store, RetractionScope("run", str(later.id)))
    assert list(shown.withdrawn.values()) == ["Tari Lengkir"]  # a rite needs two sources
    take_back(library, "run", later.id)
    assert library.entry["title"] == "Gambul"


def test_a_restore_skips_what_is_still_blocked_or_gone(library):
    library.add(FIRST, SECOND, GAMBUL)
    site = take_back(library, "site", "b.test")
    one_page = take_back(library, "id", SECOND.source_url)
    library.store.write(lambda db: candidates.retire(db, "pdbi", GAMBUL.source_url))
    give_back(library, site)
    assert DRUMS not in library.text
    give_back(library, one_page)
    assert DRUMS in library.text


@sqlite_only
def test_an_unknown_scope_is_refused(library):
    library.add(FIRST)
    for kind, value, message in [
        ("site", "test", "not the name of a site"),
        ("site", "http://a.test/one", "names a page"),
        ("site", "z.test", "nothing that is stored"),
        ("run", "9" * 30, "there is no run"),
        ("id", "", "no entry"),
    ]:
        with pytest.raises(InputError, match=message):
            retract(library.store, RetractionScope(kind, value))


@sqlite_only
def test_the_plan_withdraws_an_entry_whose_other_source_is_too_weak(store, run_id, tmp_path):
    config = tmp_path / "a.yaml"
    config.write_text("url: http://a.test/\ncredibility: 0.4\n")
    library = Library(store, run_id, sites=[config])
    library.add(FIRST, SECOND)

    [shown] = plan(store, RetractionScope("site", "b.test"))
    take_back(library, "site", "b.test")

    assert list(shown.withdrawn.values()) == ["Tari Lengkir"]
    assert library.entries == []
