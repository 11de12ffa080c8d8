"""Whatever is read only in part is counted, and stands as its URL's reason."""

import json
from collections import Counter
from contextlib import closing

import pytest

from kyas.documents import Document
from kyas.documents.limits import PARTLY_READ
from kyas.items import Page
from kyas.jobs import load_job
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.intake import Intake
from kyas.pipelines.stages.runner import StageRunner
from kyas.store import urls
from tests.support.marks import sqlite_only
from tests.support.shapes import URL, job_with, json_ld
from tests.support.sites import ROOT, crawl_site, pages
from tests.support.web import Reply, article, index

SHAPE = """
    properties:
      name: {document: title}
      code: {document: code}
      offers: {type: list, of: object, fields: {price: {}}}
"""
DANCE = (
    '<html lang="id"><h1>Tari Piring</h1><p>Tari Piring adalah tarian tradisional Minangkabau yang'
    " berasal dari Solok, Sumatera Barat.</p>"
) + "".join(f"<p>Tarian ini ditarikan di desa itu selama {n} hari.</p>" for n in range(2001))


def marked(**thing):
    return article("Kettle", head=json_ld(json.dumps({"@type": "Product", "@id": "#k"} | thing)))


def read(store, run_id, job, html):
    """Return the problems that are counted for a page, and its reason."""
    counts = Counter()
    context = Context(job, store, run_id, count=lambda name: counts.update([name]))
    with closing(StageRunner(context)) as runner:
        Intake(context, runner.gate, None).run(Page(url=URL, document=Document(URL, html.encode())))
        runner.work()
    with store.read() as db:
        [row] = urls.export(db, None)
    return {name: n for name, n in counts.items() if name.startswith("problems/")}, row["reason"]


@pytest.mark.parametrize(
    ("problem", "html"),
    [
        ("too_many_objects", marked(offers=[{"price": n} for n in range(1, 12)])),
        ("too_many_references", marked(related=[{"@id": "#k"}] * 201)),
        ("deep_structured_data", marked(parts=json.loads("[" * 30 + "]" * 30))),
        ("too_much_code", article("Kettle", text=f"<pre>{'boil() ' * 3000}</pre>")),
        ("unclosed_formatting", article("Kettle") + "".join(f"<b id={n}>" for n in range(800))),
    ],
    ids=lambda value: value[:20],
)
@sqlite_only
def test_a_limit_is_counted_and_named(store, run_id, problem, html):
    found = read(store, run_id, job_with(SHAPE), html)
    assert found == ({f"problems/{problem}": 1}, PARTLY_READ[problem])


@sqlite_only
def test_a_later_stage_adds_its_reason(store, run_id):
    job = job_with("properties: {sku: {required: true}}")
    _, reason = read(store, run_id, job, marked(related=[{"@id": "#k"}] * 201))
    assert reason == f"{PARTLY_READ['too_many_references']}; no thing: required but not found: sku"


@pytest.mark.slow
@sqlite_only
def test_the_sentences_that_the_judges_leave_out_are_named(store, run_id):
    counts, reason = read(store, run_id, load_job("pdbi"), DANCE)
    assert counts == {"problems/too_many_sentences": 1, "problems/long_subject": 1}
    assert reason == f"{PARTLY_READ['too_many_sentences']}; {PARTLY_READ['long_subject']}"


def test_a_sitemap_that_is_read_in_part_is_listed(kyas, web):
    web[f"{ROOT}/"] = index()
    entry = f"<url><loc>{ROOT}/a</loc>{'<a/>' * 200_000}</url>"
    web[f"{ROOT}/sitemap.xml"] = Reply(f"<urlset>{entry}</urlset>", content_type="text/xml")
    crawl_site(kyas)
    assert pages(kyas)["/sitemap.xml"]["reason"] == PARTLY_READ["oversized_entry"]
