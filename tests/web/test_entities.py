import json
from itertools import islice

import pytest

from tests.support.dashboard import words
from tests.support.market import Market, day, product
from tests.support.marks import sqlite_only
from tests.support.press import Press, article


@pytest.fixture
def press(store):
    return Press(store)


def every(client, path, **query):
    found, cursor = [], {}
    while True:
        page = client.json(path, limit=2, **query, **cursor)
        found += page["items"]
        if page["next"] is None:
            return found
        cursor = {"cursor": page["next"]}


def test_the_entity_service(client, press):
    press.crawl("Alex Doe", "Alex Doe", "A. Doe", "Bob Roe")

    people = every(client, "/api/entities", kind="person")
    assert [each["name"] for each in people] == ["Alex Doe", "A. Doe", "Bob Roe"]
    assert client.json("/api/merges/proposed")["items"][0]["into"]["name"] == "Alex Doe"
    merged = client.post(
        "/api/merges", json={"alias": "A. Doe", "into": "Alex Doe", "by_rule": True}
    )
    assert merged.json()["by"] == "rule"
    assert client.json("/api/entities/A. Doe")["entity"]["aliases"] == ["A. Doe"]
    assert len(every(client, f"/api/entities/{people[0]['entity_id']}/assertions")) == 3
    assert client.json("/api/entities/Alex Doe/relations")["items"][0]["records"] == 3

    press.crawl("Ann Doe")
    assert client.json("/api/merges/flagged")["items"][0]["rivals"][0]["name"] == "Ann Doe"
    assert client.post("/api/splits", json={"alias": "A. Doe"}).status_code == 200
    assert press.people["Alex Doe"] == []
    refused = client.post("/api/merges", json={"alias": "A. Doe", "into": "Nobody"})
    assert (refused.status_code, refused.json()["field"]) == (404, "into")
    assert client.get("/api/entities?kind=persn").json()["field"] == "kind"


def test_entities_by_topic(client, press):
    press.crawl(article("a", "Alex Doe", "Climate"), article("b", "Bob Roe", "Sport"))
    for path in ("entities?kind=person&", "entities/news.test/relations?"):
        found = client.json(f"/api/{path}topic=climate")["items"]
        assert [each["name"] for each in found] == ["Alex Doe"]
        assert client.get(f"/api/{path}topic=climat").json()["field"] == "topic"
    assert len(every(client, "/api/entities/news.test/assertions", topic="sport")) == 1


@sqlite_only
def test_a_curator_answers_proposals_and_splits_again(client, press):
    press.crawl("Alex Doe", "A. Doe", "Bob Roe", "Bea Roe", "B. Roe", "Cy Poe", "C. Poe")

    def answer(page, key):
        [button] = page.xpath(f"//button[@aria-keyshortcuts='{key}']")
        alias = page.xpath("string(//input[@name='alias']/@value)")
        return client.submit("/review/merges", alias=alias, into=button.get("value", ""))

    page = client.page("/review/merges")
    assert page.findtext(".//h2") == "Who is A. Doe?"
    assert client.page("/review/merges", passed=2).findtext(".//h2") == "Who is B. Roe?"
    page = answer(answer(answer(page, "1"), "a"), "2")
    assert "No merge is proposed" in words(page)
    assert {name: also for name, also in press.people.items() if also} == {
        "Alex Doe": ["A. Doe"],
        "Bob Roe": ["B. Roe"],
    }

    [address] = client.page("/entities", q="a. doe").xpath("//td/a/@href")
    [alias] = client.page(address).xpath("//button[@name='alias']/@value")
    assert "It has none" in words(client.submit(f"{address}/split", alias=alias))
    assert "merged by a person" in words(client.submit(f"{address}/merge", into="Cy Poe"))


@sqlite_only
def test_crawled_names_are_escaped(client, press):
    press.crawl(article("a", "Alex Doe", "<img src=x>"))

    page = client.page(f"/entities/{press.show('Alex Doe').entity.entity_id}")

    assert "<img src=x>" in words(page)
    assert not page.xpath("//main//img")


def test_points_are_paged_exactly_and_plotted(client, store):
    market = Market(store)
    for number, price in enumerate([49, 44.5, 40], 1):
        market.crawl(number, product("Kettle", price), product("Grinder", 80, "Bolt"))

    points = every(client, "/api/events", of="Acme")
    assert [point["fields"]["price"] for point in points] == [49, 44.5, 40]
    assert [p["time_ns"] for p in points] == [str(p.time_ns) for p in market.points(of="Acme")]
    assert isinstance(client.json("/api/events", limit=1)["next"], str)
    assert len(client.json("/api/events", since=day(2), until=day(3))["items"]) == 2
    [latest] = client.json("/api/events/latest", tag="company=Bolt")["items"]
    assert latest["time"] == day(3)
    assert [line["name"] for line in every(client, "/api/events/series")] == ["Kettle", "Grinder"]
    for query, field in [("tag=firm=x", "tag"), ("series_id=9", "series_id"), ("since=x", "since")]:
        assert client.get(f"/api/events?{query}").json()["field"] == field

    page = client.page("/entities/Acme")
    assert words(page.find_class("figure")[0]) == "40.00 EUR"
    assert page.xpath("//circle/@cy") == ["0.0%", "50.0%", "100.0%"]


@sqlite_only
def test_the_stream_of_points_resumes(client, store):
    market = Market(store)

    def prices(stream, number):
        sent = (line[6:] for line in stream.iter_lines() if line.startswith("data: "))
        return [
            (p["sequence"], p["fields"]["price"]) for p in map(json.loads, islice(sent, number))
        ]

    market.crawl(1, product("Kettle", 49))
    with client.stream("GET", "/api/events/follow?of=Acme") as stream:
        market.crawl(2, product("Grinder", 80, "Bolt"), product("Kettle", 45))
        [(seen, price)] = prices(stream, 1)
    market.crawl(3, product("Kettle", 40))
    resuming = {"last-event-id": str(seen)}
    with client.stream("GET", "/api/events/follow?of=Acme", headers=resuming) as stream:
        assert [price, prices(stream, 1)[0][1]] == [45, 40]
