import csv
import json

import pyarrow.parquet as pq
from lxml import etree

from tests.support.heritage import TEMPLATE

TEXT = """\
<p>Tari Lenggang Bulan adalah tarian tradisional dari Kabupaten Tegal, Jawa Tengah.</p>
<p>Tari Lenggang Bulan dibawakan oleh penari wanita yang membawa kipas berwarna kuning.</p>
<p>Gerakan Tari Lenggang Bulan menggambarkan kegembiraan nelayan yang pulang melaut.</p>"""


def read_csv(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_feeds_and_exports_hold_the_same_entry(kyas):
    page = kyas.write("page.html", TEMPLATE.format(title="Tari Lenggang Bulan", body=TEXT))
    feeds = [f"-Ofeed.{ending}" for ending in ("json", "jsonl", "csv", "xml")]
    kyas("crawl", "archive", "-a", "job=pdbi", "-a", f"path={page}", *feeds)
    kyas("export", "entries", "-o", "out.csv", "--bom", "--province=jateng", "--where=title~bulan")
    kyas("export", "entries", "-o", "out.parquet")
    folder = kyas.folder
    [entry] = json.loads((folder / "feed.json").read_text())
    assert json.loads((folder / "feed.jsonl").read_text()) == entry
    for [row] in (read_csv(folder / "feed.csv"), read_csv(folder / "out.csv")):
        assert row["field_description"] == entry["field_description"]
        assert json.loads(row["citations"]) == entry["citations"]
    cited = etree.parse(folder / "feed.xml").findtext("item/citations/value/source_url")
    assert cited == entry["citations"][0]["source_url"]
    assert pq.read_table(folder / "out.parquet").to_pylist() == [entry | {"job": "pdbi"}]

    kyas("export", "entries", "--format=site", "-o", "preview")
    page = (folder / "preview" / "entries" / f"{entry['entry_id']}.html").read_text()
    assert "Pratinjau" in page
    assert "kipas berwarna kuning" in page

    assert kyas("export", "entries", "--category=Ritual").out == ""
    before = (folder / "out.csv").read_bytes()
    assert "did you mean 'title'" in kyas.refusal("export", "entries", "-oout.csv", "--fields=titl")
    assert (folder / "out.csv").read_bytes() == before
    assert not list(folder.glob(".out*"))
