import pytest

from kyas.extraction.gate.state import fingerprint
from tests.support.topics import bee_job


def mark(**topic):
    return fingerprint(bee_job(**topic).topic)


@pytest.mark.parametrize(
    "edit", [{"keywords": "wasp"}, {"description": "Wasps"}, {"examples": "http://a.test/"}]
)
def test_an_edit_changes_the_fingerprint(edit):
    assert mark(**edit) != mark()


def test_order_case_and_accent_encoding_keep_the_fingerprint():
    assert mark(keywords="bee, caf\u00e9") == mark(keywords="Cafe\u0301, bee")


@pytest.mark.parametrize("key", ["examples", "counter_examples", "model"])
def test_the_fingerprint_follows_a_files_content(tmp_path, key):
    for name, content in (("a", "Bees"), ("b", "Bees"), ("c", "Wasps")):
        (tmp_path / name).write_text(content)
    first, moved, other = (mark(**{key: str(tmp_path / name)}) for name in "abc")
    assert first == moved != other


def test_the_fingerprint_covers_a_folders_files_except_hidden_ones(tmp_path):
    before = mark(examples=str(tmp_path))
    (tmp_path / ".DS_Store").write_text("view")
    assert mark(examples=str(tmp_path)) == before
    (tmp_path / "new.html").write_text("Bees")
    assert mark(examples=str(tmp_path)) != before
