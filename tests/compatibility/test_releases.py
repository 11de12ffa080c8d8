"""Each release's names and stored data still work. Never change a file in `releases`."""

import json
import tarfile

import pytest

from tests.compatibility.release import RELEASES, WAITING, migrations, public_names


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


def holds(now, then):
    """A later version may print more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list) and isinstance(now, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_no_public_name_is_gone(release):
    assert {*(release / "names.txt").read_text().splitlines()} - {*public_names()} == set()


def test_no_released_migration_has_changed(release):
    assert json.loads((release / "migrations.json").read_text()).items() <= migrations().items()


@pytest.mark.slow
def test_its_home_opens_whole_and_its_work_goes_on(release, kyas, database_url):
    with tarfile.open(release / "home.tar.xz") as packed:
        packed.extractall(kyas.home, filter="data")
    if database_url and database_url.startswith("postgres"):
        kyas("db", "copy", database_url)
        kyas.environment["KYAS_DATABASE_URL"] = database_url

    for question, then in json.loads((kyas.home / "answers.json").read_text()).items():
        assert holds(kyas(*question.split()).rows, then), question
    assert "Ferns, part 2" in kyas("search", "ferns").out
    assert "the name is Nama Baru" in kyas("correct", "Nama Baru").out

    assert WAITING not in {record["url"] for record in kyas.export("records")}
    kyas("work")
    assert WAITING in {record["url"] for record in kyas.export("records")}
