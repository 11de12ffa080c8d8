import csv
import io
import json

import pyarrow.parquet as pq
import pytest
from lxml import etree

from kyas.exporters import CsvItemExporter, XmlItemExporter
from kyas.items import Citation
from kyas.publishing.exports import parquet
from kyas.publishing.exports.csv_writer import write_csv

ROWS = [
    {"name": '=HYPERLINK("http://x.test")', "tags": ["@SUM(A1)", "b, c"], "price": -2, "ok": True},
    {"name": 'é "two"\rlines\n\ud800', "phone": "+1 512 555 0142", "offers": [{"price": 1.5}]},
]


def exported(kind, rows, **options):
    exporter = kind(file := io.BytesIO(), **options)
    exporter.start_exporting()
    for row in rows:
        exporter.export_item(row)
    exporter.finish_exporting()
    return file.getvalue()


def written(write, rows, *columns):
    write(iter(rows), file := io.BytesIO(), columns)
    return file.getvalue()


def table(data):
    return list(csv.reader(io.StringIO(data.decode(), newline="")))


@pytest.mark.parametrize("feed", [True, False])
def test_csv_has_every_field_and_no_formula(feed):
    assert table(exported(CsvItemExporter, ROWS) if feed else written(write_csv, ROWS)) == [
        ["name", "tags", "price", "ok", "phone", "offers"],
        ['\'=HYPERLINK("http://x.test")', "'@SUM(A1)\nb, c", "-2", "true", "", ""],
        ['é "two"\rlines\n?', "", "", "", "+1 512 555 0142", '[{"price": 1.5}]'],
    ]


def test_a_csv_feed_takes_scrapys_options():
    data = exported(CsvItemExporter, ROWS[:1], fields_to_export={"tags": "T"}, delimiter=";")
    assert data == b'T\r\n"\'@SUM(A1)\nb, c"\r\n'


def test_no_rows_give_a_valid_file():
    assert written(write_csv, []) == exported(CsvItemExporter, []) == b""
    assert written(write_csv, [], "a", "b") == b"a,b\r\n"
    assert pq.read_table(io.BytesIO(written(parquet.write_parquet, []))).num_rows == 0


def test_an_xml_feed_is_well_formed():
    cited = [Citation(number=1, source_url="http://a.test/?a&b")]
    row = {"@type": "a\x0b<b>", "2 x": {"a:b": None}, "cited": cited, "ok": False}
    [item] = etree.fromstring(exported(XmlItemExporter, [row]))
    paths = ("_type", "_2_x/a_b", "cited/value/source_url", "ok")
    assert list(map(item.findtext, paths)) == ["a\ufffd<b>", "", "http://a.test/?a&b", "false"]


def test_parquet_types_fit_all_rows_and_not_only_the_first_group(monkeypatch):
    monkeypatch.setattr(parquet, "ROWS_IN_GROUP", 1)
    rows = [
        {"n": 1, "late": None, "mixed": "a", "offers": [], "empty": {}, "big": 2**70},
        {"n": 2.5, "late": True, "mixed": ["a"], "offers": [{"price": 3}, {"sku": "=1"}]},
    ]
    file = pq.ParquetFile(io.BytesIO(written(parquet.write_parquet, rows)))
    first, second = file.read().to_pylist()
    assert file.num_row_groups == 2
    assert (first["n"], second["n"], second["late"], first["offers"]) == (1.0, 2.5, True, [])
    assert second["offers"] == [{"price": 3, "sku": None}, {"price": None, "sku": "=1"}]
    assert [json.loads(row["mixed"]) for row in (first, second)] == ["a", ["a"]]
    assert (first["empty"], json.loads(first["big"])) == ("{}", 2**70)
