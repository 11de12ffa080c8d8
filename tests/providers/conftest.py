import shutil
import time
from contextlib import ExitStack, closing

import pytest
import yaml

from kyas.providers import ProviderSettings, build_pool, dispatch
from kyas.store import Store
from tests.support.models import ModelServer


@pytest.fixture(autouse=True)
def no_key(monkeypatch):
    monkeypatch.delenv("KYAS_MODEL_KEY", raising=False)


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def serve(opened):
    return lambda *script: opened(ModelServer(*script))


@pytest.fixture(scope="session")
def migrated_home(tmp_path_factory):
    with Store(tmp_path_factory.mktemp("home")) as store:
        return store.home


@pytest.fixture
def sqlite(opened, migrated_home, tmp_path):
    return opened(Store(shutil.copytree(migrated_home, tmp_path / "sqlite")))


@pytest.fixture
def make_pool(opened, sqlite, tmp_path):
    """Its providers are p1, p2 and so on, each given as a server or as its keys in the file."""

    def make(*models, store=sqlite, **settings):
        configs = {
            f"p{n}": {"model": "m"} | (model if isinstance(model, dict) else {"url": model.url})
            for n, model in enumerate(models, 1)
        }
        file = tmp_path / "providers.yaml"
        file.write_text(yaml.safe_dump({"models": configs}))
        return opened(closing(build_pool(ProviderSettings(providers=str(file), **settings), store)))

    return make


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(dispatch, "MAX_WAIT_SECONDS", 0)


@pytest.fixture
def skip_ahead(monkeypatch):
    def skip(seconds):
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + seconds)

    return skip
