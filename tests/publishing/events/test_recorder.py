from copy import deepcopy

import pytest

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
    Market(store, job_of(headline=mended)).crawl(6, page)
    assert [point.time for point in market.points()] == [day(2)]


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
