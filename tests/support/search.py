"""Stored records with the means to index and search them, and what every target must do."""

import math
from contextlib import closing
from functools import cache
from pathlib import Path
from uuid import uuid4

import pytest

from kyas.config import Config
from kyas.extraction.db import candidates
from kyas.items import Candidate
from kyas.jobs import Job
from kyas.jobs.sites import Site, Sites
from kyas.search import Query
from kyas.search.indexing.indexer import Indexer
from kyas.search.indexing.signals import import_signals
from kyas.search.searcher import Searcher
from kyas.store import reclassifying, records
from tests.support.web import prose

_TEXT = {"name": {"document": "title"}, "body": {"document": "text"}, "tags": {"type": "list"}}


@cache
def manuals(searchable=("name", "body"), facets=("tags", "version")):
    guide = {"index": "guides", "searchable": list(searchable), "facets": list(facets)}
    post = {"index": "posts", "searchable": ["name", "body"], "facets": ["tags"]}
    shapes = {
        "guide": {
            "search": guide | {"ranking": ["desc(version)", "desc(view_count)"]},
            "properties": _TEXT | {"version": {}},
        },
        "post": {
            "search": post | {"ranking": ["desc(published)"]},
            "properties": _TEXT | {"published": {"type": "date"}},
        },
    }
    return Job.model_validate({"name": "manuals", "shapes": shapes})


class SearchSetup:
    def __init__(self, store, run_id, **settings):
        self.store, self._run_id = store, run_id
        self.config = Config(search_prefix=f"t{uuid4().hex[:6]}", **settings)
        self.indexer = Indexer(store, self.config, jobs=[manuals()])
        self.searcher = Searcher(store, self.config)
        self.target = self.indexer.backend.target

    def close(self):
        self.indexer.close()
        self.searcher.close()

    def put(self, key, name, body="", shape="guide", outline=(), **fields):
        self.put_all({key: {"name": name, "body": body, **fields}}, shape, outline)

    def put_all(self, by_key, shape="guide", outline=(), job="manuals"):
        def step(db):
            for key, fields in by_key.items():
                url = fields.get("url", f"http://site.test/{key}")
                made = Candidate(candidate_id=key, shape=shape, source_url=url, content_hash="")
                candidates.put(db, job, self._run_id, [made])
                record = {"objectID": f"id-{key}", "url": url, "language_code": "en", **fields}
                records.put(db, job, key, record, outline)

        self.store.write(step)

    def fill(self, count):
        self.put_all({f"p{n}": {"name": f"Page {n}", "body": "common"} for n in range(count)})
        return self.update()

    def remove(self, *keys):
        self.store.write(lambda db: [records.remove(db, key) for key in keys])

    def configure(self, **keys):
        """Apply a site config for `site.test`, as a crawl does when it starts."""
        (sites := Sites()).add_stored(Site(url="http://site.test/", **keys))
        self.store.write(lambda db: reclassifying.apply_sites(db, "manuals", sites))

    def update(self, **options):
        return self.indexer.update(**options)[0]

    def search(self, text="", **options):
        return self.searcher.search(Query(text, **options))

    def keys(self, text="", **options):
        return [hit.id.removeprefix("id-") for hit in self.search(text, **options).hits]

    def states(self):
        return [(each.state, each.records) for each in self.indexer.status()]

    def import_signals(self, text, **options):
        file = Path(self.store.home, "signals.csv")
        file.write_text(text)
        return import_signals(self.store, self.indexer.sources.values(), file, **options)


def long_guide(sections=40, each=8):
    """Its body and outline. Only the section of a number has the word `topicNUMBER`."""
    lines, outline = [], []
    for number in range(sections):
        outline.append((len(lines), f"Step {number}", f"step {number}"))
        lines += [f"Step {number}", *(f"{prose(number * each + n)} shared" for n in range(each))]
        lines.append(f"See topic{number} here.")
    return "\n".join(lines), outline


def ranks_across_indices_with_facets(site_search):
    site_search.put("a", "Volumes", "Disks outlive a pod.", tags=["storage", "core"])
    site_search.put("b", "Release notes", "Volumes are faster.", shape="post", tags=["storage"])
    site_search.put("c", "Networks", "Nothing on disks.", tags=["-x:y"])
    site_search.update()

    found = site_search.search("volume")
    assert site_search.keys("volume") == ["a", "b"]
    assert (found.total, found.indices) == (2, {"guides": 1, "posts": 1})
    assert found.facets == {"tags": {"storage": 2, "core": 1}}
    assert found.hits[1].snippet.text[slice(*found.hits[1].snippet.marks[0])] == "Volumes"
    assert (
        site_search.keys("volume", offset=1, limit=1)
        == site_search.keys("volume", indices=["posts"])
        == ["b"]
    )
    assert sorted(site_search.keys("disks", filters={"tags": ["core", "-x:y"]})) == ["a", "c"]
    assert site_search.keys(filters={"tags": ["-x:y"]}) == ["c"]
    partial = site_search.search("networks unheard")
    assert (partial.partial, partial.total, found.partial) == (True, 1, False)


def takes_operators_as_text(site_search):
    site_search.put("a", "Not near", "Rock AND roll, or not.")
    site_search.update()

    for text in [
        '"rock',
        "rock AND (roll",
        "-rock",
        "NOT",
        "near*",
        "rock:roll\0",
        "'rock' & !roll\\",
    ]:
        assert site_search.keys(text) == ["a"], text
    for text in ['"', "*", "{}[]^~/", "\ud800", "x" * 5000, " ".join(f"w{n}" for n in range(999))]:
        assert site_search.keys(text) == [], text


def sorts_versions_and_dates_as_numbers(site_search):
    versions = {"old": "v1.9", "none": None, "new": "1.10.2", "mid": "1.10"}
    site_search.put_all({key: {"name": "Same", "version": v} for key, v in versions.items()})
    dates = {
        "east": "2024-01-01T01:00:00+07:00",
        "utc": "2023-12-31T20:00:00Z",
        "day": "1969-05-01",
    }
    site_search.put_all({key: {"name": "Post", "published": d} for key, d in dates.items()}, "post")
    site_search.update()

    assert (
        site_search.keys("same")
        == site_search.keys(indices=["guides"])
        == ["new", "mid", "old", "none"]
    )
    assert site_search.keys("post") == ["utc", "east", "day"]


def finds_a_long_record_once_at_its_anchor(site_search):
    body, outline = long_guide()
    site_search.put("long", "Handbook", body, outline=outline, tags=["big"])
    site_search.put("short", "Leaflet", "shared", tags=["big"])
    site_search.update()

    everywhere, [hit] = site_search.search("shared"), site_search.search("topic33").hits
    assert (everywhere.total, len(everywhere.hits)) == (2, 2)
    assert everywhere.facets["tags"] == {"big": 2}
    assert (hit.url, hit.section) == ("http://site.test/long#step%2033", "Step 33")
    assert site_search.search("handbook").hits[0].url == "http://site.test/long"

    site_search.put("long", "Handbook", "Shortened.")
    site_search.update()
    assert site_search.keys("topic33") == []


def finds_words_that_are_far_apart(site_search):
    body, outline = long_guide()
    site_search.put("long", "Handbook", body, outline=outline, tags=["big"])
    site_search.put("half", "Excerpt", body.replace("topic39", ""), outline=outline, tags=["big"])
    site_search.put("short", "Leaflet", "topic1 topic39")
    site_search.put("other", "Flyer", "topic1")
    site_search.update()

    found = site_search.search("topic1 topic39")
    assert sorted(hit.id for hit in found.hits) == ["id-long", "id-short"]
    assert (found.total, found.partial, found.facets["tags"]) == (2, False, {"big": 1})


def sends_only_changes(site_search):
    assert site_search.fill(12).done == {"sent": 12}
    site_search.put("p0", "Page 0", "common", crawled_at=5)
    site_search.put("p1", "Page 1", "rewritten")
    site_search.remove("p2")

    assert site_search.update().done == {"sent": 1, "removed": 1}
    assert (site_search.keys("rewritten"), site_search.search("common").total) == (["p1"], 10)
    assert site_search.update().done == {}


def keeps_signals_through_a_rebuild(site_search):
    site_search.put_all({key: {"name": "Same"} for key in "abc"})
    site_search.update()
    site_search.import_signals("Page,Views\nhttps://www.site.test/c/,900\nhttp://site.test/b,7\n")

    assert site_search.update().done == {"sent": 2}
    site_search.put("c", "Same", crawled_at=9)
    assert site_search.indexer.rebuild()[0].swapped
    assert site_search.keys("same") == ["c", "b", "a"]


def swaps_and_rolls_back(site_search):
    site_search.fill(10)
    assert site_search.indexer.rebuild()[0].swapped
    site_search.remove("p0", "p1")
    site_search.put("p5", "Spoilt")
    site_search.update()
    assert (site_search.search().total, site_search.keys("spoilt")) == (8, ["p5"])

    site_search.indexer.roll_back("guides")
    assert site_search.update().frozen
    assert (site_search.search().total, site_search.keys("spoilt")) == (10, [])
    site_search.indexer.rebuild()
    assert (site_search.keys("spoilt"), site_search.states()) == (
        ["p5"],
        [("live", 8), ("previous", 10)],
    )


def makes_a_lost_index_again(site_search):
    site_search.fill(2)
    site_search.target.drop(site_search.searcher.indices()["guides"])

    assert site_search.update().done == {"sent": 2}
    assert site_search.search("common").total == 2


def stems_english_and_indonesian(site_search):
    site_search.put("en", "Café policies", "Scheduling the missions")
    site_search.put("id", "Makanan khas", "Tarian ini dimainkan di desa.", language_code="id")
    site_search.put("zh", "容器运行时", language_code="zh")
    site_search.update()

    for text, key in {"cafe policy": "en", "CAFÉ scheduled": "en", "tari main": "id"}.items():
        assert (site_search.keys(text), site_search.search(text).partial) == ([key], False), text
    assert (
        site_search.keys("makan"),
        site_search.keys("运行"),
        site_search.keys("permission"),
    ) == (
        ["id"],
        ["zh"],
        [],
    )


def explains_its_scores(site_search):
    site_search.put("a", "Disk quota", "A quota limits disks, and quotas add up.", view_count=99)
    site_search.put("b", "Quota news", "Other words, and a disk.", shape="post")
    site_search.put("c", "Unrelated", "Words.")
    site_search.update()

    hits = site_search.search("disk quota", explain=True).hits
    assert [len(hit.explanation.terms) for hit in hits] == [4, 2]
    assert hits[0].explanation.signals == {"view_count": pytest.approx(0.1 * math.log(100))}
    for hit in hits:
        terms, signals = hit.explanation.terms, hit.explanation.signals
        total = sum(term.score for term in terms) + sum(signals.values())
        assert total == pytest.approx(hit.score, rel=1e-5)
        for t in terms:
            tf = t.freq / (t.freq + t.k1 * (1 - t.b + t.b * t.length / t.average_length))
            assert (t.tf, t.score) == pytest.approx((tf, t.boost * t.idf * tf), rel=1e-5)
    freqs = {(term.field, term.term): term.freq for term in hits[0].explanation.terms}
    assert freqs["body", "quota"] == 2


def never_shows_private_records(site_search):
    body, outline = long_guide()
    site_search.put("open", "Handbook", tags=["open"], url="http://open.test/")
    site_search.put("old", "Handbook", body, outline=outline, tags=["secret"])
    site_search.update()
    site_search.indexer.rebuild()

    site_search.configure(headers={"X-Token": "sesame"})
    assert (site_search.keys("handbook"), site_search.search("topic3").total) == (["open"], 0)
    site_search.put("new", "Handbook", tags=["secret"])
    assert not site_search.update().held
    found = site_search.search()
    assert (found.total, found.facets) == (1, {"tags": {"open": 1}})
    assert site_search.states()[1] == ("previous", 1)

    owners = {hit.id: hit.private for hit in site_search.search(private=True).hits}
    if site_search.indexer.backend.is_remote:
        builds = map(site_search.indexer.backend.index, site_search.indexer._builds())
        names = [index.alias if index.live else index.build for index in builds]
        assert list(map(site_search.target.count, names)) == [1, 1]
    else:
        assert owners == {"id-open": False, "id-old": True, "id-new": True}

    site_search.configure(headers={"X-Token": "sesame"}, private=False)
    site_search.update()
    assert sorted(site_search.keys("handbook")) == ["new", "old", "open"]


def hides_private_records_after_a_rollback(site_search):
    site_search.fill(2)
    site_search.indexer.rebuild()
    site_search.indexer.roll_back("guides")

    site_search.configure(private=True)
    site_search.update()
    assert site_search.search().total == 0
    site_search.indexer.roll_back("guides")
    assert site_search.search().total == 0


OF_ALL = [
    never_shows_private_records,
    hides_private_records_after_a_rollback,
    ranks_across_indices_with_facets,
    takes_operators_as_text,
    sorts_versions_and_dates_as_numbers,
    finds_a_long_record_once_at_its_anchor,
    sends_only_changes,
    keeps_signals_through_a_rebuild,
    swaps_and_rolls_back,
    makes_a_lost_index_again,
]
OF_BM25 = [stems_english_and_indonesian, explains_its_scores, finds_words_that_are_far_apart]


def open_search(store, run_id, **settings):
    return closing(SearchSetup(store, run_id, **settings))
