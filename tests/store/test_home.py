import os
import resource
import shutil

import pytest
from sqlalchemy import func, select

from kyas.crawler.launches import Launch, note_in_home
from kyas.errors import InputError
from kyas.store import Store, runs
from kyas.store.tables.crawl import runs as runs_table
from tests.support.sites import ROOT, crawl_site, posts, recorded
from tests.support.web import index

SITE = ("crawl", "site", "-a", f"url={ROOT}/")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def blog(web):
    web.update(posts(2) | {f"{ROOT}/": index(*posts(2))})


def mode(path):
    return path.stat().st_mode & 0o777


def make_read_only(*paths):
    for path in paths:
        path.chmod(mode(path) & 0o555)


@pytest.mark.usefixtures("blog")
def test_new_folders_are_private_and_ignored_by_git_but_exports_are_not(kyas):
    kyas.environment["KYAS_BLOBS_URL"] = "bodies"
    crawl_site(kyas, "-O", "feed.jsonl")
    assert "and 0 blobs" in kyas("db", "backup", "saved").err
    note_in_home(kyas.folder / "launched", Launch("1", "site"))
    for name in (".kyas", "bodies", "saved", "launched"):
        assert mode(kyas.folder / name) == 0o700
        assert (kyas.folder / name / ".gitignore").read_text() == "*\n"
    assert mode(kyas.folder / "feed.jsonl") & 0o044


@pytest.mark.usefixtures("blog")
def test_the_users_own_folder_keeps_its_mode_and_gets_only_private_parts(kyas):
    (own := kyas.folder / "own").mkdir(mode=0o755)
    crawl_site(kyas, KYAS_HOME=own, KYAS_SNAPSHOTS_ENABLED=1)
    crawl_site(kyas, KYAS_DATABASE_URL="sqlite:///own/b.db", KYAS_BLOBS_URL=own)
    assert mode(own) == 0o755
    parts = {path.name: mode(path) & 0o077 for path in own.iterdir()}
    assert parts == dict.fromkeys(
        ["kyas.db", "b.db", "blobs", "databases", "locks", "snapshots"], 0
    )


@pytest.mark.slow
@pytest.mark.usefixtures("blog")
@pytest.mark.parametrize("which", ["everything", "the database", "the folder"])
def test_a_read_only_home_can_be_read_and_says_why_it_cannot_be_written(kyas, which):
    crawl_site(kyas)
    database = kyas.home / "kyas.db"
    paths = {"the database": [database], "the folder": [kyas.home]}
    make_read_only(*paths.get(which, [kyas.home, *kyas.home.rglob("*")]))
    before = set(kyas.home.rglob("*"))
    kyas.unprivileged = True
    assert recorded(kyas) == set(posts(2))
    assert "site-search" in kyas("status").out
    assert kyas("search", "post").out
    kyas("db", "backup", "saved")
    table = kyas.write("t.csv", "name\nHalden\n")
    for command in (SITE, ("import", "--job=directory", table), ("index", "rebuild")):
        result = kyas.attempt(*command)
        [line] = result.err.splitlines()
        assert result.status
        assert line.endswith("read-only for this user, so nothing can be stored")
    assert set(kyas.home.rglob("*")) == before


@pytest.mark.parametrize(
    ("folder_mode", "home", "command", "cause"),
    [
        (0o555, "locked/new", SITE, "KYAS_HOME: locked/new: Permission denied"),
        (0o555, "locked", SITE, "locked: read-only for this user"),
        (0o000, "locked", SITE, "kyas.db: Permission denied"),
        (0o000, "locked", ("status",), "kyas.db: Permission denied"),
    ],
)
def test_a_home_that_cannot_be_made_or_entered_is_named(kyas, folder_mode, home, command, cause):
    (kyas.folder / "locked").mkdir(mode=folder_mode)
    kyas.unprivileged = True
    result = kyas.attempt(*command, KYAS_HOME=home)
    [line] = result.err.splitlines()
    assert result.status
    assert cause in line


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with pytest.raises(InputError, match=r"kyas\.db: the disk is full"):
            Store(tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_reader_without_the_right_to_write_sees_a_writer_that_starts_later(tmp_path, monkeypatch):
    Store(tmp_path).close()
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda _, wanted: wanted != os.W_OK)
        reader = Store(tmp_path)
    with reader, Store(tmp_path) as writer:
        runs.Run(writer, "job", "test").end("finished")
        with reader.read() as db:
            assert db.scalar(select(func.count()).select_from(runs_table)) == 1
