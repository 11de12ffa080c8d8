"""The requirements for entries on a library of release 0.1.0, and the preview of withdrawals."""

from dataclasses import replace
from unittest import mock

import pytest
from sqlalchemy import update

from kyas.extraction.db import candidates
from kyas.items import Source
from kyas.matching.db import members
from kyas.matching.deferrals import AMBIGUOUS, NO_DEFINITION, TOO_LITTLE, Requirements
from kyas.pipelines.rerun.redo import redo
from kyas.pipelines.rerun.withdrawals import preview, withdrawn_since
from kyas.store.tables import library as tables
from tests.support.library import (
    BALI,
    CLOWN,
    DEFINED,
    DRUMS,
    GAMBUL_DEFINED,
    MASKS,
    Library,
    page,
)

UNDEFINED = page("a", MASKS, DRUMS, ("lines", "kendang; seruling"))
THIN = page("b", "Jolen adalah tari.", name="Jolen")
SOUND = page("c", GAMBUL_DEFINED, name="Gambul")


def add_as_0_1_0(library, *found):
    """That release had no bar, and its findings say nothing of one."""
    with mock.patch.object(Requirements, "missing", return_value=None):
        library.add(*found)
    old = update(tables.members).values(findings={"judge": "rules", "confidence": 0.6})
    library.store.write(lambda db: db.execute(old).rowcount)


@pytest.fixture
def library(store, run_id):
    library = Library(store, run_id)
    add_as_0_1_0(library, UNDEFINED, THIN, SOUND)
    return library


def titles(library):
    return [entry["title"] for entry in library.entries]


def redo_all(runner):
    redo(runner)
    runner.work()


def decide_again(library, *found):
    library.store.write(lambda db: members.decide_again(db, [c.candidate_id for c in found]))
    library.work()


def test_ordinary_work_keeps_old_entries(library):
    before = [entry["entry_id"] for entry in library.entries]
    spun = page("spun", CLOWN, source=Source(citable=0.1))
    unsure = page("unsure", CLOWN, source=Source(citable=0.9), extraction_confidence=0.1)
    assert library.add(spun, unsure) == ["reject", "defer"]
    for _ in range(2):
        decide_again(library, UNDEFINED, THIN, SOUND)
    assert [entry["entry_id"] for entry in library.entries] == before


def test_the_preview_changes_nothing_and_matches_the_real_run(library, store):
    before, blobs = library.entries, sorted(store.blobs.listing())
    found = preview(library.runner.context, redo_all)
    reasons = {each.title: each.reason for each in found.withdrawals}
    assert reasons == {"Tari Lengkir": NO_DEFINITION, "Jolen": TOO_LITTLE}
    assert (library.entries, sorted(store.blobs.listing())) == (before, blobs)

    redo_all(library.runner)
    assert withdrawn_since(store, found.before) == found.withdrawals
    assert preview(library.runner.context, redo_all).is_harmless


def test_a_redo_that_was_cut_short_is_finished_by_ordinary_work(library, store, run_id):
    redo(library.runner)
    Library(store, run_id).work()
    assert titles(library) == ["Gambul"]


def test_redoing_the_deferred_keeps_the_exemption(library):
    redo(library.runner, only_deferred=True)
    decide_again(library, UNDEFINED, THIN)
    assert len(library.entries) == 3


def test_a_models_old_verdict_is_made_again_only_by_a_model(library, store):
    by_model = update(tables.decisions).values(decided_by="scripted")
    store.write(lambda db: db.execute(by_model).rowcount)
    assert redo(library.runner) == 0
    assert redo(library.runner, with_model=True) == 3


def test_an_approved_entry_stays(library):
    library.label(library.entries[0]["entry_id"], "right")
    redo_all(library.runner)
    assert titles(library) == ["Tari Lengkir", "Gambul"]


def test_a_withdrawn_entry_comes_back_with_its_id(library):
    entry_id = library.entries[0]["entry_id"]
    redo_all(library.runner)
    library.add(page("d", DEFINED, source=Source(citable=0.9)))
    assert library.entries[0]["entry_id"] == entry_id


@pytest.mark.parametrize(
    ("reading", "reason"),
    [
        ([], "its page no longer names a subject"),
        (
            [replace(page("c", DEFINED, name="Sarung Wungu"), candidate_id="another")],
            "its page is now read as being about Sarung Wungu",
        ),
        (
            [page("c", GAMBUL_DEFINED, name="Gambul", source=Source(citable=0.1))],
            "the page looks scraped, mass-written or like an advertisement",
        ),
    ],
)
def test_the_reason_says_what_became_of_the_page(library, reading, reason):
    def read_again(runner):
        def commit(db):
            candidates.retire(db, "pdbi", SOUND.source_url)
            candidates.put(db, "pdbi", runner.context.run_id, reading)

        runner.context.store.write(commit)
        runner.work()

    [withdrawal] = preview(library.runner.context, read_again).withdrawals
    assert (withdrawal.title, withdrawal.reason) == ("Gambul", reason)


@pytest.mark.parametrize("is_old", [True, False])
def test_a_page_that_comes_to_fit_two_subjects_stays_with_its_own(store, run_id, is_old):
    library, placeless = Library(store, run_id), page("b", DRUMS, province=None)
    first = [page("a", DEFINED), placeless]
    add_as_0_1_0(library, *first) if is_old else library.add(*first)
    key = library.decision(placeless).canonical_entity_key
    namesake = page("c", GAMBUL_DEFINED.replace("Gambul", "Tari Lengkir"), province=BALI)
    assert library.add(namesake) == ["net-new"]

    decide_again(library, placeless)
    decision = library.decision(placeless)
    assert decision.canonical_entity_key == key
    assert decision.deferral == (None if is_old else AMBIGUOUS)
