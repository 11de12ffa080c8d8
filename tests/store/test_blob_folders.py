"""Several databases with one folder or bucket prefix for their blobs."""

import shutil
import tarfile

import pytest
from sqlalchemy import create_engine

from kyas.store import Store, moving, runs
from kyas.store.blobs import Blobs
from kyas.store.orphans import orphans
from tests.compatibility.release import RELEASES

KEY = "bodies/aa/same"


def use(store):
    runs.Run(store, "test", "test").end("finished")


def collect(store):
    use(store)
    for key in (found := list(orphans(store, 0))):
        store.blobs.delete(key)
    return found


@pytest.fixture(params=["folder", "s3", "home"])
def place(request, tmp_path):
    if request.param == "s3":
        return request.getfixturevalue("bucket")
    return str(tmp_path / ("one/blobs" if request.param == "home" else "shared"))


def test_a_database_deletes_only_its_own_blobs(tmp_path, place):
    with Store(tmp_path / "one", None, place) as one, Store(tmp_path / "two", None, place) as two:
        for store in (one, two):
            use(store)
        for deleting, other in ((one, two), (two, one)):
            deleting.blobs.put(KEY, b"mine")
            other.blobs.put(KEY, b"theirs")
            other.blobs.put("traces/bb/theirs", b"")
            deleting.blobs.delete("traces/bb/theirs")
            assert collect(deleting) == [KEY]
            assert (other.blobs.get(KEY), other.blobs.get("traces/bb/theirs")) == (b"theirs", b"")


def test_a_copy_in_the_same_place_has_its_own_blobs(tmp_path, place):
    url = f"sqlite:///{tmp_path}/copy.db"
    with Store(tmp_path / "one", None, place) as one, Store(one.home, url, place) as copy:
        use(one)
        one.blobs.put(KEY, b"body")
        moving.move(one, copy, lambda *_: None)
        assert (collect(one), copy.blobs.get(KEY)) == ([KEY], b"body")


def test_a_clone_reads_its_originals_blobs_and_spares_them(tmp_path, database_url):
    with Store(tmp_path, database_url) as original:
        use(original)
        original.blobs.put(KEY, b"body")
    if database_url.startswith("sqlite"):
        shutil.copy(original.engine.url.database, f"{original.engine.url.database}_clone")
    else:
        server, _, name = database_url.rpartition("/")
        engine = create_engine(f"{server}/postgres", isolation_level="AUTOCOMMIT")
        with engine.connect() as db:
            db.exec_driver_sql(f"CREATE DATABASE {name}_clone TEMPLATE {name}")
        engine.dispose()
    with Store(tmp_path, f"{database_url}_clone") as clone:
        clone.blobs.delete(KEY)
        assert (collect(clone), clone.blobs.get(KEY)) == ([], b"body")
    with Store(tmp_path, database_url) as original:
        assert collect(original) == [KEY]


def test_a_role_without_privileges_has_the_same_folder(tmp_path, postgres):
    url = postgres.new_database()
    role = url.rpartition("/")[2]
    with Store(tmp_path, url) as store:
        store.blobs.put(KEY, b"")
        grant = f"CREATE ROLE {role} LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}"
        store.write(lambda db: db.exec_driver_sql(grant).close())
    with Store(tmp_path, url.replace("//kyas@", f"//{role}@")) as store:
        assert [key for key, _ in store.blobs.listing()] == [KEY]


def test_blobs_from_before_the_upgrade_are_read_backed_up_and_spared(tmp_path, place):
    with tarfile.open(RELEASES / "0.1.0/home.tar.xz") as packed:
        packed.extractall(tmp_path / "one", filter="data")
    Blobs(place).put(KEY, b"anyone's")
    with Store(tmp_path / "one", None, place) as store:
        assert (collect(store), store.blobs.get(KEY)) == ([], b"anyone's")
        moving.back_up(store, tmp_path / "saved", lambda *_: None)
    with Store(tmp_path / "saved") as saved:
        assert saved.blobs.get(KEY) == b"anyone's"
