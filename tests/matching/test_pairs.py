import pytest

from kyas.matching.pairs import Matcher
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


def test_the_answer_is_evidence():
    found = compare(("Tari Sintren", DANCE, ACEH), ("Sintren", THEATRE, ACEH))
    assert found.evidence == "same name, kindred category, same province"
