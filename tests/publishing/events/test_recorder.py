import json
from copy import deepcopy
from datetime import datetime

import pytest

from kyas.documents.snapshots import SnapshotWriter
from kyas.items import Stage
from kyas.pipelines.rerun.reextraction import refetch
from kyas.publishing.curation import retraction
from kyas.publishing.curation.retraction import RetractionScope
from kyas.publishing.events import queries
from tests.support import library, pdfs
from tests.support.heritage import pdbi
from tests.support.market import HEADLINE, PRICE, Market, day, job_of, product, story
from tests.support.marks import sqlite_only
from tests.support.web import prose

KETTLE = product("Kettle", 49)[0]


@pytest.fixture
def market(store):
    return Market(store)


def test_every_fetch_of_an_observation_is_one_point(market):
    for _ in range(2):  # the second time is a replay
        market.crawl(1, product("Kettle", 49))
        market.crawl(2, product("Kettle", 49))
        market.crawl(3, KETTLE)
        market.crawl(4, product("Kettle", 44))  # with the same main content
        assert market.prices() == [(1, 49), (2, 49), (3, 49), (4, 44)]
        assert market.changes(after=4) == []


@pytest.mark.parametrize("held", [Stage.EXTRACT, Stage.PUBLISH])
@sqlite_only
def test_fetches_keep_their_times_while_a_stage_is_off(market, held):
    stages = set(Stage) - {held}
    market.crawl(1, product("Kettle", 49), stages=stages)
    market.crawl(2, KETTLE, stages=stages)
    assert market.points() == []
    market.crawl(9)
    assert market.prices() == [(1, 49), (2, 49)]


@pytest.mark.parametrize("held", [Stage.CLASSIFY, Stage.EXTRACT, Stage.PUBLISH])
def test_a_version_that_is_replaced_while_it_waits_gives_its_points(market, held):
    stages = set(Stage) - {held}
    market.crawl(1, product("Kettle", 49), stages=stages)
    market.crawl(2, KETTLE, stages=stages)
    market.crawl(3, product("Kettle", 44), stages=stages)  # with the same main content
    market.crawl(4, product("Kettle", 40, colour="red"), stages=stages)
    market.crawl(5, (KETTLE, '<meta name="robots" content="noindex">'), stages=stages)
    market.crawl(9)
    assert market.prices() == [(1, 49), (2, 49), (3, 44), (4, 40)]
    assert {point.revision for point in market.points()} == {1}


@sqlite_only
def test_a_waiting_record_does_not_take_the_time_of_a_newer_fetch(market):
    market.crawl(1, product("Kettle", 49), stages=set(Stage) - {Stage.PUBLISH})
    market.crawl(2, product("Kettle", 44), stages={Stage.PUBLISH})
    assert market.prices() == [(1, 49)]


@pytest.mark.slow
def test_an_archive_gives_every_point_whatever_its_order(kyas):
    days = [7, 2, 9, 1, 4, 8, 3, 6, 5]
    writers = [SnapshotWriter(kyas.folder / "saved" / name) for name in "ab"]
    for number in days:
        at = datetime.fromisoformat(day(number)).timestamp()
        writers[number % 2].write(KETTLE, 200, {}, product("Kettle", number)[1].encode(), at)
    job = kyas.write("job.yaml", json.dumps({"name": "markets", "shapes": {"price": PRICE}}))
    kyas("crawl", "archive", "-a", f"job={job}", "-a", "path=saved")
    points = [(point["time"], point["fields"]["price"]) for point in kyas("events").rows]
    assert points == [(day(number), number) for number in sorted(days)]
    assert [record["price"]["amount"] for record in kyas.export("records")] == [9]


@pytest.mark.slow
def test_an_older_archive_adds_its_points_and_leaves_the_record(kyas):
    job = kyas.write("job.yaml", json.dumps({"name": "markets", "shapes": {"price": PRICE}}))
    for name, statuses in {"new": {8: 200}, "old": {1: 200, 2: 304, 3: 200, 4: 404}}.items():
        writer = SnapshotWriter(kyas.folder / name)
        for number, status in statuses.items():
            body = product("Kettle", number)[1].encode() if status == 200 else b""
            writer.write(KETTLE, status, {}, body, datetime.fromisoformat(day(number)).timestamp())
        kyas("crawl", "archive", "-a", f"job={job}", "-a", f"path={name}")
    points = [(point["time"], point["fields"]["price"]) for point in kyas("events").rows]
    assert points == [(day(1), 1), (day(2), 1), (day(3), 3), (day(8), 8)]
    assert [record["price"]["amount"] for record in kyas.export("records")] == [8]


def test_a_headline_is_one_point_at_its_own_time(market):
    first = story("dam", "Dam opens", "2024-04-30T09:00+07:00", text := prose("dam", 20))
    market.crawl(1, first)
    market.crawl(2, first[0])
    [point] = market.points()
    assert (point.subject, point.time) == ("events.markets.headline", "2024-04-30T02:00:00.000Z")
    assert (point.tags, point.fields) == ({"publisher": "daily.test"}, {"title": "Dam opens"})

    market.crawl(3, story("dam", "Dam opens at last", "2024-04-30T09:00+07:00"))
    market.crawl(1, first)  # a replay does not take the correction back
    [revised] = market.points()
    assert (revised.event_id, revised.revision) == (point.event_id, 2)
    assert revised.fields == {"title": "Dam opens at last"}
    with market.store.read() as db:
        assert text in queries.resolve(db, point.references["body"])


def test_a_record_without_a_time_is_reported_until_it_has_one(market):
    undated, ancient = story("a", "Undated", ""), story("b", "Ancient", "1492-10-12")
    market.crawl(1, undated, ancient)
    assert market.points() == []
    assert market.problems == [
        (undated[0], "no point, as it has no time (no `published`)"),
        (ancient[0], "no point, as its time is outside the years 1678 to 2261"),
    ]
    market.crawl(2, story("a", "Dated", "1945-08-17"))
    assert [point.time for point in market.points()] == ["1945-08-17T00:00:00.000Z"]
    assert [url for url, _ in market.problems] == [ancient[0]]


@sqlite_only
def test_an_observation_prefers_the_time_that_its_record_states(store):
    market = Market(store, job_of(headline=HEADLINE | {"observation": True}))
    market.crawl(5, story("a", "Undated", ""), story("b", "Dated", day(1)))
    assert [point.time for point in market.points()] == [day(1), day(5)]


@sqlite_only
def test_a_misread_time_is_replaced_when_the_page_is_read_again(store, market):
    url, html = story("a", "Dam opens", day(1))
    page = url, html.replace("</article>", f'<p class="real">{day(2)}</p></article>')
    market.crawl(5, page)
    mended = deepcopy(HEADLINE)
    mended["properties"]["published"]["css"] = ".real"
    store.write(lambda db: refetch(db, "markets", [url]))
    second = Market(store, job_of(headline=mended)).crawl(6, page)
    assert [point.time for point in market.points()] == [day(2)]

    retraction.retract(store, RetractionScope("run", str(second)))
    assert [point.time for point in market.points()] == [day(1)]


@sqlite_only
def test_a_time_that_turns_out_to_be_none_takes_its_point_along(store, market):
    page = story("a", "Dam opens", day(1))
    market.crawl(5, page)
    mended = deepcopy(HEADLINE)
    mended["properties"]["published"]["css"] = ".real"
    store.write(lambda db: refetch(db, "markets", [page[0]]))
    Market(store, job_of(headline=mended)).crawl(6, page)
    assert market.points() == []


def test_retracting_a_run_takes_back_its_corrections(store, market):
    def titles():
        return [point.fields["title"][-1] for point in market.points()]

    def retract(kind, value):
        return retraction.retract(store, RetractionScope(kind, str(value)))[0]

    runs = [market.crawl(n, story("dam", f"Dam {x}", day(1))) for n, x in enumerate("ABC", 1)]
    third = retract("run", runs[2])
    assert (titles(), market.points()[0].revision) == (["B"], 4)
    first = retract("run", runs[0])
    assert titles() == ["B"]
    retract("run", runs[1])
    assert titles() == []
    site = retract("site", "daily.test")
    retraction.restore(store, market.job, first)
    assert titles() == []
    retraction.restore(store, market.job, site)
    assert titles() == ["A"]
    retraction.restore(store, market.job, third)
    market.crawl(9)
    assert titles() == ["C"]


def test_a_tag_is_stopped_at_its_limit_and_loses_nothing(store, caplog):
    market = Market(store, job_of(price=PRICE | {"tag_limit": 2}))
    colours = ["red", "blue", "green", "red", "pink"]
    market.crawl(1, *(product(f"Pot{n}", n, f"Maker {n}", c) for n, c in enumerate(colours)))
    points = sorted(market.points(), key=lambda point: point.fields["name"])
    assert [p.tags.get("colour") for p in points] == ["red", "blue", None, "red", None]
    assert [p.fields.get("colour") for p in points] == [None, None, "green", None, "pink"]
    assert len({p.tags["company"] for p in points}) == 5
    [warning] = caplog.messages
    assert "price: the tag `colour` is stopped at 2 distinct values" in warning
    assert len(market.problems) == 2


def test_retracting_a_run_takes_its_points_and_those_that_repeat_its_reading(market):
    market.crawl(1, product("Kettle", 49))
    only_304 = market.crawl(2, KETTLE)
    bad = market.crawl(3, product("Kettle", 4900))
    market.crawl(4, KETTLE)

    [first] = retraction.retract(market.store, RetractionScope("run", str(only_304)))
    assert market.prices() == [(1, 49), (3, 4900), (4, 4900)]
    retraction.retract(market.store, RetractionScope("run", str(bad)))
    assert market.prices() == [(1, 49)]
    assert [(p.withdrawn, p.fields) for p in market.changes(after=4)] == [(True, {})] * 3

    [site] = retraction.retract(market.store, RetractionScope("site", "shop.test"))
    retraction.restore(market.store, market.job, first)
    assert market.prices() == []
    retraction.restore(market.store, market.job, site)
    market.crawl(9)
    assert market.prices() == [(1, 49), (2, 49)]


@sqlite_only
def test_a_retracted_page_takes_only_its_own_points(market):
    market.crawl(1, product("Kettle", 49), product("Kettles", 90))
    retraction.retract(market.store, RetractionScope("id", KETTLE))
    market.crawl(2, KETTLE, product("Kettle", 50))
    assert market.prices() == [(1, 90)]


@pytest.mark.slow
@sqlite_only
def test_a_price_list_in_a_pdf_is_observed_again(store):
    properties = {
        "name": {"document": "title"},
        "price": {"type": "number", "regexes": r"costs (\d+)"},
    }
    market = Market(store, job_of(price={"observation": True, "properties": properties}))
    url = "http://shop.test/prices.pdf"
    market.crawl(1, (url, pdfs.book("## Kettle", f"{prose(1)} It costs 49 euros.")))
    market.crawl(2, url)
    assert market.prices() == [(1, 49), (2, 49)]

    for number, price in ((3, 44), (4, 40)):
        newer = pdfs.book("## Kettle", f"{prose(1)} It costs {price} euros.")
        market.crawl(number, (url, newer), stages={Stage.SPLIT})
    market.crawl(9)
    assert market.prices()[2:] == [(3, 44), (4, 40)]


@pytest.mark.slow
@sqlite_only
def test_in_a_job_of_entries_only_what_is_accepted_gives_a_point(store, run_id):
    timed = pdbi().shapes["heritage"].model_copy(update={"time": "held"})
    job = pdbi().model_copy(update={"shapes": {"heritage": timed}})
    claims, held = (library.DEFINED, library.MASKS, library.DRUMS), {"held": day(1)}
    good = library.page("a", *claims, attributes=held)
    foreign = library.page("b", *claims, name="Tari Sora", source_language="fr", attributes=held)
    assert library.Library(store, run_id, job=job).add(good, foreign) == ["net-new", "defer"]
    assert [point.source_url for point in Market(store, job).points()] == [good.source_url]
