import pytest

from kyas.extraction.gate.terms import TermNumbers, opening


def mentions(keyword, text):
    lexicon = TermNumbers([keyword])
    return int((lexicon.find_keywords(lexicon.terms(text)) >= 0).sum())


@pytest.mark.parametrize(
    ("keyword", "text"),
    [
        ("bee", "(Bees!)"),
        ("bees", "a bee’s wing"),
        ("fox", "foxes"),
        ("geology", "the geologists"),
        ("solar panel", "Solar-panels"),
        ("café", "CAFE"),
        ("straße", "STRASSE"),
        ("C++", "in c++, say"),
        ("пчела", "о пчёлах"),
        ("نحل", "تربية النَّحل"),
        ("मधुमक्खी", "मधुमक्खी पालन"),
        ("蜜蜂", "养蜜蜂的人"),
        ("茶", "喝茶。"),
        ("ミツバチ", "ﾐﾂﾊﾞﾁの巣"),
        ("ผึ้ง", "การเลี้ยงผึ้งในสวน"),
        ("꿀벌", "꿀벌은 곤충이다"),
    ],
)
def test_a_keyword_is_found_in_its_forms(keyword, text):
    assert mentions(keyword, text) == 1


@pytest.mark.parametrize(
    ("keyword", "text"),
    [
        ("bee", "beer has been beef"),
        ("news", "a new day"),
        ("solar panel", "a panel on solar power"),
        ("C++", "vitamin C"),
        ("蜜蜂", "蜂蜜"),
    ],
)
def test_other_words_do_not_match_a_keyword(keyword, text):
    assert mentions(keyword, text) == 0


def test_a_phrase_does_not_span_two_texts():
    lexicon = TermNumbers(["solar panel"])
    terms, owners = lexicon.terms_of_many(["solar", "panel", "", "a solar panel"])
    assert owners[lexicon.find_keywords(terms, owners) >= 0].tolist() == [3]


def test_forms_of_one_keyword_count_as_one():
    assert len(TermNumbers(["Hive", "hives", "hive", "honey"]).keywords) == 2


def test_an_opening_ends_between_characters():
    assert opening("蜜蜂蜜蜂", 7) == "蜜蜂"
