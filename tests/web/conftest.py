import os

import pytest

from kyas.web import cache
from tests.support.dashboard import dashboard
from tests.support.library import Library


@pytest.fixture(autouse=True)
def fresh_totals(monkeypatch):
    monkeypatch.setattr(cache, "WAIT_SECONDS", 60)  # however busy the machine is


@pytest.fixture
def proxied(web, monkeypatch):
    """`web`, as the proxy of the server and its children. No name is looked up."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for name in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(name, web.origin)
    return web


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


@pytest.fixture
def client(store):
    with dashboard(store) as served:
        yield served
