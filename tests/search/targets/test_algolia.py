"""The official client against a local stand-in; Algolia itself is never asked."""

import pytest

from kyas.errors import SendingError
from tests.support.algolia import APP, KEY, Algolia
from tests.support.marks import sqlite_only
from tests.support.search import OF_ALL, long_guide, shelf_on

pytestmark = [pytest.mark.slow, sqlite_only]


@pytest.fixture
def algolia(web, monkeypatch):
    monkeypatch.setenv("KYAS_SEARCH_KEY", KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return Algolia(web)


@pytest.fixture
def settings(algolia):
    return {"search_target": "algolia", "search_url": algolia.url, "search_user": APP}


@pytest.fixture
def shelf(store, run_id, settings):
    with shelf_on(store, run_id, **settings) as opened:
        yield opened


@pytest.mark.parametrize("duty", OF_ALL)
def test_algolia_meets_the_contract_of_a_target(shelf, duty):
    duty(shelf)


def test_an_index_has_its_tuning_and_keeps_its_synonyms(shelf, algolia):
    shelf.fill(1)
    algolia.indices[alias := shelf.indexer.backend.alias("guides")]["synonyms"] = ["kept"]
    shelf.indexer.rebuild()

    index = algolia.indices[alias]
    assert (index["synonyms"], len(algolia.indices)) == (["kept"], 2)
    assert index["settings"]["searchableAttributes"] == ["unordered(name)", "unordered(body)"]
    assert index["settings"]["customRanking"] == ["desc(version_number)", "desc(view_count)"]
    [hit] = shelf.search("page", explain=True).hits
    assert (hit.score, hit.explanation.terms, hit.explanation.criteria["words"]) == (None, (), 1)


def test_only_the_changed_part_of_a_long_record_is_sent(shelf, algolia):
    body, outline = long_guide()
    for text in (body, body.replace("topic39", "topic99")):
        shelf.put("long", "Handbook", text, outline=outline)
        shelf.update()

    first, second = map(len, algolia.batches)
    assert (first > 5, second) == (True, 1)


def test_a_swap_that_was_cut_short_is_finished_without_harm(shelf, monkeypatch):
    shelf.fill(10)
    shelf.remove("p0", "p1")
    swap = shelf.target.swap

    def swap_and_die(*builds):
        swap(*builds)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(shelf.target, "swap", swap_and_die)
        with pytest.raises(KeyboardInterrupt):
            shelf.indexer.rebuild(force=True)
    shelf.put("new", "Later")
    shelf.update()

    assert shelf.search().total == 9
    shelf.indexer.roll_back("guides")
    assert shelf.search("common").total == 10


def test_a_wrong_key_is_named_and_not_shown(store, run_id, settings, monkeypatch):
    monkeypatch.setenv("KYAS_SEARCH_KEY", wrong := "fedcba9876543210fedcba9876543210")
    with shelf_on(store, run_id, **settings) as shelf, pytest.raises(SendingError) as refusal:
        shelf.fill(1)

    assert "check KYAS_SEARCH_USER and KYAS_SEARCH_KEY" in str(refusal.value)
    assert wrong not in str(refusal.value)
