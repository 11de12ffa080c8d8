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


def test_order_case_and_the_encoding_of_accents_do_not():
    assert mark(keywords="bee, caf\u00e9") == mark(keywords="Cafe\u0301, bee")


@pytest.mark.parametrize("key", ["examples", "counter_examples", "model"])
def test_a_file_counts_by_what_it_holds(tmp_path, key):
    for name, content in (("a", "Bees"), ("b", "Bees"), ("c", "Wasps")):
        (tmp_path / name).write_text(content)
    first, moved, other = (mark(**{key: str(tmp_path / name)}) for name in "abc")
    assert first == moved != other


def test_a_folder_counts_by_its_files_but_not_the_hidden_ones(tmp_path):
    before = mark(examples=str(tmp_path))
    (tmp_path / ".DS_Store").write_text("view")
    assert mark(examples=str(tmp_path)) == before
    (tmp_path / "new.html").write_text("Bees")
    assert mark(examples=str(tmp_path)) != before
