import pytest

OPENING = "Tari Caci adalah tari perang dari Manggarai."


@pytest.fixture
def claims(read):
    def claims(*lines):
        (subject,) = read("Tari Caci", OPENING, *lines)
        assert subject.facts[0].claim == OPENING
        return [fact.claim for fact in subject.facts[1:]]

    return claims


@pytest.mark.parametrize(
    ("sentence", "claim"),
    [
        ("Selain itu, tarian ini memakai cambuk.", "Tari Caci memakai cambuk."),
        ("Dimainkan oleh dua lelaki dewasa.", "Tari Caci dimainkan oleh dua lelaki dewasa."),
        ("Kostumnya dihiasi tanduk kerbau.", "Kostum Tari Caci dihiasi tanduk kerbau."),
        ("Ia selalu ditonton warga kampung.", "Tari Caci selalu ditonton warga kampung."),
        ("Tari Caci diiringi gong (Bagul, 1998: 4).[2]", "Tari Caci diiringi gong."),
        ("Sejarah Tari Caci lahir dari adu ketangkasan.", "Tari Caci lahir dari adu ketangkasan."),
        ("Sejarah Kesenian Caci berasal dari Todo.", "Kesenian Caci berasal dari Todo."),
        ("Toponim Kata caci berasal dari ca dan ci.", "Kata caci berasal dari ca dan ci."),
        ("Makna Tari Caci adalah keberanian.", "Makna Tari Caci adalah keberanian."),
    ],
)
def test_a_claim_stands_alone_and_its_quote_is_the_sentence(read, sentence, claim):
    fact = read("Tari Caci", OPENING, sentence)[0].facts[1]
    assert (fact.claim, fact.quote) == (claim, sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "Tiket Tari Caci dijual di gerbang kampung.",
        "Menonton Tari Caci cukup dengan Rp20.000 per orang.",
        "Menonton Tari Caci cukup dengan 20rb per orang.",
        "Menonton Tari Caci cukup dengan $2 per orang.",
        "Sanggar Tari Caci melayani tamu 09.00-16.00 setiap hari.",
        "Baca juga: Tari Caci dan makna cambuknya.",
        "Saya menonton Tari Caci bersama keluarga.",
        "Pemerintah daerah perlu membina sanggar Tari Caci.",
        "Tari Caci dikaji antara lain: Bagul, A. (1998) Kebudayaan di tanah Manggarai.",
        "Siapa yang tidak kenal Tari Caci?",
        "Gerakan ini dilakukan sambil melompat.",
        "Hal itu membuat Tari Caci digemari.",
        '"Sakit sekali. Tari Caci memang keras. Begitulah adat," kata Yosef.',
        "<h2>Referensi</h2><p>Tari Caci dalam catatan seorang pastor.</p>",
    ],
)
def test_what_belongs_to_the_page_is_no_fact(claims, sentence):
    assert claims(sentence) == []


@pytest.mark.parametrize(
    "lines",
    [
        ["Tari Caci dihidupkan lagi oleh Yosef Jehadu. Ia lahir di sebuah kampung kecil."],
        ["Tari Sanda dibawakan pada malam hari. Penarinya bernyanyi. Tarian ini lahir di kampung."],
        ["<h2>Tari Sanda</h2>", "Tarian ini lahir di sebuah kampung kecil."],
        ["Warga juga menari sanda. Kedua tarian ini lahir di sebuah kampung kecil."],
    ],
    ids=["a person", "another dance", "another dance's heading", "a plural"],
)
def test_the_name_is_not_put_where_something_else_is_meant(claims, lines):
    assert not [claim for claim in claims(*lines) if "lahir" in claim]


def test_far_from_the_name_a_general_noun_may_mean_a_part(read):
    rooms = " ".join(f"Halaman ke-{n} ditanami pohon sawo." for n in range(2, 7))
    (subject,) = read(
        "Keraton Kanoman",
        "Keraton Kanoman adalah istana di Cirebon.",
        f"{rooms} Bangunan ini berbentuk bundar. Keraton ini menghadap ke utara.",
    )
    named = [fact.claim for fact in subject.facts if "Kanoman" in fact.claim]
    assert named[1:] == ["Keraton Kanoman menghadap ke utara."]


def test_in_a_tale_a_pronoun_is_not_the_title_and_opens_no_synopsis(read):
    opening = "Inaq Lembain bekerja menumbuk padi untuk warga desa."
    (tale,) = read("Legenda Batu Golog", "Ia hidup bersama suaminya di Lombok.", opening)
    assert [fact.claim for fact in tale.facts] == [opening]
