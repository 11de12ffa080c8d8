import pytest

from kyas.utils.words import fold, plain_words, spaced, split_words, word_spans


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Tari Tor-tor, snake_case 2024", ["Tari", "Tor", "tor", "snake", "case", "2024"]),
        ("Crème brûlée!", ["Crème", "brûlée"]),
        ("भरतनाट्यम नृत्य", ["भरतनाट्यम", "नृत्य"]),
        ("Python入門、第2版", ["Python", "入門", "第", "2", "版"]),
    ],
)
def test_words_and_their_spans_agree(text, words):
    assert split_words(text) == words
    assert [text[start:end] for start, end, _ in word_spans(text)] == words


def test_a_run_of_a_script_without_spaces_is_marked():
    assert [span.is_unspaced for span in word_spans("Python入門")] == [False, True]


def test_folding_drops_case_and_accents_but_keeps_other_marks():
    assert fold("STRAßE Ｃafé") == "strasse cafe"
    assert fold("ガムラン") == "ガムラン"


@pytest.mark.parametrize("name", ["Ma'nene", "Ma’nénè", "MA`NENE"])
def test_apostrophes_do_not_split_a_plain_word(name):
    assert plain_words(name) == ["manene"]


def test_spaced_text_matches_whole_words_only():
    assert spaced("Tari") in spaced("Sebuah tari, dari Aceh")
    assert spaced("Tari") not in spaced("tarian")


def test_plain_words_of_other_scripts_stay_as_stored_subjects_have_them():
    assert plain_words("भरतनाट्यम") == ["भरतन", "ट", "यम"]
    assert plain_words("강") == ["\u1100\u1161\u11bc"]
