"""Against a real node. This is one test with subtests, so that one worker starts one node."""

import os
import shutil

import pytest
from opensearchpy import OpenSearch

from kyas.errors import SendingError
from kyas.store import Store, runs
from tests.support import opensearch as support
from tests.support.search import OF_ALL, OF_BM25, long_guide, open_search
from tests.support.servers import free_port


@pytest.fixture(scope="session")
def opensearch():
    """$TEST_OPENSEARCH_URL names a throwaway node that is up already."""
    if url := os.environ.get("TEST_OPENSEARCH_URL"):
        yield url
        return
    if (program := support.find_program()) is None:
        pytest.skip("needs OpenSearch, on PATH or in OPENSEARCH_BIN")
    with support.serve(program) as url:
        yield url


def swaps_the_alias_and_keeps_one_earlier_build(site_search):
    body, outline = long_guide()
    site_search.put("long", "Handbook", body, outline=outline)
    site_search.update()
    for _ in range(2):
        site_search.indexer.rebuild()

    live = site_search.searcher.indices()["guides"]
    with OpenSearch(site_search.config.search_url) as client:
        builds = client.indices.get_alias(index=f"{live.alias}_*")
        assert client.count(index=live.alias)["count"] > 3
    assert len(builds) == 2
    assert [name for name, has in builds.items() if has["aliases"]] == [live.build]


def leaves_somebodys_index_alone(site_search):
    with OpenSearch(site_search.config.search_url) as client:
        client.index(index=site_search.indexer.backend.alias("guides"), body={"a": 1}, refresh=True)

    assert "1 documents that are not from here" in site_search.fill(2).held
    assert site_search.update(force=True).swapped
    assert site_search.target.count(site_search.indexer.backend.alias("guides")) == 2


def loses_only_the_record_that_it_refuses(site_search):
    site_search.put_all({"a": {"name": "Good"}, "b": {"name": "Bad", "objectID": "b" * 600}})

    outcome = site_search.update()
    assert (site_search.keys(), list(outcome.failed)) == (["a"], ["b"])
    assert "HTTP 400" in outcome.failed["b"]


OWN = [
    swaps_the_alias_and_keeps_one_earlier_build,
    leaves_somebodys_index_alone,
    loses_only_the_record_that_it_refuses,
]


@pytest.mark.slow
def test_opensearch_meets_the_contract_of_a_target(opensearch, subtests, tmp_path, migrated):
    settings = {"search_target": "opensearch", "search_url": opensearch, "search_max_bytes": 20_000}
    for duty in OF_ALL + OF_BM25 + OWN:
        (home := tmp_path / duty.__name__).mkdir()
        shutil.copy(migrated, home)
        with subtests.test(duty.__name__), Store(home) as store:
            run = runs.Run(store, "test", "test")
            with open_search(store, run.id, **settings) as site_search:
                duty(site_search)
            run.end("finished")


@pytest.mark.slow
@pytest.mark.parametrize("database_url", [None])
def test_a_node_that_is_down_is_reported(store, run_id):
    url = f"http://127.0.0.1:{free_port()}"
    with (
        open_search(store, run_id, search_target="opensearch", search_url=url) as site_search,
        pytest.raises(SendingError, match=r"no reply .*refused.*Nothing is lost"),
    ):
        site_search.fill(1)
