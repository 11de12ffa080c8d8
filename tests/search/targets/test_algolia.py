"""The official client against a local stand-in; Algolia itself is never asked."""

import pytest

from kyas.errors import SendingError
from kyas.search.indexing.indexer import Indexer
from tests.support.algolia import APP, KEY, Algolia
from tests.support.marks import sqlite_only
from tests.support.search import OF_ALL, long_guide, manuals, open_search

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
def site_search(store, run_id, settings):
    with open_search(store, run_id, **settings) as opened:
        yield opened


@pytest.mark.parametrize("duty", OF_ALL)
def test_algolia_meets_the_contract_of_a_target(site_search, duty):
    duty(site_search)


def test_an_index_has_its_tuning_and_keeps_its_synonyms(site_search, algolia):
    site_search.fill(1)
    algolia.indices[alias := site_search.indexer.backend.alias("guides")]["synonyms"] = ["kept"]
    site_search.indexer.rebuild()

    index = algolia.indices[alias]
    assert (index["synonyms"], len(algolia.indices)) == (["kept"], 2)
    assert index["settings"]["searchableAttributes"] == ["unordered(name)", "unordered(body)"]
    assert index["settings"]["customRanking"] == ["desc(version_number)", "desc(view_count)"]
    [hit] = site_search.search("page", explain=True).hits
    assert (hit.score, hit.explanation.terms, hit.explanation.criteria["words"]) == (None, (), 1)


def test_a_rebuild_keeps_the_dashboards_settings_unless_the_tuning_changed(site_search, algolia):
    site_search.fill(1)
    alias = site_search.indexer.backend.alias("guides")
    theirs = {"hitsPerPage": 7, "unretrievableAttributes": ["body"], "ignorePlurals": False}
    settings = algolia.indices[alias]["settings"]
    settings |= theirs
    settings["attributesForFaceting"].append("searchable(author)")

    job = manuals(searchable=("name",), facets=("tags",))
    with Indexer(site_search.store, site_search.config, jobs=[job]) as indexer:
        indexer.rebuild()

    settings = algolia.indices[alias]["settings"]
    assert theirs.items() <= settings.items()
    assert settings["searchableAttributes"] == ["unordered(name)"]
    assert "afterDistinct(version)" not in settings["attributesForFaceting"]
    assert {"afterDistinct(tags)", "searchable(author)"} <= {*settings["attributesForFaceting"]}


def test_only_the_changed_part_of_a_long_record_is_sent(site_search, algolia):
    body, outline = long_guide()
    for text in (body, body.replace("topic39", "topic99")):
        site_search.put("long", "Handbook", text, outline=outline)
        site_search.update()

    first, second = map(len, algolia.batches)
    assert (first > 5, second) == (True, 1)


def test_a_swap_that_was_cut_short_is_finished_without_harm(site_search, monkeypatch):
    site_search.fill(10)
    swap = site_search.target.swap

    def swap_and_die(*builds):
        swap(*builds)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(site_search.target, "swap", swap_and_die)
        with pytest.raises(KeyboardInterrupt):
            site_search.indexer.rebuild()
    site_search.remove("p0", "p1")
    site_search.put("new", "Later")
    site_search.update()

    assert site_search.search().total == 9
    site_search.indexer.roll_back("guides")
    assert site_search.search("common").total == 10


def test_a_wrong_key_is_named_and_not_shown(store, run_id, settings, monkeypatch):
    monkeypatch.setenv("KYAS_SEARCH_KEY", wrong := "fedcba9876543210fedcba9876543210")
    with (
        open_search(store, run_id, **settings) as site_search,
        pytest.raises(SendingError) as refusal,
    ):
        site_search.fill(1)

    assert "check KYAS_SEARCH_USER and KYAS_SEARCH_KEY" in str(refusal.value)
    assert wrong not in str(refusal.value)
