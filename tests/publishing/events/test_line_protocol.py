import shutil
from dataclasses import replace

import httpx2
import pytest

from kyas.publishing.events.line_protocol import line_of
from tests.support.market import Market, product
from tests.support.marks import sqlite_only
from tests.support.servers import Server, free_port

pytestmark = sqlite_only

AWKWARD = ['a,b=c "d"', "back\\slash", "ends\\", "a\\,b\\ c", "two\nlines\x1b[0m", "é 日本"]


@pytest.fixture
def points(store):
    market = Market(store)
    market.crawl(1, product("Kettle", 49, "Bolt, Nut & Co"), product("Pot", 24.5, "Bolt, Nut & Co"))
    return sorted(market.points(), key=lambda point: point.source_url)


@pytest.fixture
def influxdb(tmp_path):
    if (program := shutil.which("influxd")) is None:
        pytest.skip("needs InfluxDB 1 (influxd) on PATH")
    port = free_port()
    (config := tmp_path / "influxdb.conf").write_text(f"""
        reporting-enabled = false
        bind-address = "127.0.0.1:{free_port()}"
        meta = {{dir = "meta"}}
        data = {{dir = "data", wal-dir = "wal"}}
        http = {{bind-address = "127.0.0.1:{port}"}}
    """)
    environment = {"INFLUXDB_REPORTING_DISABLED": "true"}
    with (
        Server([program, "-config", config], port, tmp_path / "influxdb.log", environment),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
    ):
        client.post("/query", params={"q": "CREATE DATABASE test"}).raise_for_status()
        yield client


def test_a_point_is_formatted(points):
    assert line_of(points[0]) == (
        r'price,company=Bolt\,\ Nut\ &\ Co name="Kettle",price=49,price_currency="EUR",'
        f'source_url="http://shop.test/p/kettle" {points[0].time_ns}'
    )


@pytest.mark.slow
def test_influxdb_reads_every_point_back(points, influxdb):
    def select(measurement):
        reply = influxdb.get("/query", params={"db": "test", "q": f'SELECT * FROM "{measurement}"'})
        [found] = reply.json()["results"][0]["series"]
        return [dict(zip(found["columns"], row, strict=True)) for row in found["values"]]

    others = {"time": True, "list": ["é", 1], "big": 1e21}
    odd = [
        replace(
            points[0],
            measurement="a b,c",
            tags={"k =,": text},
            fields={"f =,": text} | others,
            time_ns=n,
        )
        for n, text in enumerate(AWKWARD)
    ]
    lines = "\n".join(map(line_of, [*points, *points, *odd]))
    reply = influxdb.post("/write", params={"db": "test"}, content=lines.encode())
    assert reply.is_success, reply.text

    assert points[0].time == points[1].time
    assert sorted(row["price"] for row in select("price")) == [24.5, 49]
    rows, plain = select("a b,c"), [text.translate({10: " ", 27: " "}) for text in AWKWARD]
    assert [row["f =,"] for row in rows] == plain
    assert [row["k =,"].replace("\u29f5", "\\") for row in rows] == plain
    assert (rows[0]["time_"], rows[0]["list"], rows[0]["big"]) == (True, '["é", 1]', 1e21)
