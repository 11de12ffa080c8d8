"""The kinds of code that work from a folder, and break in Scrapyd's zipped egg."""

import re
import zipfile
from pathlib import Path

import pytest

import kyas
from kyas.utils import package_data

FAULTS = {
    r"__file__|__path__\[": "use importlib.resources.files",
    r"\b(FileSystemLoader|StaticFiles)\(|\.origin\)\.parent": "read through importlib.resources",
    r"\bas_file\(": "use kyas.utils.package_data.on_disk, which takes folders too",
    r"\b(Path|str|open|fspath|np\.load|FileResponse)\(\s*(resources\.)?files\(": "use read_bytes",
}


@pytest.fixture(scope="module")
def sources():
    root = Path(kyas.__file__).parent
    return {str(file.relative_to(root)): file.read_text() for file in root.rglob("*.py")}


@pytest.mark.parametrize(("pattern", "advice"), FAULTS.items())
def test_package_data_is_not_read_by_its_path(sources, pattern, advice):
    assert not [name for name, text in sources.items() if re.search(pattern, text)], advice


def test_a_child_process_is_told_where_the_package_is(sources):
    parents = {name: text for name, text in sources.items() if "sys.executable" in text}
    assert parents
    assert not [name for name, text in parents.items() if "PYTHONPATH" not in text]


def test_a_zipped_folder_is_unpacked_temporarily(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.egg", "w") as egg:
        egg.writestr("data/deep/a.txt", "text")
    with package_data.on_disk(zipfile.Path(tmp_path / "a.egg") / "data") as folder:
        assert (folder / "deep/a.txt").read_text() == "text"
    assert not folder.exists()


def test_deployed_files_come_first_and_are_stored_by_their_path_in_the_checkout(
    tmp_path, monkeypatch
):
    (tmp_path / "egg/sites").mkdir(parents=True)
    monkeypatch.setattr(package_data, "_project", lambda: tmp_path / "egg")
    monkeypatch.chdir(tmp_path)
    assert package_data.locate("./sites/a.yaml") == tmp_path / "egg/sites/a.yaml"
    assert package_data.portable_path(package_data.locate("sites/a.yaml")) == "sites/a.yaml"
    for other in ("seeds.txt", ".", "../sites", tmp_path / "sites"):
        assert package_data.locate(other) == Path(other)
    assert package_data.portable_path("seeds.txt") == str(tmp_path / "seeds.txt")
