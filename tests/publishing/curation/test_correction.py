import pytest

from kyas.errors import InputError
from kyas.pipelines.rerun.redo import redo
from kyas.publishing.curation.correction import Curator
from tests.support.library import (
    BALI,
    CLOWN,
    DANCE,
    DEFINED,
    DRUMS,
    GAMBUL_DEFINED,
    HARVEST,
    MASKS,
    RITUAL,
    Library,
    page,
)
from tests.support.marks import sqlite_only

FIRST, SECOND = page("a", DEFINED, MASKS), page("b", DRUMS)
GAMBUL = page("c", GAMBUL_DEFINED, "Gambul memakai obor.", name="Gambul")
GILDED = "Topeng para penarinya berlapis <emas>."


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


def correct(library, reference, **changes):
    curator = Curator(library.store, library.job)
    curator.correct(reference, **changes)
    library.work()
    return curator


@sqlite_only
def test_later_pages_are_matched_by_the_corrected_name_and_province(library):
    library.add(FIRST, SECOND)
    entry_id = library.entry["entry_id"]
    curator = correct(library, entry_id, name="Jogetan Sindoro", province="bali")
    named = page(
        "d", "Jogetan Sindoro digelar seusai panen.", name="Jogetan Sindoro", province=BALI
    )
    assert library.add(named) == ["enrich"]
    redo(library.runner)
    library.work()
    fields = [library.entry[name] for name in ("entry_id", "title", "field_province")]
    assert fields == [entry_id, "Jogetan Sindoro", BALI]

    library.retire(named)
    for correction in curator.read(entry_id).corrections:
        curator.undo(entry_id, correction.id)
    library.work()
    assert (library.entry["title"], "dikoreksi" in library.text) == ("Tari Lengkir", False)


@sqlite_only
def test_a_corrected_category_holds_and_pages_that_keep_the_old_one_still_join(library):
    library.add(FIRST)
    correct(library, FIRST.candidate_id, category="permainan")
    assert library.add(SECOND, page("d", HARVEST, category=9)) == ["enrich", "enrich"]
    redo(library.runner)
    library.work()
    assert (library.entry["field_category"], library.entry["field_element"]) == (9, 9)


def test_a_corrected_category_decides_whether_one_source_is_enough(library):
    library.add(FIRST)
    entry_id = library.entry["entry_id"]
    curator = correct(library, entry_id, category="Ritual")
    assert (library.entries, library.decision(FIRST).outcome) == ([], "defer")
    assert library.add(page("a.test/more", DRUMS)) == ["defer"]
    curator.undo(entry_id, curator.read(entry_id).corrections[0].id)
    library.work()
    assert (library.entry["entry_id"], library.entry["field_category"]) == (entry_id, DANCE)

    rite = page("c", GAMBUL_DEFINED, name="Gambul", category=RITUAL)
    assert library.add(rite) == ["defer"]
    correct(library, rite.candidate_id, category=str(DANCE))
    assert [entry["field_category"] for entry in library.entries] == [DANCE, DANCE]


@sqlite_only
def test_a_corrected_fact_stays_so_when_another_page_repeats_it(library):
    library.add(FIRST, SECOND)
    correct(library, FIRST.candidate_id, fact="TOPENG kayu", to=GILDED)
    correct(library, FIRST.candidate_id, fact="kendang")
    library.add(page("d", f"Konon {MASKS}", DRUMS.replace("berupa", "ialah"), CLOWN, HARVEST))
    assert library.text.count("berlapis &lt;emas&gt;.<sup>") == 1
    assert not [word for word in ("merah", "kendang") if word in library.text]
    assert "dikoreksi oleh penyunting" in library.text


@sqlite_only
def test_a_correction_ends_a_dispute(library):
    sides = (f"Tari Lengkir ditarikan oleh {n} penari bertopeng kayu." for n in ("tujuh", "lima"))
    library.add(page("a", DEFINED, next(sides)), page("b", next(sides)))
    assert "Perbedaan" in library.text
    correct(library, FIRST.candidate_id, fact="tujuh")
    assert ("Perbedaan" in library.text, "lima penari" in library.text) == (False, True)


def test_corrections_survive_a_merge(library):
    library.add(FIRST, GAMBUL)
    kept, merged = (entry["entry_id"] for entry in library.entries)
    correct(library, kept, name="Lengkiran")
    curator = correct(library, merged, name="Gambulan", province="Bali", fact="obor")
    library.label(merged, "same", same_as=kept)
    assert (library.entry["title"], library.entry["field_province"]) == ("Lengkiran", BALI)
    assert ("pesisir" in library.text, "obor" in library.text) == (True, False)
    assert curator.read(merged).entry.entry_id == kept


@sqlite_only
def test_a_wrong_request_changes_nothing(library):
    library.add(FIRST)
    for changes, message in [
        ({"name": "Lengkiran", "fact": "Lengkir"}, "2 facts have"),
        ({"fact": "gong"}, "no fact has"),
        ({"fact": "topeng", "to": " \0"}, "is empty"),
        ({"category": "Tarain"}, "no category 'Tarain'.*'Tarian'"),
        ({"province": "Jawa Tengha"}, "did you mean 'Jawa Tengah'"),
    ]:
        with pytest.raises(InputError, match=message):
            correct(library, FIRST.candidate_id, **changes)
    assert Curator(library.store, library.job).read(FIRST.candidate_id).corrections == []
