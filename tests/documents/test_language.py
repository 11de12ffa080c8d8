import pytest

from kyas.documents import Document, language
from kyas.documents.document import conventions_of
from kyas.documents.language import detect_language, real_language

ENGLISH = "The boats are made of reeds that grow at the edge of the lake, and they last for a year."
INDONESIAN = (
    "Perahu ini dibuat dari gelagah yang tumbuh di tepi danau, dan dipakai untuk mencari ikan."
)
RUSSIAN = (
    "Лодки из тростника плетут каждую весну, и служат они на озере около одного года, не дольше."
)
SWEDISH = (
    "Båtarna byggs av vass som växer vid sjön, och de håller ungefär ett år innan de sjunker. "
)


@pytest.mark.parametrize(
    ("text", "declared", "code"),
    [
        ("Masakan ini disantap selepas melaut dan dibuat dari ikan.", "en", "id"),
        ("Tarian ini berbeza kerana muzik yang dimainkan.", "id", "ms"),
        ("Kesenian iki asale saka Surakarta lan isih ana ing desa.", "id", "jv"),
        ("Het is een instrument van bamboe.", None, "nl"),
        ("The dance is performed by men.", "id", "en"),
        ("Det är en dans som utförs av män på en ö.", "fr", "sv"),
        ("Ieu tarian téh asalna ti Cianjur jeung geus aya ti baheula.", "id", "su"),
        ("Urang awak alah lamo manari di rumah gadang nan ado di kampuang ko.", "id", "min"),
        ("Tari Saman", "id", "id"),
        ("", None, None),
    ],
)
def test_the_declared_language_counts_only_for_text_that_says_too_little(text, declared, code):
    assert detect_language(text, declared) == code


@pytest.mark.parametrize(
    ("text", "declared", "code"),
    [
        (INDONESIAN, "en", "id"),
        (INDONESIAN, None, "id"),
        (RUSSIAN, "en", "ru"),
        (SWEDISH * 5, "en", "sv"),
        (f"{ENGLISH} " * 3 + f"{INDONESIAN} " * 40, "en", "id"),
    ],
)
def test_a_wrong_declaration_is_overruled(text, declared, code):
    assert real_language(text, declared) == code


@pytest.mark.parametrize(
    ("text", "declared", "code"),
    [
        (ENGLISH, "en", "en"),
        (ENGLISH, None, "en"),
        (ENGLISH, "id", "en"),
        (INDONESIAN, "id", "id"),
        (SWEDISH * 5, "sv", "sv"),
        ("Tari Saman", "en", "en"),
    ],
)
def test_the_detector_is_not_loaded_without_a_doubt(monkeypatch, text, declared, code):
    monkeypatch.delattr(language, "_identifier")
    assert real_language(text, declared) == code


def page(markup):
    return Document("http://a.test/", markup.encode(), {"content-type": "text/html"})


def test_dates_and_numbers_follow_the_real_language():
    found = page(f'<html lang="en-US"><h1>Perahu</h1><p>05/03/2021<p>{INDONESIAN}')
    assert (found.language, found.published) == ("id", "2021-03-05")
    assert conventions_of(found, "en").decimal_mark == ","


def test_a_page_that_declares_nothing_keeps_the_jobs_country():
    assert conventions_of(page(f"<p>{ENGLISH}"), "en-GB").country == "GB"
