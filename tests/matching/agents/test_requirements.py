"""What a subject needs to become an entry, and which pages it may be written from."""

import pytest

from kyas.items import Source
from kyas.matching.deferrals import NO_DEFINITION, NO_PLOT, SENSITIVE, TOO_LITTLE, UNCONFIRMED
from tests.support.library import (
    CLOWN,
    DEFINED,
    DRUMS,
    HARVEST,
    MASKS,
    REDEFINED,
    RITUAL,
    TALE,
    Library,
    judge,
    page,
)

BRIEF = "Tari Lengkir adalah tarian petani."
STAGE = "Panggungnya adalah halaman rumah yang diterangi obor bambu."
SCENES = [
    ("story", "Seorang gembala yatim menemukan seruling di tepi telaga."),
    ("story", "Raja yang tamak merampas seruling itu dan memenjarakan sang gembala."),
    ("story", "Tiupan raja mendatangkan banjir yang menenggelamkan istana."),
    ("story", "Gembala itu lolos lalu menyurutkan air dengan sebuah lagu."),
    ("story", "Rakyat akhirnya mengangkat sang gembala menjadi pemimpin mereka."),
]
SPAM = Source(citable=0.05)


def tale(site, scenes):
    return page(site, *scenes, name="Seruling Telaga", category=TALE)


# By reason: a page that waits, and one that brings what it lacks.
LACKING = {
    NO_DEFINITION: (page("a", MASKS, DRUMS, HARVEST, CLOWN), page("b", DEFINED)),
    NO_PLOT: (tale("a", SCENES[:2]), tale("b", SCENES)),
    TOO_LITTLE: (page("a", BRIEF), page("b", MASKS, DRUMS, HARVEST, CLOWN)),
    UNCONFIRMED: (page("a", DEFINED, extraction_confidence=0.1), page("b", REDEFINED)),
}


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


def cited(library):
    return {citation["source_url"][7:-5] for citation in library.entry["citations"]}


@pytest.mark.parametrize("reason", LACKING)
def test_a_person_releases_a_subject_that_waits(library, reason):
    waiting, _ = LACKING[reason]
    library.add(waiting)
    assert (library.decision(waiting).deferral, library.entries) == (reason, [])

    library.label(waiting.candidate_id, "right")

    assert (library.entry["made_by"], cited(library)) == ("a person", {"a"})


@pytest.mark.parametrize("reason", [NO_DEFINITION, TOO_LITTLE])
@pytest.mark.parametrize("step", [1, -1])
def test_two_pages_make_an_entry_between_them_in_either_order(library, reason, step):
    library.add(*LACKING[reason][::step])
    assert library.text.startswith("<h3>Deskripsi</h3>\n<p>Tari Lengkir adalah ")
    assert (MASKS in library.text, cited(library)) == (True, {"a", "b"})


def test_a_tale_waits_for_a_page_with_its_plot(library):
    library.add(*LACKING[NO_PLOT])
    assert [scene for _, scene in SCENES if scene not in library.text] == []
    assert cited(library) == {"b"}


def test_two_fragments_are_no_plot(library):
    library.add(tale("a", SCENES[:3]), second := tale("b", SCENES[3:]))
    assert (library.decision(second).deferral, library.entries) == (NO_PLOT, [])


def test_a_page_with_an_unconfirmed_name_gives_nothing_to_the_entry_of_another(library):
    doubted, sure = LACKING[UNCONFIRMED]
    assert library.add(doubted, sure) == ["defer", "net-new"]
    assert cited(library) == {"b"}


def test_a_model_may_confirm_a_name_but_cannot_do_without_a_definition(judged):
    library = judged(judge())
    undefined = page("c", "Gambul diiringi rebana.", name="Gambul")
    assert library.add(LACKING[UNCONFIRMED][0], undefined) == ["net-new", "defer"]
    assert library.decision(undefined).deferral == NO_DEFINITION


@pytest.mark.parametrize(
    ("claims", "reason"),
    [
        ([("definition", DEFINED, 0.2), MASKS, DRUMS, HARVEST, CLOWN], NO_DEFINITION),
        ([BRIEF, *(("form", text, 0.2) for text in (MASKS, DRUMS, HARVEST, CLOWN))], TOO_LITTLE),
    ],
)
def test_doubted_sentences_do_not_count(library, claims, reason):
    library.add(doubted := page("a", *claims))
    assert library.decision(doubted).deferral == reason


def test_an_entry_goes_with_its_only_definition(library):
    facts, definition = LACKING[NO_DEFINITION]
    library.add(facts, definition)
    library.retire(definition)
    assert (library.decision(facts).deferral, library.entries) == (NO_DEFINITION, [])


def test_an_uncitable_page_is_rejected_and_never_cited(library):
    before, after = (page(site, DEFINED, MASKS, DRUMS, source=SPAM) for site in "ac")
    assert library.add(before, page("b", DEFINED, MASKS), after) == ["reject", "net-new", "reject"]
    assert "scraped" in library.decision(after).rationale
    assert (cited(library), DRUMS in library.text) == ({"b"}, False)


def test_an_uncitable_page_is_no_second_source(library):
    rite = page("a", DEFINED, category=RITUAL)
    library.add(page("b", REDEFINED, category=RITUAL, source=SPAM), rite)
    library.add(page("c", DRUMS, category=RITUAL, source=SPAM))
    assert (library.decision(rite).deferral, library.entries) == (SENSITIVE, [])


def test_an_uncitable_page_supplies_no_definition(library):
    library.add(page("b", DEFINED, source=SPAM), facts := LACKING[NO_DEFINITION][0])
    assert library.decision(facts).deferral == NO_DEFINITION


def test_no_model_is_asked_about_an_uncitable_page(judged):
    library = judged(judge())
    assert library.add(page("a", DEFINED, source=SPAM, extraction_confidence=0.1)) == ["reject"]
    assert library.server.requests == []


def test_a_site_configs_credibility_goes_before_the_judgement_of_its_pages(store, run_id, tmp_path):
    (config := tmp_path / "a.yaml").write_text("url: http://a.test/\ncredibility: 0.8\n")
    library = Library(store, run_id, sites=[config])
    vouched, other = page("a", DEFINED, source=SPAM), page("b", DRUMS, source=SPAM)
    assert library.add(vouched, other) == ["net-new", "reject"]
    assert cited(library) == {"a"}
    assert library.decision(vouched).confidence > 0.5


def test_confidence_is_the_product_of_the_chances(library):
    library.add(found := page("a", DEFINED, extraction_confidence=0.9, source=Source(citable=0.8)))
    assert library.decision(found).confidence == pytest.approx(0.72)


def test_a_person_may_have_an_uncitable_page_cited(library):
    library.add(rejected := page("a", DEFINED, source=SPAM))
    library.label(rejected.candidate_id, "right")
    assert cited(library) == {"a"}


@pytest.mark.parametrize(
    ("rest", "waits"), [([MASKS], True), ([MASKS, DRUMS, HARVEST, CLOWN, STAGE], False)]
)
def test_an_opening_that_only_says_when_needs_more_text_behind_it(library, rest, waits):
    opening = ("definition", "Tari Lengkir diciptakan oleh para petani pada tahun 1920.", 0.6)
    library.add(candidate := page("a", opening, *rest))
    assert library.decision(candidate).deferral == (NO_DEFINITION if waits else None)
