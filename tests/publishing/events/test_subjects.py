import re

from kyas.publishing.events.subjects import subject_of

NAMES = [
    "Acme Inc.",
    "acme*",
    "A > B",
    "a\tb\r\nc",
    "C++",
    "C#",
    "日本 電気",
    "भारत",
    "x" * 199,
    "x" * 200,
]


def test_any_name_is_one_token_of_its_own():
    subjects = [subject_of("my.job", "unit price*", name) for name in NAMES]
    assert len(set(subjects)) == len(NAMES)
    for subject in subjects:
        assert re.fullmatch(r"events\.my%2Ejob\.unit%20price%2A\.[^.*>\s]{1,120}", subject)


def test_spellings_of_one_name_share_a_readable_subject():
    subjects = {subject_of("site-search", "price", name) for name in ("Acme, Inc.", "ACME INC")}
    assert subjects == {"events.site-search.price.acme_inc"}


def test_only_a_measurement_of_something_has_a_fourth_token():
    assert subject_of("news", "headline") == "events.news.headline"
    assert subject_of("markets", "price", None) == "events.markets.price._"
