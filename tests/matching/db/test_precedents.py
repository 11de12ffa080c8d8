from dataclasses import replace
from string import ascii_lowercase

import pytest

from tests.support.library import ACEH, DEFINED, DRUMS, HARVEST, MASKS, Library, page

LENGKIR = page("a", DEFINED, MASKS)


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


def priors(library, candidate, part):
    library.add(candidate)
    shown = library.trace(candidate)["scope"]["context"]["prior_verdicts"]
    return [(each["url"][7:-5], each.get("label")) for each in shown.get(part, [])]


def test_the_labelled_come_before_the_newest(library):
    library.add(LENGKIR, wrong := page("b", HARVEST))
    library.label(wrong.candidate_id, "wrong")
    library.label(library.entry["entry_id"], "right")
    library.add(*(page(site, DRUMS) for site in "cde"), gone := page("f", DRUMS))
    shown = priors(library, page("g", DRUMS), "same_subject")
    assert (sorted(shown[:2]), shown[2:]) == ([("a", "right"), ("b", "wrong")], [("f", None)])
    library.retire(gone)
    assert "f" not in dict(priors(library, page("h", DRUMS), "same_subject"))


def test_an_approval_of_a_page_that_has_changed_is_not_shown(library):
    library.add(LENGKIR)
    library.label(library.entry["entry_id"], "right")
    library.add(replace(LENGKIR, content_hash="changed"))
    assert priors(library, page("b", DRUMS), "same_subject") == [("a", None)]


def test_a_persons_merge_is_shown(library):
    library.add(LENGKIR, other := page("b", "Gambul adalah tari rakyat.", name="Gambul"))
    library.label(other.candidate_id, "same", same_as=LENGKIR.candidate_id)
    library.add(*(page(site, DRUMS) for site in "cde"))
    assert priors(library, page("f", DRUMS), "same_subject")[0] == ("b", "same")


def test_a_few_similar_subjects_give_one_each(library):
    brief = "Tari Lengkir adalah tarian pergaulan para petani di lereng gunung."  # alike, no copy
    for n in (1, 13, 19, 24, ACEH):
        own_words = " ".join(f"{chr(97 + n)}o{letter}u" for letter in ascii_lowercase)
        library.add(page(f"p{n}", brief, f"{own_words}.", province=n))
    library.add(page("again", DRUMS, province=1), page("unlike", brief, name="Gambul"))
    library.label(page("p21").candidate_id, "off-topic")
    assert priors(library, page("a", brief, MASKS), "similar_subjects") == [
        ("p21", "off-topic"),
        ("again", None),
        ("p13", None),
    ]
