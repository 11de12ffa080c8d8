import re
from dataclasses import replace
from functools import cache

import pytest

from kyas.errors import InputError
from kyas.items import Evidence, Source
from kyas.jobs import load_job
from kyas.matching.encoder import Encoder
from kyas.matching.sources import Findings, SourcePage
from kyas.publishing.entries.composer import Composer
from tests.support.library import CLOTH, CLOWN, DEFINED, DRUMS, FOOD, MASKS, encoder, page

LEANING = "Salah satu contohnya ialah Tari Lengkir yang kini langka."


@cache
def composer():
    return Composer(encoder())


def compose(*pages):
    return composer().compose([SourcePage(p, b"", 0.6, Findings(judge="rules")) for p in pages])


def text(*pages):
    return compose(*pages).field_description


def recipe(site, ingredients, steps):
    lists = {"ingredients": ingredients, "steps": steps}
    return page(site, name="Sayur Lompong", category=FOOD, attributes=lists)


def test_every_sentence_is_cited_and_the_order_of_finding_plays_no_part():
    pages = page("a", DEFINED, MASKS), page("b", DRUMS)
    assert compose(*pages) == compose(*reversed(pages))
    assert text(*pages).startswith(
        f"<h3>Deskripsi</h3>\n<p>{DEFINED}<sup>[1]</sup></p>\n<h3>Bentuk dan ciri</h3>\n"
        f"<p>{MASKS}<sup>[1]</sup> {DRUMS}<sup>[2]</sup></p>\n<h3>Sumber</h3>"
    )
    assert "dinilai dengan aturan otomatis" in text(*pages)


def test_a_recipe_has_one_source_and_others_add_only_ingredients():
    first = recipe(
        "a",
        ["1 ikat lompong", "Bumbu Halus", "3 siung bawang"],
        ["rebus lompong,tiriskan ya moms", "Sajikan hangat.selamat mencoba ya", "Semoga suka 😋"],
    )
    second = recipe(
        "b",
        ["2 ikat lompong", "1/2 sdt terasi (bakar)", "5 lengkuas", "1 ruas lengkuas"],
        ["Tumis."],
    )
    assert re.sub(r"\n|<sup>.*?</sup>", "", text(first, second)).startswith(
        "<h3>Bahan</h3><ul><li>1 ikat lompong</li></ul>"
        "<h4>Bumbu Halus</h4><ul><li>3 siung bawang</li></ul>"
        "<h3>Cara membuat</h3><ol><li>Rebus lompong, tiriskan.</li><li>Sajikan hangat.</li></ol>"
        "<h3>Variasi</h3><p>Resep lain juga memakai terasi, lengkuas.</p>"
    )


def test_motifs_of_several_sources_are_cited_one_by_one():
    cloths = (
        page(site, name="Tenun Lurik", category=CLOTH, attributes={"motifs": motifs})
        for site, motifs in {
            "a": ["Telupat", "Udan Liris"],
            "b": ["Telupat", "Sapit Urang"],
        }.items()
    )
    found = re.findall(r"<li>([\w ]+)<sup>\[(\d)\]", text(*cloths))
    assert found == [("Telupat", "1"), ("Udan Liris", "1"), ("Sapit Urang", "2")]


def test_a_sentence_that_the_judges_doubt_is_left_out():
    assert "contohnya" not in text(page("a", DEFINED, ("form", LEANING, 0.1), MASKS))


def test_a_job_can_exclude_dependent_sentences(tmp_path):
    source_page = SourcePage(page("a", DEFINED, LEANING, MASKS), b"", 0.6, Findings(judge="rules"))
    told = museum(tmp_path, "{dependent: ^salah satu}").compose([source_page]).field_description
    assert (LEANING in told, MASKS in told) == (False, True)


def test_without_a_definition_a_sentence_that_opens_with_the_subject_leads():
    aside = ("description", "Karena sering hujan pada malam hari, warga jarang menonton Lengkir.")
    assert f"<h3>Deskripsi</h3>\n<p>{DRUMS}" in text(page("a", aside, DRUMS, CLOWN))


def test_little_is_taken_from_one_source():
    tale = [("story", f"Pada hari ke-{n} {'sang putri berjalan jauh ' * 5}.") for n in range(60)]
    told = text(page("a", *tale))
    assert len(re.sub("<.*?>", "", told).split()) < 350
    assert "ke-59 " in told


def test_crawled_text_stays_text():
    hostile = page("a", "Tari Lengkir adalah <script>{{ 7 * 7 }}</script> \u202etarian.")
    hostile = replace(hostile, source_url="javascript:x", source=Source(title="<img src=x>"))
    assert "&lt;script&gt;{{ 7 * 7 }}" in text(hostile)
    assert not re.search("<script|<img|href|\u202e", text(hostile))


def museum(folder, entries):
    (folder / "job.yaml").write_text(f"name: museum\nmatching: {{}}\nentries: {entries}")
    return Composer(Encoder(load_job(str(folder))))


def test_a_job_needs_no_templates(tmp_path):
    source_page = SourcePage(page("a", DEFINED), b"", 0.6, Findings(judge="rules"))
    assert "<h3>Sources</h3>" in museum(tmp_path, "{}").compose([source_page]).field_description


def test_a_wrong_template_is_named_with_its_line(tmp_path):
    (tmp_path / "a.jinja").write_text("<p>\n{% if %}")
    with pytest.raises(InputError, match=r"a\.jinja:2: "):
        museum(tmp_path, "{templates: ., layouts: [{template: a.jinja}]}")


@pytest.mark.parametrize(
    "again",
    [
        "Menurut para tetua desa, Lengkir sudah hidup di tanah Manggar sejak rakyat mengenal "
        "pertanian dan menetap di tepi sungai pada abad ke-9.",
        "Lengkir telah hidup di tanah leluhur semenjak rakyatnya mengenal pertanian dan berladang "
        "jagung, ubi dan kacang.",
    ],
)
def test_a_near_repeat_is_left_out(again):
    said = ("history", "Lengkir sudah hidup di tanah Manggar sejak rakyat mengenal pertanian.")
    assert text(page("a", DEFINED, said, ("origin", again))).count("pertanian") == 1


def test_a_value_is_not_listed_beside_the_sentence_that_it_was_read_from():
    said = "Lengkir dibawakan oleh tujuh gadis."
    values = {
        "attributes": {"dancers": "7"},
        "evidence": {"dancers": Evidence(layer="", quote=said)},
    }
    assert "Penari: 7" in text(page("a", DEFINED, **values))
    assert "Penari: 7" not in text(page("a", DEFINED, said, **values))


def test_no_list_crowds_out_the_definition():
    lists = {"motifs": [f"{'pola ' * 9}{n}" for n in range(30)]}
    assert text(page("a", DEFINED, attributes=lists)).startswith(
        f"<h3>Deskripsi</h3>\n<p>{DEFINED}"
    )


@pytest.mark.parametrize("section", ["definition", "description", "story"])
def test_no_entry_opens_with_a_pronoun(section):
    told = "Suatu pagi seorang gembala menemukan seruling."
    said = text(page("a", (section, "Ia adalah putra Lengkir."), (section, told)))
    assert (f"<p>{told}" in said, "putra" in said) == (True, False)


def test_a_definition_loses_only_its_disputed_place():
    defined = "Tari Lengkir adalah tarian pergaulan petani yang berasal dari {}."
    both = text(*(page(town, defined.format(town), origin=town) for town in ("Blora", "Kudus")))
    assert "<p>Tari Lengkir adalah tarian pergaulan petani.<sup>" in both
    assert "Blora<sup>[1]</sup> atau Kudus<sup>[2]" in both
