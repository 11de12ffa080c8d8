import pytest

from kyas.web import snapshots
from tests.support.dashboard import dashboard
from tests.support.library import Library


@pytest.fixture(autouse=True)
def fresh_totals(monkeypatch):
    monkeypatch.setattr(snapshots, "PATIENCE", 60)  # however busy the machine is


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


@pytest.fixture
def client(store):
    with dashboard(store) as served:
        yield served
