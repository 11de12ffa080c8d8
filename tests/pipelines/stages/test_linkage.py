import csv

import pytest

from benchmarks.companies import COLUMNS, Directory
from kyas.extraction.db import candidates
from kyas.items import Candidate, Stage
from kyas.jobs import load_job
from kyas.matching.baseline.collection import Collection
from kyas.matching.baseline.duplicates import find_duplicates
from kyas.matching.db import decisions
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.runner import StageRunner
from kyas.store import records

CHAIN = {"name": "Halden", "city": "Austin", "phone": "800-555-0142"}
CARD = '<div class="listing"><h3>{}</h3><address>{}, Austin, TX 78701</address></div>'


class Crawl:
    def __init__(self, store, run_id):
        self.store, self.run_id, self.job = store, run_id, load_job("directory")
        self.runner = StageRunner(Context(self.job, store, run_id))

    def find(self, key, **attributes):
        found = Candidate(
            candidate_id=key,
            shape="company",
            source_url=f"http://list.test/{key}",
            content_hash=repr(attributes),
            attributes=attributes,
            waits_for=Stage.ENCODE,
        )
        self.store.write(lambda db: candidates.put(db, "directory", self.run_id, [found]))
        self.runner.work()

    def lose(self, key):
        self.store.write(lambda db: candidates.retire(db, "directory", f"http://list.test/{key}"))
        self.runner.work()

    def marks(self):
        with self.store.read() as db:
            found = list(records.export(db, None))
            keys = {
                d["candidate_id"]: d["canonical_entity_key"] for d in decisions.export(db, None)
            }
        assert keys == {record["objectID"]: record["cluster_id"] for record in found}
        return {record["objectID"]: record["duplicate_of"] for record in found}


@pytest.fixture
def crawl(store, run_id):
    return Crawl(store, run_id)


def test_a_third_branch_undoes_the_link_between_two(crawl):
    crawl.find("a", street="8 Oak St", **CHAIN)
    crawl.find("b", street="77 Elm St", **CHAIN)
    assert crawl.marks() == {"a": None, "b": "a"}
    crawl.find("c", street="310 Ash Rd", **CHAIN)
    assert crawl.marks() == {"a": None, "b": None, "c": None}


def test_cluster_fields_follow_a_record_that_changes_or_goes(crawl):
    for key in "abc":
        crawl.find(key, name="Halden", street="8 Oak St")
    crawl.lose("a")
    assert crawl.marks() == {"b": None, "c": "b"}
    crawl.find("b", name="Orrin", street="5 Fir Way")
    assert crawl.marks() == {"b": None, "c": None}


def test_a_crawl_finds_the_clusters_that_dedupe_does(crawl, tmp_path):
    rows = [row for _, row in Directory(60, seed=4).rows()]
    with (tmp_path / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([COLUMNS, *([row[name] for name in COLUMNS] for row in rows)])
    duplicates = find_duplicates(crawl.job, Collection(crawl.job, tmp_path / "rows.csv"))
    for number, row in enumerate(rows):
        crawl.find(str(number), **row)
    marked = {int(key): int(first) for key, first in crawl.marks().items() if first}
    assert len(marked) > 10
    assert marked == {row: duplicate.first for row, duplicate in duplicates.items()}


def test_a_table_gives_codes_in_their_usual_spelling(tmp_path):
    (file := tmp_path / "a.csv").write_text("name,zip,phone,country\n2.0,78701.0,5125550142.0,ＵＳ")
    collection = Collection(load_job("directory"), file)

    [fields] = map(collection.fields, collection.table.rows)

    assert fields == {"name": "2.0", "postal_code": "78701", "phone": "5125550142", "country": "US"}


def test_a_crawled_company_repeats_an_imported_one_until_it_is_unlinked(kyas, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    cards = CARD.format("Halden Pumps", "410 Mill Road") + CARD.format(
        "Orrin Glass", "8 Oak Street"
    )
    page = kyas.write("list.html", f"<title>Companies</title><h1>Companies</h1>{cards}")
    kyas("crawl", "archive", "-a", "job=directory", "-a", f"path={page}")
    known = "Company,Address,State\nHalden Pumps Inc.,410 Mill Rd,Texas\n"
    kyas("import", "--job=directory", kyas.write("known.csv", known))
    [imported], [halden, orrin] = kyas.export("baseline"), kyas.export("records")
    assert (halden["duplicate_of"], orrin["duplicate_of"]) == (imported["objectID"], None)
    assert halden["duplicate_evidence"] == f"{imported['objectID']}: same name, same address"
    kyas("unlink", halden["objectID"])
    assert kyas.export("records")[0]["duplicate_of"] is None
    kyas("unlink", "--undo", halden["objectID"])
    assert kyas.export("records")[0] == halden
