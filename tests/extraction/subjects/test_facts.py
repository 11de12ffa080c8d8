import pytest

OPENING = "Tari Caci adalah tari perang dari Manggarai, Nusa Tenggara Timur."
SECOND = "Tari Caci dimainkan oleh dua lelaki yang membawa cambuk dan perisai kulit kerbau."


@pytest.fixture
def claims(read):
    """What an entry could take from these lines, after two plain sentences."""

    def claims(*lines):
        subject = read("Tari Caci", f"{OPENING} {SECOND}", *lines)[0]
        found = [fact.claim for fact in subject.facts if fact.is_sound]
        assert found[:2] == [OPENING, SECOND]
        return found[2:]

    return claims


@pytest.mark.parametrize(
    "sentence",
    [
        "Selain itu, Tari Caci diiringi gong dan gendang pada pesta panen.",
        "Tari Caci diiringi gong dan gendang pada pesta panen (Bagul, 1998: 4).[2]",
        "KUPANG, KABAR.com - Tari Caci diiringi gong dan gendang pada pesta panen.",
        "Dikutip dari laman resmi, Tari Caci diiringi gong dan gendang pada pesta panen.",
    ],
)
def test_a_claim_stands_alone_and_its_quote_is_the_sentence(read, sentence):
    fact = read("Tari Caci", OPENING, sentence)[0].facts[1]
    assert fact.claim == "Tari Caci diiringi gong dan gendang pada pesta panen."
    assert fact.quote == sentence


def test_a_reference_to_the_subject_is_followed_and_left_as_it_is(claims):
    sentence = "Tarian ini diiringi gong dan gendang pada pesta syukuran panen."
    assert claims(sentence) == [sentence]


def test_a_line_break_does_not_end_a_sentence(claims):
    line = "<p>Tari Caci diiringi gong dan gendang yang ditabuh<br>para ibu pada pesta panen.</p>"
    assert claims(line) == [
        "Tari Caci diiringi gong dan gendang yang ditabuh para ibu pada pesta panen."
    ]


def test_a_heading_is_not_glued_to_its_sentence(claims):
    line = "<p><b>Musik Pengiring</b> Tari Caci diiringi gong dan gendang pada pesta panen.</p>"
    assert claims(line) == ["Tari Caci diiringi gong dan gendang pada pesta panen."]


def test_page_boilerplate_is_rarely_a_fact(claims):
    noise = [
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
        "Tari Caci punya sejarah dan keunikannya sendiri.",
        "Gerakan ini dilakukan sambil melompat.",
        "Hal itu membuat Tari Caci digemari.",
    ]
    # The judges answer by chances, so this is a floor and no promise for each sentence.
    assert len([claim for sentence in noise for claim in claims(sentence)]) <= 3


@pytest.mark.parametrize(
    "line",
    [
        '"Sakit sekali. Tari Caci diiringi gong dan gendang. Begitulah adat," kata Yosef.',
        "Tari Caci diiringi gong dan gendang yang ditabuh oleh...",
        "<h2>Referensi</h2><p>Tari Caci diiringi gong dan gendang.</p>",
    ],
    ids=["speech", "cut off", "in an appendix"],
)
def test_some_sentences_are_never_facts(claims, line):
    assert claims(line) == []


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
def test_what_is_said_of_something_else_is_left_out(claims, lines):
    assert not [claim for claim in claims(*lines) if "lahir" in claim]


@pytest.mark.parametrize(
    "gloss",
    [
        "Makanan khas Papua berbahan dasar sagu, disajikan dengan ikan kuah kuning.",
        "Ini adalah makanan khas Papua berbahan dasar sagu, disajikan dengan ikan kuah kuning.",
    ],
)
def test_a_definition_under_its_own_heading_gains_the_name(read, gloss):
    fact = read("Papeda", gloss)[0].facts[0]
    assert (fact.section, fact.quote) == ("definition", gloss)
    assert fact.claim == (
        "Papeda adalah makanan khas Papua berbahan dasar sagu, disajikan dengan ikan kuah kuning."
    )


@pytest.mark.parametrize(
    "first",
    [
        "Masyarakat pesisir menanam sagu di tepi rawa sejak dahulu.",
        "Makanan pokok yang dinamai papeda berasal dari dapur nelayan.",
        "Makanan disajikan selagi panas bersama ikan.",
        "Hidangan yang selalu hadir di meja ini adalah kebanggaan Maluku.",
    ],
)
def test_a_sentence_that_is_no_definition_does_not_gain_the_name(read, first):
    facts = read("Papeda", first, "Papeda dimakan dengan sepasang garpu kayu.")[0].facts
    assert not [fact.claim for fact in facts if fact.claim.startswith("Papeda adalah")]


def test_a_tale_keeps_its_beginning_and_end_and_drops_speech_and_chatter(read):
    first = "Dahulu di Lombok hiduplah Inaq Lembain, seorang buruh tani, bersama dua anaknya."
    last = "Akhirnya batu itu pecah menjadi tiga, dan kedua anaknya berubah menjadi burung."
    (tale,) = read(
        "Legenda Batu Golog",
        "Halo adik-adik, simak cerita rakyat ini ya.",
        first,
        "Suatu hari Inaq Lembain menumbuk padi dan mendudukkan kedua anaknya di atas sebuah batu.",
        'Anak sulungnya berteriak, "Ibu, batu ini semakin tinggi!"',
        "Batu itu terus naik hingga ke awan, tetapi Inaq Lembain tetap sibuk menumbuk padi.",
        "Ketika sadar, Inaq Lembain menangis dan berdoa memohon pertolongan.",
        f"Inaq Lembain lalu menebas batu itu dengan sabuknya. {last}",
    )
    story = [fact.quote for fact in tale.facts if fact.section == "story"]
    assert (story[0], story[-1]) == (first, last)
    assert not [line for line in story if "berteriak" in line]


def test_what_is_said_of_one_variety_is_no_fact_about_the_whole_kind(read):
    facts = read(
        "Gamelan",
        "Gamelan adalah ansambel musik tradisional Jawa yang terdiri dari gong, saron dan bonang.",
        "Gamelan anyar tumbuh di Bali. Gamelan ini muncul pada abad ke-20 di kalangan rakyat.",
    )[0].facts
    assert facts[0].section == "definition"
    assert not [fact for fact in facts if "abad ke-20" in fact.quote]


def test_a_shorter_second_definition_is_left_out(claims):
    assert claims("Tari Caci adalah tarian tradisional dari Flores.") == []
