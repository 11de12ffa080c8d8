from datetime import datetime

import pytest

from kyas.errors import InputError
from kyas.matching.entities import merging
from kyas.publishing.events import queries
from kyas.publishing.events.queries import Selection
from tests.support.market import Market, day, product


@pytest.fixture
def market(store):
    market = Market(store)
    market.crawl(2, product("Kettle", 49, "Acme Ltd"), product("Mill", 80, "Bolt", "red"))
    market.crawl(3, product("Kettle", 44, "Acme"), product("Pot", 24, "ACME", "red"))
    market.crawl(1, product("Mill", 85, "Bolt", "red"))  # an older archive
    return market


def latest(market, **selection):
    points = market.ask(queries.latest, Selection(**selection), limit=1)
    return [(point.subject.rpartition(".")[2], point.fields["price"]) for point in points]


def test_series_are_selected_and_paged(market):
    assert latest(market) == [("acme_ltd", 49), ("bolt", 80), ("acme", 44), ("acme", 24)]
    assert latest(market, of="acme", tags={"colour": "red"}) == [("acme", 24)]
    assert latest(market, tags={"company": "BOLT"}, job="markets") == [("bolt", 80)]
    assert latest(market, of="Acme", job="other") == latest(market, of="\0") == []
    with pytest.raises(InputError, match="did you mean 'colour'"):
        latest(market, tags={"color": "red"})

    since, until = (datetime.fromisoformat(day(n)) for n in (2, 3))
    found = market.ask(queries.in_range, since=since, until=until, limit=1)
    assert sorted(point.fields["price"] for point in found) == [49, 80]
    assert len(market.ask(queries.in_range, since=since.replace(1), until=since.replace(9999))) == 5

    with market.store.read() as db:
        assert queries.changes(db, Selection()) == queries.ResultPage([], 5)
        first = queries.changes(db, Selection(of="Bolt"), 0, limit=1)
        second = queries.changes(db, Selection(of="Bolt"), first.after)
    assert [point.fields["price"] for point in first.items + second.items] == [80, 85]


def test_a_merge_joins_series_and_a_split_undoes_it(market):
    before = market.points()
    merging.merge(market.store, "Acme Ltd", "Acme")

    assert latest(market, of="Acme Ltd") == [("acme", 44), ("acme", 24)]
    kettle, _ = market.ask(queries.list_series, Selection(of="Acme"))
    assert (kettle.name, kettle.tags["company"].title()) == ("Kettle", "Acme")
    assert market.prices(series_id=kettle.series_id) == [(2, 49), (3, 44)]
    assert {p.series_id for p in market.points(series_id=kettle.series_id)} == {kettle.series_id}

    merging.split(market.store, "Acme Ltd")
    assert market.points() == before
