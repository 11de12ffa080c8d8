import shutil

import pytest

from kyas.store import Store, runs
from tests.support import cms
from tests.support.sending import Sender


@pytest.fixture
def site(web):
    return cms.StandIn(web)


@pytest.fixture
def options(tmp_path):
    (file := tmp_path / "pdbi.yaml").write_text("delay: 0\nsettle: 0.15\n")
    return file


@pytest.fixture
def settings(site, options, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("KYAS_PUBLISHER_KEY", cms.KEY)
    return {"publisher": "pdbi", "publisher_url": site.url, "publisher_options": options}


@pytest.fixture(scope="module")
def empty_home(tmp_path_factory):
    with Store(tmp_path_factory.mktemp("home")) as store:
        return store.home


@pytest.fixture
def sender(tmp_path, settings, empty_home):
    shutil.copytree(empty_home, tmp_path / "home")
    with Store(tmp_path / "home") as store:
        run = runs.Run(store, "pdbi", "test")
        yield Sender(store, run.id, **settings)
        run.end("finished")
