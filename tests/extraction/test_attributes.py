"""The pdbi job's attributes, on the kinds of markup and prose that blogs have."""

import pytest

from kyas.extraction.fields.cascade import Cascade
from kyas.extraction.fields.scopes import RecordScope, Unit
from kyas.jobs import load_job
from tests.support.shapes import page_of

INGREDIENTS = ["1.5 kg ikan", "2 batang serai", "Bumbu halus:", "3 siung bawang"]
STEPS = ["Cuci ikan.", "Tumis bumbu.", "Masak 20 menit."]
CHATTER = "<p>Keluarga saya selalu minta tambah kalau masakan ini ada di meja makan.</p>"


@pytest.fixture(scope="module")
def read():
    shape = load_job("pdbi").shapes["heritage"]
    cascade = Cascade(shape, "id")

    def read(category, body):
        document = page_of(f"<article><h1>Cara Membuat Pindang</h1>{body}</article>").document
        wanted = {k: p for k, p in shape.properties.items() if category in p.categories}
        scope = RecordScope(document, unit=Unit(None, document.blocks, document.text))
        return cascade.read(scope, wanted, {}).values

    return read


@pytest.mark.parametrize(
    "body",
    [
        "<h2>Bahan-bahan</h2><p>Siapkan dulu semuanya, ya.</p>"
        "<ul><li>1.5 kg ikan</li><li>2 batang serai</li></ul>"
        "<h3>Bumbu halus</h3><ul><li>3 siung bawang</li></ul>"
        "<h2>Cara Membuat Pindang Patin</h2><ol><li>Cuci ikan.</li><li>Tumis bumbu.</li></ol>"
        "<p>Baca juga: Sambal tempoyak</p><ol><li>Masak 20 menit.</li></ol>" + CHATTER,
        "<p><b>BAHAN</b><br>- 1.5 kg ikan<br>- 2 batang serai<br>Bumbu halus<br>- 3 siung bawang"
        "</p><p><b>Cara memasak :</b><br>1.Cuci ikan.<br>2) Tumis bumbu.<br>3. Masak 20 menit.<br>"
        "Gampang sekali, Bunda!</p><p><b>Tips:</b><br>1. Pilih ikan segar.</p>",
        f"<h2>Cara membuat pindang yang enak</h2>{CHATTER}{CHATTER}"
        "<div>Bahan</div><div>1.5 kg ikan</div><div>2 batang serai</div><div>Bumbu halus:</div>"
        "<div>3 siung bawang</div><div>Langkah</div><div>Cuci ikan.</div><div>Tumis bumbu.</div>"
        "<div>Masak 20 menit.</div><div>Selamat mencoba di rumah!</div>",
        "<h2>Bahan</h2><ul><li>Ikan: pilih yang segar</li><li>Serai: supaya wangi</li></ul>"
        "<h2>Resep lengkap</h2><h3>Bahan</h3><ul><li>1.5 kg ikan</li><li>2 batang serai</li>"
        "<li><b>Bumbu halus</b></li><li>3 siung bawang</li></ul><h3>Cara membuat</h3>"
        "<h4>Langkah 1</h4><p>Cuci ikan.</p><h4>Langkah 2</h4><p>Tumis bumbu.</p>"
        f"<h4>Langkah 3</h4><p>Masak 20 menit.</p><h3>Penyimpanan</h3>{CHATTER}",
    ],
    ids=["headings", "line breaks", "bare lines", "told twice"],
)
def test_a_recipe_is_whole_lines_without_numbers_or_chatter(read, body):
    assert read(3, body) == {"ingredients": INGREDIENTS, "steps": STEPS}


def test_the_lists_of_a_sauce_are_added_and_those_of_another_dish_are_not(read):
    def part(name, food):
        return (
            f"<h3>Bahan {name}</h3><ul><li>{food}</li><li>garam</li></ul>"
            f"<h3>Cara membuat {name}</h3><ol><li>Olah {food}.</li><li>Sajikan.</li></ol>"
        )

    body = part("pindang", "ikan") + part("sambal", "cabai") + "<h2>Lain</h2>" + part("es", "gula")
    assert read(3, body)["ingredients"] == ["ikan", "garam", "Bahan sambal:", "cabai", "garam"]


def test_prose_under_a_heading_is_not_a_list_of_ingredients(read):
    prose = "Bahan utamanya ikan sungai, yang dahulu ditangkap sendiri oleh warga di tepi Musi."
    assert read(3, f"<h2>Bahan</h2><p>{prose}</p><p>{prose} Kini dibeli.</p>") == {}


@pytest.mark.parametrize(
    ("category", "text", "values"),
    [
        (
            4,
            "Kain ini terbuat dari benang sutra yang halus. Ia dibuat dengan teknik ikat ganda. "
            "Motif yang dikenal antara lain Lubeng, motif Wayang Kebo (langka), dan cemplong.",
            {
                "material": "Benang sutra",
                "technique": "Ikat ganda",
                "motifs": ["Lubeng", "Wayang Kebo", "Cemplong"],
            },
        ),
        (4, "Motif: Lepus, Tabur, Limar", {"motifs": ["Lepus", "Tabur", "Limar"]}),
        (4, "Sisirnya terbuat dari bambu. Kain ini dibuat dengan teknik khusus.", {}),
        (
            14,
            "Tarian ini melambangkan rasa syukur atas panen. Tarian ini sering dipentaskan pada "
            "upacara pernikahan, dan dibuka dengan doa.",
            {"meaning": "Melambangkan rasa syukur atas panen", "occasion": "Upacara pernikahan"},
        ),
        (14, "Kipasnya melambangkan angin laut. Tarian ini tidak dibawakan oleh penari pria.", {}),
        (14, "Tarian ini dibawakan oleh para penari. Tari ini digelar pada acara tertentu.", {}),
    ],
)
def test_prose_gives_only_what_it_says_of_the_subject(read, category, text, values):
    assert read(category, f"<p>{text}</p>") == values
