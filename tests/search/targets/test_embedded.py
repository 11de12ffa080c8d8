import pytest

from kyas.search.targets.embedded import ranking
from tests.support.search import OF_ALL, OF_BM25, shelf_on

DATABASES = ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]


@pytest.fixture(params=DATABASES)
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None


@pytest.fixture
def shelf(store, run_id):
    with shelf_on(store, run_id) as opened:
        yield opened


@pytest.mark.parametrize("duty", OF_ALL + OF_BM25)
def test_it(shelf, duty):
    duty(shelf)


def test_pages_of_many_matches_hold_each_once_and_begin_with_the_best(shelf, monkeypatch):
    monkeypatch.setattr(ranking, "BLOCK", 8)
    shelf.put_all(
        {f"p{n}": {"name": "Page", "body": "pod " * (n % 3 + 1) + "x " * 9} for n in range(29)}
    )
    shelf.put("best", "Pod", "pod pod")
    shelf.update()

    keys = [key for at in range(0, 30, 5) for key in shelf.keys("pod", offset=at, limit=5)]
    assert (keys[0], len(set(keys))) == ("best", 30)
