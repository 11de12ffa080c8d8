import pytest

from kyas.errors import InputError
from kyas.matching.amendments import Amendments
from kyas.matching.db.corrections import Correction, Kind
from kyas.matching.encoder import Encoder
from kyas.matching.matcher import Matcher
from kyas.matching.profiles import merge
from tests.support.heritage import pdbi
from tests.support.library import (
    ACEH,
    CENTRAL_JAVA,
    DANCE,
    FOOD,
    THEATRE,
    YOGYAKARTA,
    encoder,
    page,
)


def compare(a, b):
    profiles = (
        encoder().profile(page("a", name=name, category=category, province=province))
        for name, category, province in (a, b)
    )
    return Matcher(encoder()).compare(*profiles)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (("Tari Bedaya Ketawang", DANCE, CENTRAL_JAVA), ("Bedhoyo Ketawang", DANCE, CENTRAL_JAVA)),
        (("Nogosari", FOOD, None), ("Nagasari", FOOD, None)),
        (("Tjakalele", DANCE, None), ("Tarian Cakalele", DANCE, 19)),
        (("Tari Serimpi", DANCE, None), ("Srimpi", DANCE, None)),
        (("Tor-tor", DANCE, None), ("Tari Tortor", DANCE, None)),
        (("Tari Sintren", DANCE, CENTRAL_JAVA), ("Kesenian Sintren", THEATRE, CENTRAL_JAVA)),
        (("Gado-gado", FOOD, None), ("Gado Gado", FOOD, None)),
        (("Seudati Aceh", DANCE, ACEH), ("Tari Seudati", DANCE, ACEH)),
    ],
)
def test_one_subject_however_it_is_written_or_filed(a, b):
    assert compare(a, b).same
    assert compare(b, a).same


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (("Soto Betawi", FOOD, None), ("Soto Banjar", FOOD, None)),
        (("Tari Angguk", DANCE, CENTRAL_JAVA), ("Tari Angguk", DANCE, YOGYAKARTA)),
        (("Sate Ayam", FOOD, None), ("Sate Kambing", FOOD, None)),
        (("Tari Saman", DANCE, ACEH), ("Tari Seudati", DANCE, ACEH)),
        (("Kue Lapis", FOOD, CENTRAL_JAVA), ("Kue Lopis", FOOD, CENTRAL_JAVA)),
        (("Soto Aceh", FOOD, ACEH), ("Sate Aceh", FOOD, ACEH)),
        (("Tari Gayo", DANCE, ACEH), ("Teater Gayo", THEATRE, ACEH)),
        (("Tari Dayak", DANCE, None), ("Teater Dayak", THEATRE, None)),
        (("Piring", FOOD, None), ("Tari Piring", DANCE, None)),
    ],
)
def test_variants_and_namesakes_stay_apart(a, b):
    assert not compare(a, b).same
    assert not compare(b, a).same


@pytest.mark.parametrize(
    ("name", "kind", "category", "same"),
    [
        ("Lagu Lengkir", "kesenian", 5, False),
        ("Lengkir", "lagu pengiring tarian", 5, False),
        ("Lengkir", "senjata", 13, False),
        ("Lengkir", "kesenian", 5, True),
        ("Lengkir", "pertunjukan dengan lagu", THEATRE, True),
    ],
)
def test_a_dance_is_not_its_song_however_alike_their_texts(name, kind, category, same):
    told = "para petani tembakau di lereng gunung, untuk merayakan panen pada malam purnama."
    dance = page("a", f"Tari Lengkir adalah tarian {told}", origin="Temanggung")
    other = page(
        "b", f"{name} adalah {kind} {told}", name=name, category=category, origin="Temanggung"
    )
    comparison = Matcher(encoder()).compare(*map(encoder().profile, (dance, other)))
    assert (comparison.same, comparison.conflicting) == (same, not same)


def test_a_comparison_names_its_evidence():
    found = compare(("Tari Sintren", DANCE, ACEH), ("Sintren", THEATRE, ACEH))
    assert found.evidence == "same name, kindred category, same province"


FEAST = {"occasion": "Pesta panen tembakau", "dancers": "Sembilan gadis"}
WEDDING = {"occasion": "Upacara pernikahan", "dancers": "Sembilan pemuda"}


def dance(name="Tari Lengkir", **attributes):
    return encoder().profile(page("a", name=name, attributes=attributes))


def test_lists_and_slots_are_named_in_the_evidence():
    matcher, motifs = Matcher(encoder()), ["Lepus", "Tabur"]
    found = matcher.compare(dance(**FEAST, motifs=motifs), dance(**WEDDING, motifs=motifs))
    assert found.evidence == (
        "same name, same province, 100% overlap in motifs, 0% overlap in occasion, "
        "50% overlap in actors"
    )
    assert matcher.compare(dance(**FEAST), dance()).evidence == "same name, same province"


def test_slots_back_a_related_name_and_no_other():
    def gain(name):
        odds = (Matcher(encoder()).compare(dance(**FEAST), dance(name, **s)) for s in (FEAST, {}))
        return next(odds).log_odds - next(odds).log_odds

    assert (gain("Tari Lengker"), gain("Tari Gambul")) == (pytest.approx(0.5), 0)


@pytest.mark.parametrize("slot", FEAST)
def test_each_slot_ranks_namesakes(slot):
    own, like, unlike = (
        encoder().encode(dance(**{slot: said[slot]})).content.astype(int)
        for said in (FEAST, FEAST, WEDDING)
    )
    assert own @ like > own @ unlike


def test_a_subject_has_the_slots_of_all_its_pages():
    subject = merge([dance(**WEDDING), dance(), dance(**FEAST)])
    shared = Matcher(encoder()).compare(dance(**FEAST), subject).shared
    assert shared == [("occasion", 1), ("actors", 1)]


def test_a_corrected_fact_empties_the_slot_that_was_read_from_it():
    wrong = Correction(
        kind=Kind.FACT, wrong="Tari Lengkir digelar pada pesta panen tembakau.", instead=None
    )
    assert list(Amendments(encoder(), [wrong]).profile(dance(**FEAST)).slots) == ["actors"]


def test_a_slot_needs_a_property_of_the_job():
    rules = pdbi().matching.model_copy(update={"slots": {"actors": ["dancer"]}})
    with pytest.raises(InputError, match=r"matching\.slots: .* did you mean 'dancers'"):
        Encoder(pdbi().model_copy(update={"matching": rules}))
