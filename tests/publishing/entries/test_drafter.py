"""Which sentences and list items an entry takes, in what order and with which citations."""

import re

import pytest

from kyas.extraction.fields.cascade import Cascade
from kyas.extraction.fields.scopes import RecordScope, Unit
from kyas.matching.sources import Findings, SourcePage
from kyas.publishing.entries.composer import Composer
from tests.support import heritage
from tests.support.library import CLOTH, DEFINED, DRUMS, FOOD, MASKS, TALE, encoder, page

SECTIONS = ["form", "history", "meaning", "function", "preservation"]
SONGKET = "Songket Wulan adalah kain tenun berbenang emas dari tepi sungai."


def source_page(candidate, credibility=0.6):
    return SourcePage(candidate, b"", credibility, Findings(judge="rules"))


def text(*pages, echoes=()):
    sources = [each if isinstance(each, SourcePage) else source_page(each) for each in pages]
    composed = Composer(encoder()).compose(sources, echoes=[*map(source_page, echoes)])
    return composed.field_description.partition("<h3>Sumber</h3>")[0]


def made_up(seed, size):
    """Return words that no other seed gives."""
    return " ".join(f"{seed}{letter}{letter}o" for letter in "bcdfghjklmnpqrstvwxz"[:size])


def wordy(site):
    """Return a page with a definition and 300 more words."""
    said = [(s, f"{made_up(site + s[:2] + n, 20)}.") for s in SECTIONS for n in "aiu"]
    return page(site, DEFINED, *said)


def words_cited(told, number):
    sentences = re.findall(r"([^<>]+)<sup>([^<]+)</sup>", told)
    return sum(len(words.split()) for words, marks in sentences if f"[{number}]" in marks)


def cloth(site, motifs, *claims):
    about = {"name": "Songket Wulan", "category": CLOTH, "attributes": {"motifs": motifs}}
    return page(site, SONGKET, *claims, **about)


def listed(told):
    return [re.sub("</?sup>", "", item) for item in re.findall("<li>(.*)</li>", told)]


def test_the_definition_comes_first_even_from_the_lesser_source():
    aside = ("description", "Warga dusun menggemari Tari Lengkir.")
    told = text(source_page(page("a", aside, MASKS), 0.9), page("b", DRUMS, DEFINED))
    assert told.startswith(f"<h3>Deskripsi</h3>\n<p>{DEFINED}<sup>[1]</sup> {aside[1]}<sup>[2]")


def test_a_fact_of_two_sites_appears_once_with_both_citations():
    reworded = "Para penari Lengkir memakai topeng dari kayu yang berwarna merah."
    told = text(page("a", DEFINED, MASKS), page("b", reworded, DRUMS))
    assert re.findall(r"topeng[^<]*<sup>([^<]*)", told) == ["[1][2]"]


def test_a_page_that_only_agrees_is_cited_but_a_copy_or_the_same_site_is_not():
    source = page("a.test/1", DEFINED, MASKS, DRUMS)
    agreeing = page("b", "Para penari Lengkir memakai topeng dari kayu yang berwarna merah.")
    assert f"{MASKS}<sup>[1][2]</sup>" in text(source, echoes=[agreeing])
    assert "[2]" not in text(source, echoes=[page("a.test/2", MASKS), page("c", DEFINED, MASKS)])


def test_a_site_that_gives_another_number_is_not_cited_for_a_fact():
    said = "Tari Lengkir dipentaskan di alun-alun kota selama {} malam."
    told = text(page("a", DEFINED, said.format(3)), echoes=[page("b", said.format(5))])
    assert "[2]" not in told


def test_at_most_120_words_of_prose_come_from_one_source():
    assert 100 < words_cited(text(wordy("a")), 1) <= 120
    both = text(wordy("a"), wordy("b"))
    assert [100 < words_cited(both, number) <= 120 for number in (1, 2)] == [True, True]


def test_a_dish_opens_with_its_description_and_its_lists_are_no_prose():
    defined = "Sayur Lompong adalah masakan bersantan dari batang talas."
    steps = [f"{made_up(seed, 20)}." for seed in ["ka", "ki", "ku", "la", "li", "lu", "ma", "mi"]]
    lists = {"ingredients": ["1 ikat lompong"], "steps": steps}
    dish = {"name": "Sayur Lompong", "category": FOOD}
    told = text(page("a", attributes=lists, **dish), page("b", defined, **dish))
    assert told.startswith(f"<h3>Deskripsi</h3>\n<p>{defined}<sup>[1]</sup></p>\n<h3>Bahan<sup>[2]")
    assert len(listed(told)) == 1 + len(steps)


def test_a_tale_without_a_definition_opens_by_saying_what_it_is():
    told = text(page("a", ("story", "Seorang gembala tersesat."), name="Si Gembala", category=TALE))
    assert told.startswith("<h3>Deskripsi</h3>\n<p>Si Gembala adalah cerita rakyat dari Jawa Teng")


def test_each_motif_is_listed_once_with_a_meaning_from_any_source():
    first = cloth("a", ["Lepus", "Tabur: bunga yang tersebar. Harganya mahal.", "Limar"], MASKS)
    second = cloth("b", ["Motif lepus melambangkan kemakmuran", "Tabur: bintang", "Tretes"])
    assert listed(text(first, second)) == [
        "Tabur — bunga yang tersebar[1]",
        "Lepus — melambangkan kemakmuran[2]",
        "Limar[1]",
        "Tretes[2]",
    ]


def test_meanings_count_as_prose_and_a_motif_without_room_keeps_its_name():
    names = ["Kabu", "Kibu", "Kubu", "Lamu", "Limu", "Lumu", "Maru", "Miru"]
    items = listed(text(cloth("a", [f"{name}: {made_up(name.lower(), 18)}" for name in names])))
    assert [item.partition(" — ")[0] for item in items] == names
    assert [" — " in item for item in items] == [True] * 5 + [False] * 3


def test_a_cloth_is_not_its_own_motif_and_no_sentence_repeats_the_list():
    said = "Motif Lepus melambangkan kemakmuran keluarga bangsawan."
    told = text(cloth("a", ["Songket Wulan: kain emas", said[:-1]], said))
    assert listed(told) == ["Lepus — melambangkan kemakmuran keluarga bangsawan"]
    assert told.count("kemakmuran") == 1


def motifs_of(body):
    shape, document = heritage.pdbi().shapes["heritage"], heritage.page("Songket Wulan", body)
    scope = RecordScope(document, unit=Unit(None, document.blocks, ""))
    found = Cascade(shape, "id").read(scope, {"motifs": shape.properties["motifs"]}, {})
    return listed(text(cloth("a", found.values.get("motifs", []))))


@pytest.mark.parametrize(
    "body",
    [
        "<h2>Motif</h2><ul><li>Lepus: lambang yang mulia</li><li>Tabur - lambang rezeki</li></ul>",
        "<h2>Motif</h2>\n1. <b>Lepus</b>, lambang yang mulia\n2. Tabur (lambang rezeki)",
        "<h2>Ragam motif</h2><table><tr><th>Nama</th><th>Makna</th></tr><tr><td>Lepus</td>"
        "<td>lambang yang mulia</td></tr><tr><td>Tabur</td><td>lambang rezeki</td></tr></table>",
        "Motif lepus merupakan lambang yang mulia. Motif ini adalah yang tertua.\n"
        "Sedangkan motif tabur adalah lambang rezeki.",
        "Motif lepus merupakan lambang yang mulia; tabur adalah lambang rezeki.",
    ],
)
def test_motifs_are_read_with_their_meanings(body):
    assert motifs_of(f"{SONGKET}\n{body}") == [
        "Lepus — lambang yang mulia",
        "Tabur — lambang rezeki",
    ]


@pytest.mark.parametrize(
    "body",
    [
        "Motif lepus melambangkan kemakmuran. Motif lepus berarti tertutup penuh.",
        "Motif ini melambangkan kemakmuran. Motif yang lain menggambarkan bintang.",
        "<h2>Motif</h2>\nSource: gambar.test\nSemoga membantu",
    ],
)
def test_a_list_needs_two_explained_motifs(body):
    assert motifs_of(f"{SONGKET}\n{body}") == []
