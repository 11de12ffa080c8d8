import gc
import os
import shutil

import hypothesis
import pytest

from kyas.middlewares.rendering.chromium import find as find_chromium
from kyas.store import Store, runs
from tests.support import minio as minio_support
from tests.support import postgres as postgres_support
from tests.support import scrapyd as scrapyd_support
from tests.support.cli import Cli
from tests.support.nats import Nats
from tests.support.web import Web

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    return min(os.cpu_count() + 1, 8)  # many tests wait for a server's delays


def pytest_collection_finish():
    gc.freeze()  # or every collection walks all that was imported


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"skipping is forbidden: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def postgres():
    programs = postgres_support.find_programs()
    if programs is None:
        pytest.skip("needs PostgreSQL with pgvector, on PATH or in POSTGRES_BIN")
    with postgres_support.serve(programs) as server:
        yield server


@pytest.fixture(scope="session")
def minio(tmp_path_factory):
    if (program := minio_support.find_program()) is None:
        pytest.skip("needs MinIO, on PATH or in MINIO_BIN")
    with minio_support.Minio(program, tmp_path_factory.mktemp("minio")) as server:
        yield server


@pytest.fixture(scope="session")
def scrapyd_programs():
    """For `tests.support.scrapyd.Scrapyd`."""
    if (programs := scrapyd_support.find_programs()) is None:
        pytest.skip("needs Scrapyd: `make scrapyd`, or its folder in SCRAPYD_BIN")
    return programs


@pytest.fixture
def bucket(minio, monkeypatch):
    """A KYAS_BLOBS_URL. Ask for it before `kyas`, which then inherits its keys."""
    for name, value in (minio.environment | {"no_proxy": "127.0.0.1"}).items():
        monkeypatch.setenv(name, value)
    return minio.new_place()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A test that uses this, or `store`, runs on both databases."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'test.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    with Store(tmp_path_factory.mktemp("migrated")) as opened:
        return opened.home / "kyas.db"


@pytest.fixture
def store(tmp_path, database_url, migrated):
    file = tmp_path / ("test.db" if database_url else "home/kyas.db")
    if not file.exists():  # SQLite's; a copy is quicker than a migration
        file.parent.mkdir(exist_ok=True)
        shutil.copy(migrated, file)
    with Store(tmp_path / "home", database_url) as opened:
        yield opened


@pytest.fixture
def run_id(store):
    run = runs.Run(store, "test", "test")
    yield run.id
    run.end("finished")


@pytest.fixture
def nats(tmp_path):
    if (program := shutil.which("nats-server")) is None:
        pytest.skip("needs nats-server on PATH")
    with Nats(program, tmp_path / "nats") as server:
        yield server


@pytest.fixture
def chromium():
    if (program := find_chromium(None)) is None:
        pytest.skip("needs Chromium on PATH")
    return program


@pytest.fixture
def web():
    with Web() as served:
        yield served


@pytest.fixture
def kyas(tmp_path, web):
    """The command line, in an empty folder and with `web` as its proxy."""
    cli = Cli(tmp_path, web.origin)
    yield cli
    cli.close()
