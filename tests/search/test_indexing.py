import pytest

from kyas.config import Config
from kyas.errors import InputError, SendingError
from kyas.search import Query
from kyas.search.indexing import feeder
from kyas.search.indexing.indexer import Indexer
from kyas.search.searcher import Searcher
from kyas.search.targets import RejectedError, UnavailableError
from kyas.store import changes, locks, records
from kyas.store.tables.flow import candidates
from tests.support.heritage import pdbi
from tests.support.library import DEFINED, HARVEST, Library, page
from tests.support.search import manuals, open_search


@pytest.fixture
def database_url():
    return None


@pytest.fixture
def site_search(store, run_id, monkeypatch):
    monkeypatch.setattr(feeder, "BATCH", 2)
    monkeypatch.setattr(feeder, "RETRY_DELAYS", (0,))
    with open_search(store, run_id) as opened:
        yield opened


def fail_on(site_search, monkeypatch, error, *names):
    """Returns the names of the documents that get through."""
    write, written = site_search.target.write, []

    def failing(index, documents, removed):
        if any(document["name"] in names for document in documents):
            raise error
        write(index, documents, removed)
        written.extend(document["name"] for document in documents)

    monkeypatch.setattr(site_search.target, "write", failing)
    return written


def test_what_the_store_has_lost_leaves_the_index_at_once(site_search):
    site_search.fill(4)
    site_search.remove("p0", "p1", "p2")

    assert site_search.update(final=False).done == {"removed": 3}


def test_duplicates_retractions_and_moves_outlast_a_rollback(site_search, store):
    site_search.fill(4)
    site_search.indexer.rebuild()
    store.write(lambda db: records.amend(db, "p0", {"duplicate_of": "p3"}))
    store.write(
        lambda db: db.execute(
            candidates.update().filter_by(candidate_id="p1").values(retracted=True)
        )
    )
    site_search.remove("p1")
    site_search.put("p2", "Page 2", shape="post")

    site_search.update()
    assert site_search.search().indices == {"guides": 1, "posts": 1}
    site_search.indexer.roll_back("guides")
    assert site_search.keys(indices=["guides"]) == ["p3"]


@pytest.mark.parametrize(
    ("error", "lost"), [(UnavailableError("busy"), 2), (RejectedError("no"), 1)]
)
def test_a_failure_costs_only_its_batch_or_record_until_the_next_update(
    site_search, monkeypatch, error, lost
):
    with monkeypatch.context() as patch:
        fail_on(site_search, patch, error, "Page 2")
        outcome = site_search.fill(6)

    assert (len(outcome.failed), outcome.failed["p2"]) == (lost, str(error))
    assert site_search.search().total == 6 - lost
    assert site_search.update().done == {"sent": lost}


def test_a_target_that_is_down_is_given_up(site_search, monkeypatch):
    fail_on(site_search, monkeypatch, UnavailableError("down"), *(f"Page {n}" for n in range(20)))

    with pytest.raises(SendingError, match="down"):
        site_search.fill(20)
    assert site_search.indexer.status()[0].failed == 6


def test_a_retry_goes_on_with_the_same_build(site_search, monkeypatch):
    site_search.fill(6)
    with monkeypatch.context() as patch:
        fail_on(site_search, patch, KeyboardInterrupt(), "Page 4")
        with pytest.raises(KeyboardInterrupt):
            site_search.indexer.rebuild()
    assert site_search.states() == [("live", 6), ("building", 4)]

    written = fail_on(site_search, monkeypatch, None)
    assert site_search.indexer.rebuild()[0].swapped
    assert (written, site_search.states()) == (["Page 4", "Page 5"], [("live", 6), ("previous", 6)])


def test_a_build_that_lacks_records_is_held_and_can_be_given_up(site_search, monkeypatch):
    site_search.fill(2)
    fail_on(site_search, monkeypatch, RejectedError("no"), "Page 0")

    assert "lacks 1 of its 2 records (50%)" in site_search.indexer.rebuild()[0].held

    assert [site_search.indexer.cancel("guides") for _ in range(2)] == [True, False]
    assert site_search.states() == [("live", 2)]
    with pytest.raises(InputError, match="no earlier index"):
        site_search.indexer.roll_back("guides")


def test_a_held_build_is_swapped_in_by_force(site_search, monkeypatch):
    site_search.fill(2)
    fail_on(site_search, monkeypatch, RejectedError("no"), "Page 0")
    site_search.indexer.rebuild()

    assert site_search.update(force=True).swapped
    assert site_search.states() == [("live", 1), ("previous", 2)]


def test_a_second_process_starts_no_build(site_search, store):
    site_search.put("a", "Page")
    with locks.exclusive(store, "search embedded guides", 0):
        assert site_search.update(final=False).busy
    assert site_search.states() == []


def test_changed_tuning_is_built_and_swapped_in(site_search, store):
    site_search.fill(2)
    with Indexer(store, site_search.config, jobs=[manuals(("name",))]) as retuned:
        assert retuned.update()[0].swapped

    assert (site_search.search("common").total, site_search.search("page").total) == (0, 2)


@pytest.mark.parametrize("ended", ["old", "new"])
def test_a_url_of_two_jobs_is_found_once_for_as_long_as_either_has_it(site_search, store, ended):
    both = {"objectID": "id-page", "url": "http://site.test/page"}
    jobs = [manuals(), manuals().model_copy(update={"name": "other"})]

    def names():
        with Indexer(store, site_search.config, jobs=jobs) as indexer:
            indexer.update(force=True)
            found = site_search.search()
            assert indexer.status()[0].records == found.total
        return [hit.title.text for hit in found.hits]

    site_search.put_all({"new": both | {"name": "new", "crawled_at": 2}})
    assert names() == ["new"]
    site_search.put_all({"old": both | {"name": "old", "crawled_at": 1}}, job="other")
    assert names() == ["new"]
    site_search.remove(ended)
    assert names() == list({"old", "new"} - {ended})
    site_search.remove("old", "new")
    assert names() == []


def test_a_named_index_is_made_before_it_has_records(site_search):
    site_search.indexer.update(["posts"])

    assert (list(site_search.searcher.indices()), site_search.keys("word")) == (["posts"], [])
    with pytest.raises(InputError, match="did you mean 'guides'"):
        site_search.indexer.update(["guide"])
    with pytest.raises(InputError, match="no such facet as 'tag'; did you mean 'tags'"):
        site_search.search(filters={"tag": ["a"]})


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("url,views\n/a,3", "csv:2: '/a' is only a path"),
        ("url,views\nhttp://site.test/a,many", "csv:2: view_count: 'many' is not a number"),
        ("url,views\nhttp://site.test/a,1.234", "ambiguous"),
        ("url,views\nhttp://site.test/a,1\nhttp://site.test/a/,2", "csv:3: an earlier line"),
        ("url,visits\nhttp://site.test/a,1", r"no column is named as a signal .*\(view_count\)"),
    ],
)
def test_bad_signals_are_refused(site_search, table, message):
    with pytest.raises(InputError, match=message):
        site_search.import_signals(table)


def test_signals_wait_for_their_record_and_change_nothing_twice(site_search, store):
    table = 'Page path;Views\n/a;"12,345"\n'
    done = site_search.import_signals(table, site="http://site.test")
    assert done[:4] == (["view_count"], 1, 1, 1)
    site_search.put("a", "Page")
    site_search.update()

    assert site_search.import_signals(table, site="http://site.test")[2:4] == (0, 0)
    assert site_search.search().hits[0].document["view_count"] == 12_345
    with store.read() as db:
        assert changes.latest(db) == 1


@pytest.mark.slow
def test_an_entry_is_found_by_its_prose_and_not_sent_in_shadow(store, run_id):
    Library(store, run_id).add(page("a.test/1", DEFINED, HARVEST))
    with Indexer(store, Config(), jobs=[pdbi()]) as indexer, Searcher(store, Config()) as searcher:
        indexer.update()
        found = searcher.search(Query("lengkir"))
        assert [hit.title.text for hit in found.hits] == ["Tari Lengkir"]
        assert found.facets["province"] == {"Jawa Tengah": 1}
        assert searcher.search(Query("otomatis")).total == 0

        indexer.backend.is_remote = True
        assert indexer.rebuild(force=True)[0].swapped
        assert searcher.search(Query("lengkir")).total == 0
