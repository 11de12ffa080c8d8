import pytest

from tests.support.dashboard import dashboard
from tests.support.library import Library


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


@pytest.fixture
def client(store):
    with dashboard(store) as served:
        yield served
