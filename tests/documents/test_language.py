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
        ("Tari Saman", "id", "id"),
        ("", None, None),
    ],
)
def test_the_text_outweighs_the_declaration_where_it_says_enough(text, declared, language):
    assert detect_language(text, declared) == language
