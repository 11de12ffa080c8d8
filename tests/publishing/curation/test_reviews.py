import pytest

from kyas.errors import InputError
from kyas.jobs.entries import Audit
from kyas.pipelines.rerun.redo import redo
from kyas.publishing.curation.error_rate import audit_report
from kyas.publishing.curation.review_cards import deferred, sample
from kyas.publishing.curation.reviews import Reviewer
from tests.support.heritage import pdbi
from tests.support.library import (
    ACEH,
    BALI,
    CLOWN,
    DANCE,
    DEFINED,
    DRUMS,
    GAMBUL_DEFINED,
    MASKS,
    REDEFINED,
    RITUAL,
    Library,
    page,
)

FIRST, SECOND = page("a", DEFINED, MASKS), page("b", REDEFINED, DRUMS)
GAMBUL = page("c", GAMBUL_DEFINED, name="Gambul")


@pytest.fixture
def library(store, run_id):
    """Every entry is sampled."""
    rules = pdbi().entries.model_copy(update={"audit": Audit(other=1)})
    return Library(store, run_id, job=pdbi().model_copy(update={"entries": rules}))


def cards(kind, library):
    return [card.id for card in kind(Reviewer(library.store, library.job), 10)]


def rate(library):
    with library.store.read() as db:
        found = audit_report(db, "pdbi").overall
    return found.wrong, found.labelled


def cited(library):
    return [[citation["source_url"][7] for citation in e["citations"]] for e in library.entries]


def test_approval_releases_a_sensitive_candidate_as_it_was_read(library):
    rite = page("a", DEFINED, category=RITUAL)
    library.add(rite, page("b", "It is a rite.", name="Jolen", source_language="en"))
    assert cards(deferred, library) == [rite.candidate_id]
    library.label(rite.candidate_id, "right")
    assert library.entry["made_by"] == library.decision(rite).decided_by == "a person"
    assert cards(deferred, library) == []
    assert library.add(page("a", DEFINED, CLOWN, category=RITUAL)) == ["defer"]
    assert library.entries == []


def test_a_reviewer_sets_a_category(library):
    library.add(unfiled := page("a", DEFINED, category=None))
    with pytest.raises(InputError, match="has no category"):
        library.label(unfiled.candidate_id, "right")
    library.label(unfiled.source_url, "right", category="tarian")
    assert library.entry["field_category"] == DANCE


def test_a_wrong_entry_is_withdrawn_until_the_label_is_taken_back(library):
    library.add(FIRST, SECOND, page("d", MASKS))
    [entry_id] = cards(sample, library)
    library.label(entry_id, "wrong")
    library.add(page("a", DEFINED, CLOWN))
    assert (library.entries, rate(library)) == ([], (1, 1))
    library.label(entry_id, "right")
    assert (library.entry["entry_id"], cards(sample, library)) == (entry_id, [])


def test_a_label_can_be_changed_but_a_fixed_error_still_counts(library):
    library.add(FIRST, SECOND)
    entry_id = library.entry["entry_id"]
    library.label(entry_id, "off-topic")
    library.label(entry_id, "right")
    assert (cited(library), rate(library)) == ([["a", "b"]], (0, 1))
    library.label(entry_id, "wrong", source=2)
    library.label(entry_id, "right")
    assert (cited(library), rate(library)) == ([["a"]], (1, 1))


def test_a_merge_is_undone_for_good(library):
    library.add(FIRST, SECOND)
    library.label(library.entry["entry_id"], "apart", source=2)
    assert cited(library) == [["a"], ["b"]]
    library.add(page("d", CLOWN))
    redo(library.runner)
    library.work()
    assert len({library.decision(c).canonical_entity_key for c in (FIRST, SECOND)}) == 2


def test_a_missed_duplicate_is_merged_for_good(library):
    library.add(FIRST, GAMBUL)
    kept, merged = (entry["entry_id"] for entry in library.entries)
    library.label(merged, "same", same_as=kept)
    redo(library.runner)
    library.work()
    assert (library.entry["entry_id"], cited(library)) == (kept, [["a", "c"]])
    with pytest.raises(InputError, match="was merged into tari-lengkir"):
        library.label(merged, "right")
    library.label(kept, "apart", source=2)
    assert cited(library) == [["a"], ["c"]]


def test_split_subjects_can_be_joined_again(library):
    library.add(FIRST, SECOND)
    library.label(SECOND.candidate_id, "apart")
    assert library.decision(SECOND).labels == {"is_duplicate": False}
    library.label(SECOND.candidate_id, "same", same_as=FIRST.candidate_id)
    assert library.decision(SECOND).labels == {"is_duplicate": True}
    assert cited(library) == [["a", "b"]]


def test_a_reviewer_assigns_an_ambiguous_candidate(library):
    library.add(page("a", DEFINED, province=ACEH), page("b", REDEFINED, province=BALI))
    third = GAMBUL_DEFINED.replace("Gambul", "Tari Lengkir")
    unclear = page("c", MASKS, province=None), page("d", third, province=None)
    assert library.add(unclear[0]) == ["defer"]
    library.label(unclear[0].candidate_id, "same", same_as=f"tari-lengkir:{DANCE}:{BALI}")
    assert library.add(unclear[1]) == ["defer"]
    library.label(unclear[1].candidate_id, "apart")
    assert cited(library) == [["a"], ["b", "c"], ["d"]]
