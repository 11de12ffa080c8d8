import pytest

from kyas.search.targets.embedded import ranking
from tests.support.search import OF_ALL, OF_BM25, open_search

DATABASES = ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]


@pytest.fixture(params=DATABASES)
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None


@pytest.fixture
def site_search(store, run_id):
    with open_search(store, run_id) as opened:
        yield opened


@pytest.mark.parametrize("duty", OF_ALL + OF_BM25)
def test_it(site_search, duty):
    duty(site_search)


def test_pages_of_many_matches_hold_each_once_and_begin_with_the_best(site_search, monkeypatch):
    monkeypatch.setattr(ranking, "BLOCK", 8)
    site_search.put_all(
        {f"p{n}": {"name": "Page", "body": "pod " * (n % 3 + 1) + "x " * 9} for n in range(29)}
    )
    site_search.put("best", "Pod", "pod pod")
    site_search.update()

    keys = [key for at in range(0, 30, 5) for key in site_search.keys("pod", offset=at, limit=5)]
    assert (keys[0], len(set(keys))) == ("best", 30)
