import pytest

SAMAN = "Tari Saman adalah tarian suku Gayo yang dibawakan sambil duduk."


@pytest.mark.parametrize(
    "headline",
    [
        "Tari Saman",
        "tari saman",
        "MENGENAL TARI SAMAN LEBIH DEKAT",
        "Tari Saman: Sejarah, Makna, dan Gerakannya",
        "Sejarah dan Busana Tari Saman",
        "Kompaknya Tari Saman dan Filosofinya",
        "Wow! Bikin Bule Melongo, Tari Saman Tampil di Paris",
        "7 Fakta Tari Saman yang Jarang Diketahui",
        "Kabar dari Kampung Halaman",
    ],
)
def test_the_name_is_taken_out_of_the_headline_or_else_the_definition(read, headline):
    assert [subject.name for subject in read(headline, SAMAN)] == ["Tari Saman"]


@pytest.mark.parametrize(
    ("sentence", "aliases"),
    [
        ("Tari Gong atau Tari Kancet Ledo adalah tarian Dayak.", ["Tari Kancet Ledo"]),
        ("Tari Gong dikenal juga dengan nama Kancet Ledo.", ["Kancet Ledo"]),
        ("Tari Gong disebut juga seni tradisional Kenyah.", []),
        ("Pemimpin Tari Gong disebut Ledo Tua.", []),
    ],
)
def test_an_alias_is_another_name_of_the_subject_itself(read, sentence, aliases):
    assert read("Tari Gong", sentence)[0].aliases == aliases


def test_another_spelling_in_the_text_is_the_same_subject(read):
    (subject,) = read(
        "Tari Gandrung Sewu",
        "Tari Gandrong Sewu adalah tarian massal.",
        "Tarian ini digelar di tepi pantai.",
    )
    assert subject.aliases == ["Tari Gandrong Sewu"]
    assert [fact.section for fact in subject.facts] == ["definition", "function"]


def test_a_whole_category_is_no_subject(read):
    assert read("Tarian Tradisional Indonesia", "Tarian tradisional perlu dijaga bersama.") == []
