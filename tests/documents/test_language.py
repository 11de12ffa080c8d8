import pytest

from kyas.documents.language import detect_language


@pytest.mark.parametrize(
    ("text", "declared", "language"),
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
def test_the_declared_language_counts_only_for_text_that_says_too_little(text, declared, language):
    assert detect_language(text, declared) == language
